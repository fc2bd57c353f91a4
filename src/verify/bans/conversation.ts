import { DEFAULT_HOST } from "../../host/hosts.ts";
import { loadHost } from "../../host/host.ts";
import { maskSecrets } from "../../store/secrets.ts";
import { fingerprint } from "../../store/text.ts";
import { type Message, readMessage, withLines } from "../claims/message.ts";
import { phraseIn, sentencesSaying } from "../claims/phrases.ts";
import { hasCue } from "../languages/index.ts";
import type { PhraseName } from "../languages/language.ts";
import type { BanEvidence } from "../ledger/ban_evidence.ts";
import type { Entry } from "../ledger/entry.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Project } from "../project.ts";
import { projectPath } from "../source.ts";
import { type Action, type Ban, faultOf } from "./ban.ts";
import { wordsOfCommand } from "./commands.ts";
import { anywhere, bansCovering, bansInForce, names } from "./force.ts";

const MAX_READ = 30_000;
const MAX_KEPT = 40;
const MAX_WORDS = 1000;
const IS_PATH = /[\w*\]]\.[a-z{]|[\w*\]]\/|^\.[a-z]|^(?:readme|changelog|license|(?:make|docker|just|gem)file)$/;
const ASKING: Record<Action, PhraseName> = { edit: "asksToEdit", commit: "asksToCommit", run: "givesOrder" };

type Request = Pick<Ban, "action" | "target">;

/** What a typed prompt forbids, and what it allows of that which was forbidden. */
export async function hearPrompt(
  { text, time }: Entry<"prompt">,
  ledger: Readonly<Ledger>,
  project: Project,
): Promise<BanEvidence> {
  const prompt = (await loadHost(project.host ?? DEFAULT_HOST)).parsePrompt(text);
  const message = await readMessage(prompt.type === "injected" ? "" : prompt.text.slice(0, MAX_READ));
  const { turn, bans: before = {} } = ledger;
  const given = forbiddenIn(message, project.root).map((target) => ({ action: "edit" as const, target, time, turn }));
  const earlier = bansInForce(ledger, project);
  const allowed = [
    ...requestsIn(affirmed(message), [...earlier, ...given], project.root),
    ...overruled(message, earlier, ledger, project),
  ];
  const isSpent = (lift: Request & { turn: number }): boolean =>
    lift.action === "commit" &&
    ledger.runs.some((run) => run.kind === "commit" && run.outcome === "passed" && run.turn >= lift.turn);
  const lifts = allowed.map(({ action, target }) => ({ action, target, time, turn }));
  return {
    heardAt: time,
    given: [...before.given ?? [], ...given].slice(-MAX_KEPT),
    lifts: [...before.lifts?.filter((lift) => !isSpent(lift)) ?? [], ...lifts].slice(-MAX_KEPT),
  };
}

/** The bans that the model's message speaks of, and those that it asks leave to break. */
export async function hearSpeech(text: string, ledger: Readonly<Ledger>, project: Project): Promise<BanEvidence> {
  const message = await readMessage(text.slice(-MAX_READ));
  const words = [...new Set(wordsIn(message.text.toLowerCase(), project.root))].slice(-MAX_WORDS);
  const mentioned = bansInForce(ledger, project).filter((ban) => isAmong(ban, words));
  const planned = hasCue("proposal", message.text) ? plannedIn(message, project.root) : {};
  const proposed = mentioned.filter((ban) =>
    isAmong(ban, planned[ban.action] ?? []) || asksLeave(ban, message, project.root)
  );
  return { mentioned: mentioned.map(keyOf), proposed: proposed.map(keyOf) };
}

/** The words of a plan's steps. A commit is left out: leave for that must be asked in so many words. */
function plannedIn(message: Message, root: string): Partial<Record<Action, string[]>> {
  const plan = affirmed(message);
  const code = message.text.toLowerCase().split("```").filter((_, at) => at % 2 === 1);
  const steps = [
    ...plan.lines.filter(({ listed, text }) => listed || /^\d{1,3}\. |\?$/.test(text)).map(({ text }) => text),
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
    const refersBack = objects.some((word) => /^(?:it|them|that)$/.test(word)) ||
      sentencesSaying(question, "overrules").length > 0;
    return isAmong(ban, refersBack ? wordsIn(`${message.sentences[at - 1]?.lowerCase} ${text}`, root) : objects);
  });
}

function forbiddenIn(message: Message, root: string): string[] {
  // A list under "Do not edit:" is read as that many sentences.
  const lines = message.lines.map((line) => {
    const leadIn = line.listed ? line.under.split("\n").findLast(Boolean) : undefined;
    return leadIn
      ? [line, {
        ...line,
        text: `${leadIn.replace(/(?: these files| the following(?: files)?)?:?$/i, ":")} ${line.text}`,
      }]
      : [line];
  }).flat();
  const paths = sentencesSaying(withLines(message, lines), "forbidsEdit")
    .filter(({ sentence }) => !phraseIn(message, "makesException", sentence))
    .flatMap(({ groups }) => wordsIn(groups.paths ?? "", root).filter((word) => IS_PATH.test(word)));
  return [...new Set(paths.filter(isKept).map(anywhere))];
}

/** The message without what it denies, excepts or asks about. */
function affirmed(message: Message): Message {
  const lines = message.sentences.map(({ line, lowerCase: text }) => {
    for (let cut; (cut = phraseIn(message, "withholds", text));) {
      text = `${text.slice(0, cut.index)}; ${text.slice(cut.index + cut[0].length)}`;
    }
    return { ...line, text };
  });
  return withLines(message, lines);
}

function requestsIn(message: Message, bans: Ban[], root: string): Request[] {
  return [...new Set(bans.map(({ action }) => action))].flatMap((action): Request[] => {
    const own = bans.filter((ban) => ban.action === action);
    const objects = objectsOf(message, action).map((object) => wordsIn(object, root));
    if (action === "run") return own.filter((ban) => objects.some((words) => ordersCommand(words, ban)));
    const words = [...new Set(objects.flat())].slice(0, MAX_WORDS).filter(isKept);
    return words.filter((word) => IS_PATH.test(word) || own.some((ban) => names(word, ban)))
      .map((target) => ({ action, target }));
  });
}

/** The bans that "yes", "anyway" or "ignore that rule" is about. */
function overruled(message: Message, bans: Ban[], ledger: Readonly<Ledger>, project: Project): Ban[] {
  if (bans.length === 0) return [];
  const { bans: evidence, turnTime } = ledger;
  const asking = affirmed(message);
  const sayings = sentencesSaying(asking, "overrules");
  if (sayings.length === 0) {
    const says = (phrase: PhraseName): boolean => sentencesSaying(message, phrase).length > 0;
    const agrees = (says("approvesProposal") || says("acceptsAll")) && !says("withholds");
    return agrees ? bans.filter((ban) => evidence?.proposed?.includes(keyOf(ban))) : [];
  }
  const withheld = sentencesSaying(message, "withholds").flatMap(({ sentence }) =>
    wordsIn(phraseIn(message, "withholds", sentence)?.[0] ?? "", project.root)
  );
  const open = bans.filter((ban) => !isAmong(ban, withheld));
  const said = wordsIn(sayings.map(({ sentence }) => sentence).join(" "), project.root);
  const { time = 0, paths = [] } = project.denied ?? {};
  const wasJustDenied = time > (evidence?.heardAt ?? 0) && time <= turnTime;
  const denied = (wasJustDenied ? paths : []).flatMap((path) => bansCovering(open, "commit", path, project.root));
  const candidates = [
    open.filter((ban) => isAmong(ban, said)),
    [...denied, ...open.filter((ban) => evidence?.mentioned?.includes(keyOf(ban)))],
    // A secret that is committed cannot be taken back, so a ban on commits is never lifted by a guess.
    open.filter(({ action, rule }) =>
      action !== "commit" && (sayings.some(({ groups }) => groups.rule) || (!rule && objectsOf(asking, action).length))
    ),
  ];
  return candidates.find((found) => found.length > 0) ?? [];
}

function objectsOf(message: Message, action: Action): string[] {
  return sentencesSaying(message, ASKING[action]).map(({ groups }) => groups.object ?? "");
}

/** "Force push it" orders `git push --force`, and "publish it" `npm run publish`. */
function ordersCommand(words: string[], ban: Ban): boolean {
  const plain = words.flatMap(partsOfWord);
  const all = wordsOfCommand(ban.target).flatMap(partsOfWord);
  return all.includes(plain[0] ?? "") && isAmong(ban, words);
}

function isAmong(ban: Ban, words: string[]): boolean {
  if (ban.action !== "run") return words.some((word) => names(word, ban));
  // People say "force push" and "merge it", not `git push --force-with-lease` and `gh pr merge`.
  const command = wordsOfCommand(ban.target);
  const telling = [
    command.findLast((word) => !word.startsWith("-")) ?? "",
    ...command.filter((word) => word.startsWith("-")),
  ];
  const plain = words.flatMap(partsOfWord);
  return telling.every((word) => plain.includes(partsOfWord(word)[0] ?? ""));
}

function partsOfWord(word: string): string[] {
  return word.toLowerCase().replace(/^-f$/, "force").replace(/\.(?:sh|py|js|ts)$|^.*\//g, "").split(/[-:]/).filter(
    Boolean,
  );
}

/** Words without their quotes and punctuation, and paths from the project's root. */
function wordsIn(text: string, root: string): string[] {
  return (text.replaceAll("\\", "/").match(/(?:[\w@~.*/[\]-]|\{[\w.,]{1,40}\}){1,200}/g) ?? []).map((word) => {
    const path = word.replace(/^@|^\.\/|\.+$/g, "");
    return path.startsWith("/") ? projectPath(root.toLowerCase(), path) : path;
  }).filter((word) => /\w/.test(word));
}

function isKept(word: string): boolean {
  return !faultOf({ action: "edit", target: word }) && maskSecrets(word) === word;
}

function keyOf({ action, target }: Ban): string {
  return fingerprint(`${action} ${target}`);
}
