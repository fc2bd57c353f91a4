import { clip } from "../store/text.ts";

const FAILURE_LINES = 24;
const LAST_LINES = 12;
const LINE_LENGTH = 200;
/** A failure's cause mostly follows its heading. */
const CONTEXT = { before: 1, after: 8 };

export const FAILURE_WORD =
  /\b(?:fail(?:s|ed|ing|ures?)?|errors?|fatal|panic(?:ked)?|traceback|not ok)\b|\Berror:|exception\b|[✗✘✕✖×●]/i;
const PASSED_TEST = /^\s{0,20}(?:[✓✔√]|--- PASS)|\.\.\. ok$| PASSED\b/i;
const GOOD_NEWS = /^\s{0,20}(?:ok\b|PASS|=== RUN|# Subtest|warning\b)|\b(?:0|no) (?:fail|error)/i;
/** The frames of a stack that lie in the runtime or in a dependency. */
const FOREIGN_FRAME = /^\s{0,20}(?:at )?.{0,120}(?:\(node:|node:internal\/|node_modules\/.{0,200}:\d+:\d+\)?$)/;

export function tellsOfFailure(line: string): boolean {
  return FAILURE_WORD.test(line) && !GOOD_NEWS.test(line) && !PASSED_TEST.test(line);
}

/** The first failures of a log, and its end. An ellipsis stands where lines are left out. */
export function excerptOf(log: string): string[] {
  const lines = log.split("\n").map((line) => clip(line.trimEnd(), LINE_LENGTH))
    .filter((line) => line !== "" && !FOREIGN_FRAME.test(line));
  if (lines.length <= FAILURE_LINES + LAST_LINES) return lines;
  const end = lines.length - LAST_LINES;
  const kept = new Set<number>();
  for (let index = 0; index < end && kept.size < FAILURE_LINES; index++) {
    // A heading such as "on error" above a test that passed tells of no failure.
    if (!tellsOfFailure(lines[index]!) || isHeadingOfPass(lines[index]!, lines[index + 1]!)) continue;
    const last = Math.min(index + CONTEXT.after, end - 1);
    for (let near = Math.max(index - CONTEXT.before, 0); near <= last && kept.size < FAILURE_LINES; near++) {
      kept.add(near);
    }
  }
  for (let index = kept.size > 0 ? end : end - LAST_LINES; index < lines.length; index++) kept.add(index);
  return [...kept].flatMap((index) => index === 0 || kept.has(index - 1) ? [lines[index]!] : ["…", lines[index]!]);
}

function isHeadingOfPass(line: string, next: string): boolean {
  return PASSED_TEST.test(next) && next.search(/\S/) > line.search(/\S/);
}
