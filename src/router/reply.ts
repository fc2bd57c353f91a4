import type { Model } from "./model/model.ts";
import { PASTED } from "./pasted.ts";
import { phrasesOf } from "./phrases.ts";
import { endsClause, isUnspaced } from "./words.ts";

/** How a prompt relates to the conversation so far. */
export type UserReply = "acceptance" | "complaint" | "approval" | "commit" | "follow-up";

/** What the user makes of the last attempt. */
export type Verdict = Extract<UserReply, "complaint" | "approval" | "commit">;

/** A clause as the groups of its phrases in `corpus/vocabulary/replies.txt`, without the fillers. */
type Clause = string[];

/** A word that no group lists: it brings a subject of its own. */
const OTHER = "other";
/** The groups that say something of the work, rather than of the conversation. */
const CONTENT = [OTHER, "task", "add", "detail", "condition"];
/** A complaint or a pointer back comes early. Past this much the prompt has its own subject. */
const OPENING_WORDS = 48;
const OPENING_CLAUSES = 3;

function clausesOf(model: Model, words: readonly string[]): Clause[] {
  const clauses: Clause[] = [[]];
  for (const { start, groups } of phrasesOf(model, "replies", words.slice(0, OPENING_WORDS))) {
    const word = words[start]!;
    const clause = clauses[clauses.length - 1]!;
    const group = groups[0] ?? (word.length <= 2 && Number(word) >= 0 ? "choice" : OTHER);
    // A Thai word is about two clusters, and counts once.
    const sameWord = group === OTHER && isUnspaced(word) && start % 2 === 1 && clause.at(-1) === OTHER;
    if (endsClause(word)) clauses.push([]);
    else if (group !== "filler" && word !== PASTED && !sameWord) clause.push(group);
  }
  return clauses.filter((clause) => clause.length);
}

function countOf(wanted: readonly string[], groups: readonly string[]): number {
  return groups.filter((group) => wanted.includes(group)).length;
}

function complains(whole: Clause, isWork: boolean): boolean {
  // "Warn if it still fails" describes a case; "if I reload it still fails" reports one.
  const condition = whole.indexOf("condition");
  const clause = condition > 0 ? whole.slice(0, condition) : whole;
  if (clause.includes("failed-again")) return true;
  if (clause.at(-1) === "works-now" && !clause.includes("not")) return false;
  const failure = clause.indexOf("failure");
  const fails = failure >= 0 || clause.includes("not");
  if (clause.includes("still") ? fails || (isWork && clause[0] !== "question") : fails && clause.includes("again")) {
    return true;
  }
  // "It doesn't work" is about the last attempt; "the form doesn't work" brings its own subject.
  const before = clause.slice(0, failure);
  return failure >= 0 && countOf(["it", "result", "no", "but"], before) === before.length &&
    countOf(CONTENT, clause) <= (before.includes("it") ? 3 : 0);
}

function followsUp(clauses: readonly Clause[]): boolean {
  const opening = clauses.slice(0, OPENING_CLAUSES).flat();
  if (["yes", "go", "no", "but"].includes(opening[0]!) || opening.includes("redo")) return true;
  if (countOf([OTHER, "task"], clauses.flat()) === 0) return true;
  // "Also handle null" adds to the work; "also, the export crashes on Safari" reports something else.
  if (opening[0] === "addition") return !opening.includes("failure") || countOf([OTHER], opening) < 3;
  // A pronoun points back only if the prompt has named nothing that it could stand for.
  const pronoun = opening.findIndex((group) => group === "it" || group === "fix-it");
  const before = opening.slice(0, pronoun);
  if (pronoun < 0 || (before.includes(OTHER) && before.includes("failure"))) return false;
  return countOf(CONTENT, before) <= 2 || (opening.at(-1) === "it" && countOf([OTHER, "task"], opening) <= 3);
}

/** `isWork` is whether the prompt, standing alone, asks for work. */
export function replyOf(model: Model, words: readonly string[], isWork: boolean): UserReply | undefined {
  if (words[0] === "a" && words.length === 1) return "acceptance";
  const clauses = clausesOf(model, words);
  const all = clauses.flat();
  const has = (...groups: string[]): boolean => countOf(groups, all) > 0;
  const bare = !has(...CONTENT) && words.length <= OPENING_WORDS;
  const praises = has("works", "works-now") || (bare && has("praise"));
  const refuses = has("no", "not");

  if ((has("question") && !isWork) || all[0] === "whether" || has("new-subject")) return undefined;
  if (clauses.slice(0, OPENING_CLAUSES).some((clause) => complains(clause, isWork))) return "complaint";
  if (has("commit") && !refuses && (bare || !isWork)) return "commit";
  if (all[0] === "choice" && (all[1] === "but" || all[1] === "addition")) return "acceptance";
  const amends = all[0] === "no"
    ? has("redo")
    : ["yes", "go", "works", "works-now"].includes(all[0]!) && all[1] === "but";
  if (amends || (bare && has("redo"))) return "follow-up";
  if (bare && !refuses && (has("go", "next", "choice") || (has("yes") && !praises))) return "acceptance";
  const settled = !refuses && !has("but") && words.at(-1) !== "?";
  if (settled && ((praises && (bare || !isWork)) || (all.at(-1) === "works-now" && all.length <= 4))) {
    return "approval";
  }
  return isWork && ((praises && has("but")) || followsUp(clauses)) ? "follow-up" : undefined;
}

/** The word on the last attempt with which a new request opens: "works, thanks. Now the footer: …". */
export function openingVerdict(model: Model, words: readonly string[]): Verdict | undefined {
  const clauses = clausesOf(model, words.map((word) => (word === "and" ? "," : word)));
  const request = clauses.findIndex((clause) => countOf([...CONTENT, "new-subject"], clause) > 0);
  const opening = request < 0 ? clauses : clauses.slice(0, request);
  const said = opening.flat();
  if (opening.some((clause) => countOf(["still", "failed-again"], clause) > 0 && complains(clause, true))) {
    return "complaint";
  }
  if (countOf(["no", "not", "but"], said) > 0) return undefined;
  return countOf(["works", "works-now"], said) > 0 ? "approval" : said.includes("commit") ? "commit" : undefined;
}
