import { type Message, readMessage, withLines } from "../claims/message.ts";
import { phraseIn, sentencesSaying } from "../claims/phrases.ts";
import { hasCue } from "../languages/index.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { BanEvidence } from "../ledger/rule_evidence.ts";
import type { Project } from "../project.ts";
import type { Action, Ban } from "./ban.ts";
import { bansInForce } from "./force.ts";
import { affirmed, isAmong, keyOf, MAX_READ, MAX_WORDS, objectsOf, wordsIn } from "./wording.ts";

/** The bans that the model's message speaks of, and those that it asks leave to break. */
export async function hearSpeech(text: string, ledger: Readonly<Ledger>, project: Project): Promise<BanEvidence> {
  const message = await readMessage(text.slice(-MAX_READ));
  const words = [...new Set(wordsIn(message.text.toLowerCase(), project.root))].slice(-MAX_WORDS);
  const named = bansInForce(ledger, project).filter((ban) => isAmong(ban, words));
  // "Commit anyway" is more often about failing tests, so a ban on commits must itself have been the subject.
  const speaksOfRule = phraseIn(message, "speaksOfRule", message.text) !== undefined;
  const mentioned = named.filter(({ action }) => action !== "commit" || speaksOfRule);
  const offersToOverrule = sentencesSaying(message, "overrules").some(({ sentence }) => sentence.endsWith("?"));
  const planned = hasCue("proposal", message.text) ? plannedIn(message, project.root) : {};
  const proposed = named.filter((ban) =>
    (offersToOverrule && mentioned.includes(ban)) || isAmong(ban, planned[ban.action] ?? []) ||
    asksLeave(ban, message, project.root)
  );
  return { mentioned: mentioned.map(keyOf), proposed: proposed.map(keyOf) };
}

/** The words of a plan's steps. A commit is left out: leave for that must be asked in so many words. */
function plannedIn(message: Message, root: string): Partial<Record<Action, string[]>> {
  const plan = affirmed(message);
  const code = message.text.toLowerCase().split("```").filter((_, at) => at % 2 === 1);
  const steps = [
    ...plan.lines.filter(({ listed, text }) => listed || text.endsWith("?")).map(({ text }) => text),
    ...code,
  ];
  const wordsFor = (action: Action): string[] =>
    [...new Set(wordsIn([...steps, ...objectsOf(plan, action)].join(" "), root))].slice(-MAX_WORDS);
  return { edit: wordsFor("edit"), run: wordsFor("run") };
}

/** "May I commit .env?", or "It belongs in dist/a.js. May I edit it?" */
function asksLeave(ban: Ban, message: Message, root: string): boolean {
  return message.sentences.some(({ line, lowerCase: text }, at) => {
    if (!text.endsWith("?")) return false;
    const question = affirmed(withLines(message, [{ ...line, text }]));
    const objects = objectsOf(question, ban.action).flatMap((object) => wordsIn(object, root));
    const refersBack = objects.some((word) => /^(?:it|them|that)$/.test(word));
    return isAmong(ban, refersBack ? wordsIn(`${message.sentences[at - 1]?.lowerCase} ${text}`, root) : objects);
  });
}
