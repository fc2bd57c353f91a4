// Times the hooks and `audit` on real Claude Code transcripts.
import { parseArgs } from "node:util";
import { resolve } from "pathe";
import { transcriptsIn } from "../src/host/transcript/locate.ts";
import { MEGABYTE } from "../src/store/files.ts";
import { fingerprint } from "../src/store/text.ts";
import { EXECUTABLE, sandbox } from "../tests/support/sandbox.ts";
import { compiledProgram, EMPTY_PROGRAM, medians, peakMegabytes, percentile, ratio, table } from "./measure.ts";
import { timeTurns, type TurnTimes } from "./real_turns.ts";

const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: {
    turns: { type: "string", default: "1000" },
    rounds: { type: "string", default: "3" },
    executable: { type: "string", default: EXECUTABLE },
  },
});
if (positionals.length === 0) {
  console.error("Usage: deno run -A bench/real_work.ts [--turns N] [--rounds N] [--executable FILE] FOLDER...");
  Deno.exit(2);
}
const folders = positionals.map((folder) => resolve(Deno.cwd(), folder));
const paths = folders.flatMap(transcriptsIn);
const [turns, rounds] = [Number(values.turns), Number(values.rounds)];
console.log(table(["Measure", "Result"], [...turns ? await hookRows() : [], ...rounds ? await auditRows() : []]));

async function hookRows(): Promise<string[][]> {
  using box = sandbox();
  const empty = await compiledProgram(box, EMPTY_PROGRAM);
  const times: TurnTimes[] = [];
  // An order that mixes the folders, and is the same in every run.
  const nameOf = (path: string): string => fingerprint(path.slice(path.lastIndexOf("/")));
  for (const path of paths.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)))) {
    if (times.length >= turns) break;
    for await (const turn of timeTurns(path, values.executable, empty)) if (times.push(turn) >= turns) break;
  }
  const at = (hook: keyof TurnTimes, share: number): number => percentile(times.map((turn) => turn[hook]), share);
  return (["prompt", "stop"] as const).flatMap((hook) => [
    [`${hook} hook over ${times.length} turns, median`, ratio(at(hook, 0.5), at("empty", 0.5))],
    [`${hook} hook, 99th percentile`, ratio(at(hook, 0.99), at("empty", 0.5))],
  ]);
}

async function auditRows(): Promise<string[][]> {
  using box = sandbox();
  const parser = await compiledProgram(box, Deno.readTextFileSync(new URL("parse_rows.ts", import.meta.url)));
  const audit = { box, command: [values.executable, "audit", ...folders], exitCodes: [0, 1] };
  const missions = { ...audit, command: [values.executable, "missions", ...folders] };
  const time = await medians({ parse: { box, command: [parser, ...paths] }, audit, missions }, rounds, 0);
  const size = (paths.reduce((sum, path) => sum + Deno.statSync(path).size, 0) / MEGABYTE).toFixed(0);
  return [
    [`\`audit\` of ${size} MB, against one thread that parses every row`, ratio(time.audit, time.parse)],
    ["its peak memory", `${(await peakMegabytes(audit)).toFixed(0)} MB`],
    ["`missions`, likewise", ratio(time.missions, time.parse)],
  ];
}
