// Scores the notes that the prompt hook sends against model-labelled requests on three real repositories.
import { parseArgs } from "node:util";
import { join, resolve } from "pathe";
import { ROOT } from "../scripts/process.ts";
import { readEntries } from "../src/store/jsonl.ts";
import { hookSession } from "../tests/support/hooks.ts";
import { sandbox } from "../tests/support/sandbox.ts";
import { table } from "./measure.ts";

/** A note is `fact:ID` or `index:PATH`. Those that are `acceptable` bear on the request, but nobody would miss them. */
interface Request {
  project: string;
  request: string;
  wanted: string[];
  acceptable: string[];
}

interface Fact {
  project: string;
  id: string;
  fact: string;
}

type Result = Request & { sent: { line: string; note?: string }[] };

const USAGE = "usage: deno run -A bench/recall.ts FOLDER_OF_REPOSITORIES [--set tuning|held_out] [--sent FILE]";
const KINDS = { "all notes": "", facts: "fact:", "lines of the index": "index:" };

function labels<T>(name: string): T[] {
  return [...readEntries(join(ROOT, "bench/labels/recall", `${name}.jsonl`))].map(({ record }) => record as T);
}

/** Scaffolds a clone of the repository, stores its facts, and opens a new session with each request. */
async function ask(repository: string, facts: Fact[], requests: Request[]): Promise<Result[]> {
  using box = sandbox();
  for (const { code, stderr } of [await box.git("clone", repository, "."), await box.run(["scaffold"])]) {
    if (code !== 0) throw new Error(`cannot prepare "${repository}": ${stderr}`);
  }
  const records = facts.map(({ fact }) => `${JSON.stringify({ fact, project: box.project })}\n`);
  box.write(`${box.center}/memory.jsonl`, records.join(""));
  const noteOf = (line: string): string | undefined => {
    const [fact, path] = [facts.find(({ fact }) => line === `- fact: ${fact}`), /^- INDEX.md: `(.+?)`/.exec(line)?.[1]];
    return fact ? `fact:${fact.id}` : path && `index:${path}`;
  };
  const results: Result[] = [];
  for (const [serial, request] of requests.entries()) {
    const { context } = await hookSession(box, `s${serial}`).say(request.request);
    const notes = /^\[kasidit] (?:Saved in earlier|Project notes).*(?:\n.+)+/m.exec(context)?.[0] ?? "";
    const lines = notes.split("\n").filter((line) => line.startsWith("- "));
    results.push({ ...request, sent: lines.map((line) => ({ line, note: noteOf(line) })) });
  }
  return results;
}

function scores(results: Result[]): string {
  const share = (flags: boolean[]): string => {
    const part = flags.filter(Boolean).length;
    return `${Math.round(100 * part / flags.length)}% (${part} of ${flags.length})`;
  };
  const isSent = ({ sent }: Result, wanted: string): boolean => sent.some(({ note }) => note === wanted);
  const rows = Object.entries(KINDS).map(([name, prefix]) => [
    name,
    share(
      results.flatMap(({ sent, wanted, acceptable }) =>
        sent.map(({ note = "" }) => note).filter((note) => note.startsWith(prefix))
          .map((note) => wanted.includes(note) || acceptable.includes(note))
      ),
    ),
    share(
      results.flatMap((result) =>
        result.wanted.filter((note) => note.startsWith(prefix)).map((note) => isSent(result, note))
      ),
    ),
  ]);
  const helped = results.filter(({ wanted }) => wanted.length).map((result) =>
    result.wanted.some((note) => isSent(result, note))
  );
  const silent = results.filter(({ wanted, acceptable }) => !wanted.length && !acceptable.length).map(({ sent }) =>
    !sent.length
  );
  return `${table(["Kind", "Sent lines that bear on the request", "Wanted lines that are sent"], rows)}\n\n` +
    `Requests that want something and get some of it: ${share(helped)}\n` +
    `Requests that want nothing and get nothing: ${share(silent)}`;
}

/** Without the labels, for a judge who has not seen them. */
function transcript(results: Result[]): string {
  return results.map(({ project, request, sent }) =>
    `## ${project}\n\n${request.replace(/^/gm, "> ")}\n\n${sent.map(({ line }) => line).join("\n") || "(nothing)"}\n`
  ).join("\n");
}

const { values, positionals: [folder] } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: { set: { type: "string", default: "tuning" }, sent: { type: "string" } },
});
const requests = labels<Request>(values.set);
if (!folder || !requests.length) throw new Error(USAGE);
const results: Result[] = [];
for (const [project, asked] of Map.groupBy(requests, ({ project }) => project)) {
  const facts = labels<Fact>("facts").filter((fact) => fact.project === project);
  results.push(...await ask(resolve(folder, project), facts, asked));
}
console.log(scores(results));
if (values.sent) Deno.writeTextFileSync(values.sent, transcript(results));
