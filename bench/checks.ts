// Counts how often the line on unchecked edits, the send-back and the commit gate would fire in past conversations.
import { parseArgs } from "node:util";
import { basename, resolve } from "pathe";
import { projectChecks } from "../src/checks/discover.ts";
import { describeDue, dueChecks, sendsBack } from "../src/checks/due.ts";
import type { ProjectCheck } from "../src/checks/finding/folder.ts";
import { decidingRun } from "../src/checks/own_runs.ts";
import type { CheckStanding } from "../src/checks/standing.ts";
import { untestedPackages } from "../src/checks/untested_packages.ts";
import { checksWaived, type EditedFiles, workInCommit, workSince } from "../src/checks/work.ts";
import { startingFolder, transcriptsIn } from "../src/host/transcript/locate.ts";
import { streamEvents } from "../src/host/transcript/read.ts";
import { asksUser } from "../src/mission/question.ts";
import { observe } from "../src/store/observer.ts";
import { listProjectFiles } from "../src/store/walk.ts";
import { analyseRun } from "../src/verify/commands/analyse.ts";
import { startEngine } from "../src/verify/engine.ts";
import { changedSince } from "../src/verify/ledger/changes.ts";
import { emptyLedger } from "../src/verify/ledger/ledger.ts";
import { stagesNoSource } from "../src/verify/ledger/repository.ts";
import { isCurrent } from "../src/verify/ledger/standing.ts";
import { table } from "./measure.ts";

interface Firing {
  what: "line" | "send-back" | "gate";
  conversation: string;
  turn: number;
  time: string;
  due: string;
  paths: string[];
}

const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: { list: { type: "boolean" } },
});
const HOOK_SAMPLE = 20;
const firings: Firing[] = [];
const totals = { turns: 0, commits: 0 };

if (positionals.length === 0 || positionals.length % 2) {
  console.error("Usage: deno run -A bench/checks.ts [--list] TRANSCRIPTS CHECKOUT [TRANSCRIPTS CHECKOUT]...");
  Deno.exitCode = 2;
} else {
  for (let at = 0; at < positionals.length; at += 2) {
    const root = resolve(positionals[at + 1] ?? "");
    const outside = await untestedPackages(root, listProjectFiles(root, observe()));
    const checks = (await projectChecks(root, {})).map((check) =>
      check.kind === "test" ? { ...check, outside } : check
    );
    const paths = transcriptsIn(resolve(positionals[at] ?? ""));
    const hooked = await kindsOfCommitHook(paths);
    for (const path of paths) await replay(path, checks, hooked);
  }
  console.log(`${totals.turns} turns, ${totals.commits} commits\n`);
  const rows = (["line", "send-back", "gate"] as const).map((name) => {
    const times = firings.filter(({ what }) => what === name).length;
    return [name, String(times), (1000 * times / totals.turns).toFixed(0)];
  });
  console.log(table(["what", "fires", "per 1,000 turns"], rows));
  for (const firing of values.list ? firings : []) console.log(JSON.stringify(firing));
}

/** A checkout has no hook installed, so what the repository's hook runs is learnt from the commits that show it. */
async function kindsOfCommitHook(paths: string[]): Promise<Set<string>> {
  const kinds = new Set<string>();
  for (const path of paths.slice(0, HOOK_SAMPLE)) {
    for (const event of await streamEvents(path)) {
      const effects = event.type === "run" && event.command.includes("git commit")
        ? await analyseRun(event, { checks: {} })
        : [];
      for (const effect of effects) {
        if (effect.type === "check" && effect.byHook && effect.outcome === "passed") {
          effect.kinds.forEach((kind) => kinds.add(kind));
        }
      }
    }
  }
  return kinds;
}

/** The files are gone, so the transcript's edits stand in for the tree's fingerprint and for git's list of files. */
async function replay(path: string, checks: ProjectCheck[], hooked: Set<string>): Promise<void> {
  const ledger = emptyLedger();
  let lastMessage: string | undefined;
  let [hookStep, hookKinds] = [0, [] as string[]];
  const dueFor = (work: EditedFiles): CheckStanding[] => {
    const standings = checks.map((check): CheckStanding => {
      const run = decidingRun(ledger, check);
      const state = !run
        ? "not-run"
        : !isCurrent(ledger, run)
        ? "stale"
        : run.outcome === "passed"
        ? "passed"
        : "failed";
      return { ...check, state };
    });
    return checksWaived(ledger, work) ? [] : dueChecks(standings, work, ledger);
  };
  const fire = (what: Firing["what"], due: CheckStanding[], { paths }: EditedFiles, at: number): void => {
    const [conversation, time] = [basename(path, ".jsonl"), new Date(at).toISOString()];
    if (due.length > 0) firings.push({ what, conversation, turn: ledger.turn, time, due: describeDue(due), paths });
  };
  const options = { project: startingFolder(path) ?? "/", level: "router", checks: {}, backgroundWork: false } as const;
  const engine = startEngine(ledger, { ...options, since: Infinity, past: true }, {
    entry(entry) {
      lastMessage = entry.type === "speech" ? entry.text : undefined;
      if (entry.type !== "run" || entry.run.kind !== "commit" || entry.run.outcome !== "passed") return;
      if (entry.run.folder?.startsWith("/")) return;
      totals.commits++;
      const files = stagesNoSource(entry.line)
        ? []
        : changedSince(ledger, ledger.committed ?? 0).map(({ path }) => path);
      const work = workInCommit(ledger, files);
      const byHook = entry.effect.skipsHooks ? [] : [...hooked];
      fire("gate", dueFor(work).filter(({ kind }) => !byHook.includes(kind)), work, entry.time);
      [hookStep, hookKinds] = [entry.step, byHook];
    },
  });
  const endTurn = (): void => {
    // An interrupted turn has no stop.
    if (lastMessage === undefined) return;
    const work = workSince(ledger, ledger.turnTime);
    const due = dueFor(work).filter((check) =>
      !(hookKinds.includes(check.kind) && isCurrent(ledger, { ...check, step: hookStep }))
    );
    fire("line", due, work, ledger.times.edit ?? 0);
    fire("send-back", asksUser(lastMessage) ? [] : sendsBack(due, lastMessage), work, ledger.times.edit ?? 0);
  };
  for (const event of await streamEvents(path)) {
    if (event.type === "prompt" && event.from === "user" && !event.agent) endTurn();
    if (event.type === "prompt" && event.text.startsWith("[Request interrupted")) lastMessage = undefined;
    await engine.take(event);
  }
  endTurn();
  totals.turns += ledger.turn;
}
