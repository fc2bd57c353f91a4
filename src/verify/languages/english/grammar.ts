import { anyOf, source } from "../../patterns.ts";

// Pieces of the run forms, which read a `plainSentence`.

export const TICK = "(?:[✅✓✔]|🟢)";
export const NUMBER = source`\d{1,6}`;
export const NONE = source`(?:no|0|zero)`;
export const PASSES = source`(?:pass(?:es|ed|ing)?|green)`;
export const PROBLEMS = anyOf`errors, issues, failures, problems, warnings, violations, offen[cs]es, diagnostics`;

export const CLAUSE = source`(?:^|[,;:—–(·] ?| - |\band |\bwith |\bthere are |${TICK} ?)`;
export const CLAUSE_END = source`
  (?= ?(?:$|[^\w\s§/])| / | (?:remain\w*|left|now|again|and|or|too|found|detected|reported|locally|clean(?:ly)?|successfully)\b)`;

const AFTER_VERB = anyOf`
  now, again, and, but, except, with, without, on, after, across, for, at, under, against, as, so,
  too, here, locally, clean(?:ly)?, green, successfully, fine, consistently, reliably, including, via, using, this time, since,
  in (?:the(?! wrong)|ci|both|all|under|about|just|one|this|my|every|full|parallel|isolation|[~§]?\d\w{0,9}|§\S{0,80}\w),
  when i, when run, end.to.end, pass\w*, apart, aside, unchanged, everywhere, (?:each|every) time, both times, first try`;
/** "The test passes null to the parser" uses the verb in its other sense. */
export const NO_OBJECT = source`(?= ?(?:$|[^\w\s…§/]|\d(?![\d.]{0,9} (?:as|to|into)\b))| / | ${AFTER_VERB}\b)`;

/** "41 of 42" says that one did not pass. */
export function isUnmet(text: string): boolean {
  const [, passed, total] = /(?<![\w/.#-])(\d{1,6})(?: ?\/ ?| (?:out )?of (?:the )?)(\d{1,6})\b/.exec(text) ?? [];
  return passed !== total || /(?:^|\s)0 (?:tests|pass)/.test(text);
}
