/** A number, version, date or time; a word; a run of another script; a sign that changes the meaning. */
const TOKEN = /v?\d+(?:[.:,-]\d+)*|[a-z]+(?:['’]t)?|[^\s!-~]+|!=|[#=:/+<>-]/g;
const FILLER = new Set("the now currently actually do does anymore".split(" "));
/** A sentence that ends in a number, with or without a unit. */
const NUMBERED = /^(.+) v?\d\S*((?: (?:[kmg]b|ms|s|(?:second|minute|hour|day|week|month|year)s?))?)$/;
/** What stands before a number that is a setting of its subject, and not the name of a thing. */
const SETTING =
  /(?: (?:is|are|=|on port|(?:port|version) :|(?:is|at) version|every|after|(?:set|defaults?|limited|pinned) to|(?:runs? on|uses?|requires?) (?!port)[a-z]+)|.พอร์ต|.คือ)$/;
/** With one of these a sentence may be true of several numbers at once. */
const PLURAL =
  /\b(?:an?|one|some|any|each|another|also|not|never|no|may|can|if|when|(?:avoid|support|allow|accept|includ|listen|expos|open|test|block|reserv|fail|break|crash|connect|retr)\w*)\b/;
/** ", not 7001", "instead of 7001", "(was 7001)". */
const DISOWNED = /(?:[,;(] ?(?:not|was|previously|formerly)| instead of| rather than) ([^,;(]{1,60})$/i;
const MAX_SWAPPED_WORDS = 3;

/** A newer fact corrects an older one where it `denies` something that the older one `says`. */
export interface Meaning {
  says: string[];
  denies: string[];
}

/**
 * Hiding a true fact is worse than showing a stale one beside its date. So a fact denies only its own sentence with one
 * thing changed: the number that it ends in, a "not", or the value that it names as the old one.
 */
export function meaningOf(fact: string): Meaning {
  const disowned = DISOWNED.exec(fact);
  const words = wordsOf(fact.slice(0, disowned?.index));
  const sentence = words.join(" ");
  const opposite = sentence.includes(" not ") ? sentence.replace(" not ", " ") : `not: ${sentence}`;
  const [, subject = "", unit = ""] = NUMBERED.exec(sentence) ?? [];
  const setting = SETTING.test(subject) && !PLURAL.test(subject)
    ? [`any number: ${subject}${unit.replace(/s$/, "")}`]
    : [];
  const meaning = {
    says: [sentence.includes(" not ") ? `not: ${opposite}` : sentence, ...setting],
    denies: [opposite, ...setting],
  };
  if (!disowned) return meaning;
  const old = wordsOf(disowned[1]!).join(" ");
  if (unit) meaning.denies.push(`${subject} ${old}${unit}`);
  for (let swapped = 1; swapped <= MAX_SWAPPED_WORDS && swapped < words.length; swapped++) {
    meaning.denies.push(`${words.slice(0, -swapped).join(" ")} ${old}`);
  }
  return meaning;
}

/** Whether two facts may be about the same thing: most words of the shorter one are in the other. */
export function resembles(one: string, other: string): boolean {
  const [a, b] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  return [...a].filter((word) => b.has(word)).length > Math.min(a.size, b.size) / 2;
}

/** Without the words that only announce a change, and with every denial as "not". */
function wordsOf(text: string): string[] {
  const spelt = text.toLowerCase().replace(/\bno longer\b/g, "not").replace(/\b(is|are|do|does)n['’]t\b/g, "$1 not");
  return (spelt.match(TOKEN) ?? []).filter((word) => !FILLER.has(word));
}
