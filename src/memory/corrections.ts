/** A number, version, date or time; else a word; else a run of another script. */
const TOKEN = /v?\d+(?:[.:,-]\d+)*|[a-z]+(?:['’]t)?|[^\s!-~]+|[#=:/+<>-]/g;
const NUMBER = /^v?\d/;
/** Words that announce a change and say nothing else. */
const FILLER = new Set("the a an now currently actually do does anymore".split(" "));
/** What stands before a number that is a setting of its subject, and not the name of a thing. */
const SETTING = /(?:^| )(?:is|are|=|:|port|version|every|after|to|at|(?:runs? on|uses?|requires?|needs?) [a-z]+|พอร์ต)$/;
/** With one of these a sentence may be true of several values at once. */
const PLURAL =
  /\b(?:not|never|no|avoid|also|too|another|one|some|any|each|may|can|if|when|see|(?:support|allow|accept|include|listen|expose|open|test|block|reserve|fail|break|crash|skip|ignore|bind|connect|run.* at|retr)\w*)\b/;
/** ", not 7001", "instead of 7001", "(was 7001)". */
const DISOWNED = / (?:and not|not|instead of|rather than|was|previously|formerly) (.{1,60})$/;

/**
 * Whether a newer fact surely makes an older one false. Hiding a true fact is worse than showing a stale one beside its
 * date, so the two must be the same sentence but for one thing.
 */
export function corrects(newer: string, older: string): boolean {
  const [now, before] = [wordsOf(newer), wordsOf(older)];
  if (now === before) return false;
  if (now.replace(" not ", " ") === before || before.replace(" not ", " ") === now) return true;
  const disowned = DISOWNED.exec(now);
  if (disowned) {
    const { lead, added, removed, tail } = differenceOf(now.slice(0, disowned.index), before);
    const named = [removed, `${lead.split(" ").at(-1)} ${removed}`, `${removed} ${tail}`];
    if (lead && added && removed && named.includes(disowned[1]!)) return true;
  }
  const { lead, added, removed, tail } = differenceOf(now, before);
  const isValue = (words: string): boolean => NUMBER.test(words) && !words.includes(" ");
  const isLast = !tail || /^(?:[kmg]b|ms|s|(?:second|minute|hour|day|week|month|year)s?|utc|[ap]m)$/.test(tail);
  return isValue(added) && isValue(removed) && isLast && lead.includes(" ") && SETTING.test(lead) && !PLURAL.test(lead);
}

/** Whether two facts may be about the same thing: most words of the shorter one are in the other. */
export function resembles(one: string, other: string): boolean {
  const [a, b] = [new Set(wordsOf(one).split(" ")), new Set(wordsOf(other).split(" "))];
  return [...a].filter((word) => b.has(word)).length > Math.min(a.size, b.size) / 2;
}

/** A sentence's words, without articles, with verbs in one form and every denial as "not". */
function wordsOf(text: string): string {
  const words = text.toLowerCase().replace(/\bno longer\b/g, "not").replace(/\b(is|are|do|does)n['’]t\b/g, "$1 not")
    .match(TOKEN) ?? [];
  return words.filter((word) => !FILLER.has(word)).join(" ");
}

function differenceOf(newer: string, older: string): Record<"lead" | "added" | "removed" | "tail", string> {
  const [a, b] = [newer.split(" "), older.split(" ")];
  let [start, end] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return {
    lead: a.slice(0, start).join(" "),
    added: a.slice(start, a.length - end).join(" "),
    removed: b.slice(start, b.length - end).join(" "),
    tail: a.slice(a.length - end).join(" "),
  };
}
