import { join } from "pathe";
import { EAGER_REGEXES } from "../scripts/compile.ts";
import { ROOT } from "../scripts/process.ts";
import { MEGABYTE } from "../src/store/files.ts";
import { hookArguments, payload } from "../tests/support/hooks.ts";
import { type Box, EXECUTABLE, sandbox } from "../tests/support/sandbox.ts";
import { LAST_MESSAGES, PROMPT, type Recording, repeatTurn, writeStores } from "./fixtures.ts";
import {
  compiledProgram,
  EMPTY_PROGRAM,
  medians,
  peakMegabytes,
  ratio,
  runTrial,
  table,
  type Trial,
} from "./measure.ts";

interface Runtime {
  kasidit: string[];
  empty: string[];
}

const BYTES_PER_TURN = 100 * MEGABYTE / 10_000;

/** What the hooks cost, compiled and as the bundle on Deno 2. */
export async function hookReport(recording: Recording, rounds: number): Promise<string> {
  using scratch = sandbox();
  const [empty, emptyBundle] = [await compiledProgram(scratch, EMPTY_PROGRAM), scratch.path("bundle/main.js")];
  // Releases are compiled without a code cache.
  const deno = [Deno.execPath(), "run", "--allow-all", "--no-config", "--no-code-cache", EAGER_REGEXES];
  const compiled = await measure({ kasidit: [EXECUTABLE], empty: [empty] }, recording, rounds);
  const bundled = await measure(
    { kasidit: [...deno, join(ROOT, "dist/bundle/main.js")], empty: [...deno, emptyBundle] },
    recording,
    rounds,
  );
  const rows = Object.entries(compiled).map(([name, figure]) => [name, figure, bundled[name] ?? ""]);
  return table(["Measure", "Executable", "Bundle on Deno 2"], rows);
}

async function measure(runtime: Runtime, recording: Recording, rounds: number): Promise<Record<string, string>> {
  using boxes = new DisposableStack();
  const newBox = (): Box => boxes.use(sandbox());
  const stocked = newBox();
  writeStores(stocked, 100_000, 5000);
  const prompt = promptTrial(runtime, newBox());
  const trials = {
    empty: { ...prompt, command: runtime.empty },
    plumbing: { ...prompt, command: [...runtime.kasidit, "hook"] },
    prompt,
    chat: await stopTrial(runtime, newBox(), recording, "chat", 0),
    work: await stopTrial(runtime, newBox(), recording, "work", 0),
    late: await stopTrial(runtime, newBox(), recording, "work", 10_000),
  };
  const time = await medians(trials, rounds);
  const peaks = [
    await peakMegabytes(prompt),
    await peakMegabytes(promptTrial(runtime, stocked)),
    await peakMegabytes(trials.late),
  ];
  return {
    "a run with no hook named, against an empty program": ratio(time.plumbing, time.empty),
    "prompt hook, against an empty program": ratio(time.prompt, time.empty),
    "stop hook after a chat turn, against an empty program": ratio(time.chat, time.empty),
    "stop hook after 20 tool calls, against an empty program": ratio(time.work, time.empty),
    "processes started in that turn": String(recording.hookProcesses),
    "stop hook late in a 100 MB conversation of 10,000 turns, against a new one": ratio(time.late, time.work),
    "peak memory over the empty program": `${(Math.max(...peaks) - await peakMegabytes(trials.empty)).toFixed(1)} MB`,
  };
}

function hookTrial({ kasidit }: Runtime, box: Box, event: string, fields: object): Trial {
  return { box, command: [...kasidit, ...hookArguments(event)], stdin: payload(box, event, fields) };
}

/** The dearest ordinary prompt: one that starts a mission and carries its rules. */
function promptTrial(runtime: Runtime, box: Box): Trial {
  const prepare = (): void => void box.write(`${box.center}/session-s1.json`, "{}");
  return { ...hookTrial(runtime, box, "UserPromptSubmit", { prompt: PROMPT }), prepare };
}

/** A stop after one new turn, in a session whose earlier turns the hooks have already seen. */
async function stopTrial(
  runtime: Runtime,
  box: Box,
  recording: Recording,
  turn: "chat" | "work",
  earlierTurns: number,
): Promise<Trial> {
  const [transcript, state] = [`${box.root}/s1.jsonl`, `${box.center}/session-s1.json`];
  const append = (rows: string): string =>
    box.write(transcript, rows.replaceAll(recording.project, box.project), { append: true });
  append(recording.opening);
  for (let serial = 0, bytes = 0; serial < earlierTurns; serial++) {
    const rows = bytes < serial * BYTES_PER_TURN ? recording.work : recording.chat;
    append(repeatTurn(rows, serial));
    bytes += rows.length;
  }
  await runTrial(hookTrial(runtime, box, "Stop", {}));
  await runTrial(hookTrial(runtime, box, "UserPromptSubmit", { prompt: PROMPT }));
  append(recording[turn].replace(/(?<="timestamp":")[^"]+/g, new Date().toISOString()));
  const before = box.read(state);
  const prepare = (): void => void box.write(state, before);
  return { ...hookTrial(runtime, box, "Stop", { last_assistant_message: LAST_MESSAGES[turn] }), prepare };
}
