import { loadHost } from "../../host/load.ts";
import { DEFAULT_HOST } from "../../host/hosts.ts";
import { maskSecrets } from "../../store/secrets.ts";
import { type Message, readMessage, withLines } from "../claims/message.ts";
import { phraseIn, sentencesSaying } from "../claims/phrases.ts";
import type { PhraseName } from "../languages/language.ts";
import type { Entry } from "../ledger/entry.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { BanEvidence, Spoken } from "../ledger/rule_evidence.ts";
import type { Project } from "../project.ts";
import { type Ban, faultOf } from "./ban.ts";
import { wordsOfCommand } from "./commands.ts";
import { anywhere, bansCovering, bansInForce, names } from "./force.ts";
import { affirmed, isAmong, keyOf, MAX_READ, MAX_WORDS, objectsOf, partsOfWord, wordsIn } from "./wording.ts";

const MAX_KEPT = 40;
const IS_PATH = /[\w*\]]\.[a-z{]|[\w*\]]\/|^\.[a-z]|^(?:readme|changelog|license|(?:make|docker|just|gem)file)$/;

type Request = Pick<Ban, "action" | "target">;

/** What a typed prompt forbids, and what it allows of that which was forbidden. */
export async function hearPrompt(
  { text, time }: Pick<Entry<"prompt">, "text" | "time">,
  ledger: Readonly<Ledger>,
  project: Project,
): Promise<BanEvidence> {
  const prompt = (await loadHost(project.host ?? DEFAULT_HOST)).parsePrompt(text);
  const message = await readMessage(prompt.type === "injected" ? "" : prompt.text.slice(0, MAX_READ));
  const { turn, bans: before = {} } = ledger;
  const given = forbiddenIn(message, project.root).map((target) => ({ action: "edit" as const, target, time, turn }));
  const earlier = bansInForce(ledger, project);
  const toLift = ({ action, target }: Request): Spoken => ({ action, target, time, turn });
  const lifts = [
    ...requestsIn(affirmed(message), [...earlier, ...given], project.root).map(toLift),
    ...overruled(message, time, earlier, ledger, project).map((ban): Spoken => ({ ...toLift(ban), ofBan: true })),
  ];
  const isSpent = (lift: Request & { turn: number }): boolean =>
    lift.action === "commit" &&
    ledger.runs.some((run) => run.kind === "commit" && run.outcome === "passed" && run.turn >= lift.turn);
  const withheld = before.lifts?.length ? withheldIn(message, project.root) : [];
  const standing = before.lifts?.filter((lift) => !isSpent(lift) && !isAmong(lift, withheld)) ?? [];
  return {
    ...before,
    heardAt: time,
    given: [...before.given ?? [], ...given].slice(-MAX_KEPT),
    lifts: [...standing, ...lifts].slice(-MAX_KEPT),
  };
}

function forbiddenIn(message: Message, root: string): string[] {
  // A list under "Do not edit:" is read as that many sentences.
  const lines = message.lines.flatMap((line) => {
    const leadIn = line.listed && line.under.split("\n").findLast(Boolean)?.replace(/:$/, "");
    return leadIn ? [line, { ...line, text: `${leadIn}: ${line.text}` }] : [line];
  });
  const paths = sentencesSaying(withLines(message, lines), "forbidsEdit")
    .filter(({ sentence }) => !phraseIn(message, "makesException", sentence))
    .flatMap(({ groups }) => wordsIn(groups.paths ?? "", root).filter((word) => IS_PATH.test(word)));
  return [...new Set(paths.filter(isKept).map(anywhere))];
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
function overruled(message: Message, now: number, bans: Ban[], ledger: Readonly<Ledger>, project: Project): Ban[] {
  if (bans.length === 0) return [];
  const { bans: evidence } = ledger;
  const asking = affirmed(message);
  const sayings = sentencesSaying(asking, "overrules");
  if (sayings.length === 0) {
    return bans.filter((ban) => evidence?.proposed?.includes(keyOf(ban)) && agrees(message, ban, project.root));
  }
  const withheld = withheldIn(message, project.root);
  const open = bans.filter((ban) => !isAmong(ban, withheld) && (ban.action !== "commit" || withheld.length === 0));
  const said = wordsIn(sayings.map(({ sentence }) => sentence).join(" "), project.root);
  const namesRule = sayings.some(({ groups }) => groups.rule);
  const { time = 0, paths = [] } = project.denied ?? {};
  const wasJustDenied = time > (evidence?.heardAt ?? 0) && time <= now;
  const denied = (wasJustDenied ? paths : []).flatMap((path) => bansCovering(open, "commit", path, project.root));
  // A secret that is committed cannot be taken back, so a ban on commits is never lifted by a guess.
  const candidates = [
    open.filter((ban) => isAmong(ban, said) && (ban.action !== "commit" || namesRule)),
    [...denied, ...open.filter((ban) => evidence?.mentioned?.includes(keyOf(ban)))],
    open.filter(({ action, rule }) =>
      action !== "commit" && (namesRule || (!rule && objectsOf(asking, action).length))
    ),
  ];
  return candidates.find((found) => found.length > 0) ?? [];
}

/** A yes with no reservation, or with one about a later step only: "yes, but don't push". */
function agrees(message: Message, { action }: Ban, root: string): boolean {
  const says = (phrase: PhraseName): boolean => sentencesSaying(message, phrase).length > 0;
  if (!says("approvesProposal") && !says("acceptsAll")) return false;
  if (!says("withholds")) return true;
  const reservations = message.sentences.flatMap(({ sentence }) => {
    const withheld = phraseIn(message, "withholds", sentence);
    return withheld ? sentence.slice(withheld.index) : [];
  });
  return action !== "run" && reservations.every((text) => phraseIn(message, "defersShipping", text)) &&
    !withheldIn(message, root).includes(action);
}

function withheldIn(message: Message, root: string): string[] {
  return message.sentences.flatMap(({ sentence }) =>
    wordsIn(phraseIn(message, "withholds", sentence)?.[0] ?? "", root)
  );
}

/** "Force push it" orders `git push --force`, and "publish it" `npm run publish`. */
function ordersCommand(words: string[], ban: Ban): boolean {
  const plain = words.flatMap(partsOfWord);
  const all = wordsOfCommand(ban.target).flatMap(partsOfWord);
  return all.includes(plain[0] ?? "") && isAmong(ban, words);
}

function isKept(word: string): boolean {
  return !faultOf({ action: "edit", target: word }) && maskSecrets(word) === word;
}
