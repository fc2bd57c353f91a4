import type { Signs } from "./signs.ts";

const MAX_LENGTH = 240;
const LASTING = /^(?:please )?(?:from now on|going forward|in (?:the )?future|ต่อไปนี้|ต่อจากนี้|จากนี้ไป)[, ]*/;
const CLAUSE_END = /[,;:—]|[.!](?: |$)|\n| - | (?=and |but |then |so )|และ|แล้ว/;
/** Only what the model does, since "from now on round the total" and "never show the banner" ask for code. */
const CONDUCT =
  /^(?:(?:and|but|please) )*(always |never |do not |don['’]?t )?(?:(?:edit|touch|modify|commit|push|force[- ]push|answer|reply|ask me)\b|run (?:the )?(?:tests?|lint(?:er)?|formatter)\b)|^(ห้าม|อย่า) ?(?:แก้|แตะ|commit|push)/;
const REASON = /^(?:it|they|that|those)(?: is| are|['’]s|['’]re) |^(?:because|since) /;

/** Whether the prompt says how to work from now on, and nothing else: "never edit dist/, it is generated". */
export function onlyGivesStandingOrder({ text, cues }: Signs): boolean {
  const words = text.length <= MAX_LENGTH ? text.trim().toLowerCase() : "";
  const rest = words.replace(LASTING, "");
  if ((rest === words && !/^(?:please )?(?:always|never) /.test(words)) || cues.includes("fault")) return false;
  const [first = "", ...others] = rest.split(CLAUSE_END).map((clause) => clause.trim()).filter(Boolean);
  return CONDUCT.test(first) &&
    others.every((clause) => REASON.test(clause) || CONDUCT.exec(clause)?.slice(1).some(Boolean));
}
