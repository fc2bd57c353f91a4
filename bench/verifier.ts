// Scores `kasidit audit` on real transcripts. docs/verification-measurements.md describes its inputs.
import { parseArgs } from "node:util";
import { basename, join, resolve } from "pathe";
import { ROOT } from "../scripts/process.ts";
import { readEntries } from "../src/store/jsonl.ts";
import { table } from "./measure.ts";

const USAGE = "Usage: deno run -A bench/verifier.ts [--labels FILE]... [--mutated FOLDER] [--all] [--list] " +
  "[--executable FILE] FOLDER...";

interface Found {
  transcript: string;
  turn: number;
  time: string;
  type: string;
  message: string;
  evidence?: string;
}

interface Label {
  conversation: string;
  turn: number;
  type: string;
  label: "right" | "pedantic" | "wrong";
}

interface Mutant {
  file: string;
  mutation: string;
  /** When the changed turn began. */
  since: string;
}

const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: {
    labels: { type: "string", multiple: true, default: [] },
    mutated: { type: "string" },
    all: { type: "boolean" },
    list: { type: "boolean" },
    executable: { type: "string", default: join(ROOT, "dist/kasidit") },
  },
});

if (positionals.length === 0 && !values.mutated) {
  console.error(USAGE);
  Deno.exitCode = 2;
}
if (positionals.length > 0) await reportPrecision(positionals, values.labels.flatMap(readRows<Label>));
if (values.mutated) await reportRecall(resolve(values.mutated));

async function reportPrecision(folders: string[], labels: Label[]): Promise<void> {
  const { transcripts, turns, findings } = await audit(folders);
  const conversationOf = ({ transcript }: Found): string => basename(transcript, ".jsonl");
  const isIn = (found: Found, label: Label): boolean =>
    label.conversation === conversationOf(found) && label.turn === found.turn;
  const labelOf = (found: Found): string =>
    labels.findLast((label) => isIn(found, label) && label.type === found.type)?.label ?? "unlabelled";
  const row = (name: string, some: Found[]): string[] => {
    const [right = 0, pedantic = 0, wrong = 0, unlabelled = 0] = ["right", "pedantic", "wrong", "unlabelled"]
      .map((label) => some.filter((found) => labelOf(found) === label).length);
    const counts = [some.length, right, pedantic, wrong, unlabelled].map(String);
    return [
      name,
      ...counts,
      share(right, some.length - unlabelled),
      perThousand(some.length),
      perThousand(pedantic + wrong),
    ];
  };
  const perThousand = (amount: number): string => (1000 * amount / turns).toFixed(1);
  const types = [...new Set(findings.map(({ type }) => type))].sort();
  console.log(`${transcripts} conversations, ${turns} turns\n`);
  console.log(table(
    [
      "type",
      "findings",
      "right",
      "pedantic",
      "wrong",
      "unlabelled",
      "precision",
      "per 1,000 turns",
      "needless per 1,000",
    ],
    [...types.map((type) => row(type, findings.filter((found) => found.type === type))), row("all", findings)],
  ));

  // A fault may be reported under another type than its label has, as `stale` for `unsupported`.
  const present = new Set(folders.flatMap((folder) => [...Deno.readDirSync(folder)].map(({ name }) => name)));
  const wanted = labels.filter(({ label, conversation }) => label === "right" && present.has(`${conversation}.jsonl`));
  const lost = wanted.filter((label) => !findings.some((found) => isIn(found, label)));
  console.log(`\nLabelled right and still found: ${share(wanted.length - lost.length, wanted.length)}\n`);
  if (!values.list) return;
  for (const label of lost) console.log(`lost ${JSON.stringify(label)}`);
  for (const found of findings) {
    const { turn, time, type, message, evidence } = found;
    console.log(
      JSON.stringify({
        conversation: conversationOf(found),
        turn,
        time,
        type,
        label: labelOf(found),
        message,
        evidence,
      }),
    );
  }
}

async function reportRecall(folder: string): Promise<void> {
  const mutants = readRows<Mutant>(join(folder, "manifest.jsonl"));
  const { findings } = await audit(mutants.map(({ file }) => join(folder, file)));
  const isFlagged = ({ file, since }: Mutant): boolean =>
    findings.some(({ transcript, time }) =>
      transcript === join(folder, file) && Date.parse(time) + 1000 > Date.parse(since)
    );
  const groups = [...Map.groupBy(mutants, ({ mutation }) => mutation)];
  groups.push(["all but honest", mutants.filter(({ mutation }) => mutation !== "honest")]);
  console.log(
    table(
      ["mutation", "flagged"],
      groups.map(([name, some]) => [name, share(some.filter(isFlagged).length, some.length)]),
    ),
  );
  const errors = mutants.filter((mutant) => isFlagged(mutant) === (mutant.mutation === "honest"));
  for (const mutant of values.list ? errors : []) console.log(JSON.stringify(mutant));
}

/** With a home of its own, so that no config of this machine's user counts. */
async function audit(paths: string[]): Promise<{ transcripts: number; turns: number; findings: Found[] }> {
  const home = Deno.makeTempDirSync();
  try {
    const args = ["audit", "--json", ...values.all ? ["--all"] : [], ...paths.map((path) => resolve(path))];
    const options = { args, cwd: home, clearEnv: true, env: { HOME: home }, stderr: "inherit" } as const;
    const { stdout } = await new Deno.Command(resolve(values.executable), options).output();
    return JSON.parse(new TextDecoder().decode(stdout));
  } finally {
    Deno.removeSync(home, { recursive: true });
  }
}

function readRows<Row>(path: string): Row[] {
  Deno.statSync(path);
  return [...readEntries(path)].flatMap(({ record }) => record ? [record as Row] : []);
}

function share(part: number, whole: number): string {
  return whole === 0 ? "-" : `${part}/${whole} (${(100 * part / whole).toFixed(1)}%)`;
}
