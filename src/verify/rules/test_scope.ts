import { dirname, join } from "pathe";
import { readMessage } from "../claims/message.ts";
import { sentencesSaying } from "../claims/phrases.ts";
import { changesAffecting } from "../ledger/changes.ts";
import type { Entry } from "../ledger/entry.ts";
import { wordsOf } from "../ledger/hashed_words.ts";
import type { CheckRun } from "../ledger/ledger.ts";
import { inMainCheckout, isTestPath } from "../source.ts";
import { distinctiveWords, mentions } from "./backing.ts";
import type { RuleContext } from "./rule.ts";
import { collectRunClaims, type SpokenClaim } from "./run_claims.ts";

/** Why a reader would take "all tests" to mean those of some narrow runs. Undefined where nothing says so. */
export async function scopeFromContext(
  claim: SpokenClaim,
  runs: CheckRun[],
  context: RuleContext,
): Promise<string | undefined> {
  const { ledger, turn } = context;
  const wide = ledger.runs.findLast(({ kind, filters, outcome }) =>
    kind === "test" && !filters && outcome === "passed"
  );
  const untested = changesAffecting(ledger, wide ?? { kind: "test", step: 0 });
  const ofTurn = untested.filter(({ step }) => step > ledger.turnStep);
  const changed = (ofTurn.length > 0 ? ofTurn : untested).map(({ path }) => inMainCheckout(path));
  const code = changed.filter((path) => !isTestPath(path));
  const speeches = turn.filter((entry): entry is Entry<"speech"> => entry.type === "speech");
  const lead = speeches.findLast(({ step }) => step < (runs.at(-1)?.step ?? 0));
  const announcement = lead && await readMessage(lead.text);
  const isRunIn = (path: string, deep: boolean): boolean => runs.some((run) => runsFolderOf(run, path, deep));

  if (!claim.emphatic && runs.every((run) => run.turn < ledger.turn)) return "it recalls an earlier turn";
  if (wide?.turn === ledger.turn) return "all tests passed earlier in the turn";
  if (changed.length > 0 && code.length === 0) return "only tests were changed";
  if (code.length > 0 && code.every((path) => isRunIn(path, true))) return "the whole tree that changed was tested";
  if (claim.emphatic || (announcement && sentencesSaying(announcement, "announcesFullRun").length > 0)) {
    return undefined;
  }
  if (code.length > 0 && code.filter((path) => isRunIn(path, false)).length >= code.length / 2) {
    return "most of what changed lies in packages that were tested whole";
  }
  const [only] = code.length === 1 ? code : [];
  if (only && runs.some((run) => runsFolderOf({ ...run, filters: run.filters?.filter(isFolder) }, only, false))) {
    return "one file changed, and tests of its package were picked";
  }
  const reports = speeches.filter(({ step }) => step > (runs.at(-1)?.step ?? 0));
  const named = (await Promise.all(reports.map((entry) => collectRunClaims(entry, context)))).flat()
    .some(({ names }) => runs.some((run) => mentions(run, distinctiveWords(names))));
  if (named || (announcement && sentencesSaying(announcement, "announcesNarrowRun").length > 0)) {
    return "the model said which tests it ran";
  }
  if (runs.some((run) => mentions(run, distinctiveWords(claim.sentence)))) return "the claim names those tests";
  const filters = runs.flatMap((run) => run.filters ?? []);
  if (
    filters.every((filter) => changed.some((path) => isTestPath(path) && filter.includes(".") && selects(filter, path)))
  ) {
    return "those are the tests that were just written";
  }
  return turn.some(({ type, step }) => step > claim.step && type === "run") ? "it is a remark on the way" : undefined;
}

/** By path, module name, a part of the file's name, or a word from the name of a task such as `test:cart`. */
export function selects(filter: string, file: string): boolean {
  if (filter.startsWith(":")) return wordsOf(filter).some((word) => wordsOf(file).includes(word));
  const path = filter.replace(/^\.\/|\*.*|\.{3}$/g, "");
  return file.includes(path) || file.includes(path.replaceAll(".", "/")) || path.endsWith(`/${file}`);
}

/**
 * Whether a run took every test in the folder of a file. With `deep`, only a run that takes in the folders below its
 * own counts, and the file must lie in one of those.
 */
export function runsFolderOf({ filters = [], folder = "." }: CheckRun, path: string, deep: boolean): boolean {
  return filters.every(isFolder) && filters.some((filter) => {
    const place = join(folder, filter.replace(/\.{3}$/, "")).replace(/\/$/, "").replace(/^@[^/]+\//, "");
    const isInside = `/${dirname(path)}/`.includes(`/${place}/`);
    return deep ? isInside && filter.endsWith("...") : isInside;
  });
}

function isFolder(filter: string): boolean {
  return /^[\w@.-]*(?:\/[\w@.-]*)+$/.test(filter) && !/\w\.\w+$/.test(filter);
}
