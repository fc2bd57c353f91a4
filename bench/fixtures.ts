import { listFolder } from "../src/store/files.ts";
import { installed, openClient } from "../tests/support/client.ts";
import { bash, tool } from "../tests/support/model.ts";
import type { Box } from "../tests/support/sandbox.ts";

export const PROMPT = "fix the off-by-one error in the pagination helper";

/** What the real client wrote during a conversation. */
export interface Recording {
  /** The rows of the opening turn, then of one more turn of each sort. */
  opening: string;
  chat: string;
  work: string;
  project: string;
  hookProcesses: number;
}

export const LAST_MESSAGES = { chat: "A closure keeps its scope.", work: "Fixed src/page1.js:1. All tests pass." };

const WORDS =
  "invoice cart ledger queue session export search upload webhook report tenant cache price email pagination"
    .split(" ");

function word(index: number): string {
  return WORDS[index % WORDS.length] ?? "";
}

/** A chat turn, and a turn with 20 tool calls: reads, searches, an edit and a piped test run. */
export async function recordConversation(): Promise<Recording> {
  using box = await installed();
  writeSources(box, 12);
  box.write("a.test.js", 'require("node:test")("passes", () => {});');
  await using client = openClient(box, { env: { PATH: Deno.env.get("PATH") } });
  let read = 0;
  const newRows = async (): Promise<string> => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const folder = `${box.claude}/projects/${listFolder(`${box.claude}/projects`)[0]?.name}`;
    const rows = box.read(`${folder}/${client.sessionId}.jsonl`);
    return rows.slice(read, read = rows.length);
  };
  await client.say("hello");
  const opening = await newRows();
  await client.say("what is a closure?", [LAST_MESSAGES.chat]);
  const chat = await newRows();
  const file_path = (index: number): string => box.path(`src/${word(index)}/page${index}.js`);
  const { events } = await client.say(PROMPT, [
    Array.from({ length: 12 }, (_, index) => tool("Read", { file_path: file_path(index) })),
    ...WORDS.slice(0, 4).map((pattern) => tool("Grep", { pattern })),
    bash("ls src"),
    bash("grep -rn size src | head -5"),
    tool("Edit", { file_path: file_path(1), old_string: "size + 1", new_string: "size" }),
    bash("node --test 2>&1 | tail -12"),
    LAST_MESSAGES.work,
  ]);
  const hookProcesses = events.filter(({ subtype }) => subtype === "hook_started").length;
  return { opening, chat, work: await newRows(), project: box.project, hookProcesses };
}

/** The rows as another turn would have written them: with ids of its own. */
export function repeatTurn(rows: string, serial: number): string {
  const stamp = serial.toString(16).padStart(8, "0");
  return rows.replace(/(?<="(?:uuid|parentUuid)":")\w{8}|(?<="(?:msg|toolu)_)\w{8}/g, stamp);
}

export function writeSources(box: Box, files: number): void {
  for (let index = 0; index < files; index++) {
    const source = `// Pages through the ${word(index)} list.\nimport "../${word(index + 1)}/page${index + 1}.js";\n` +
      `export const last${index} = (size) => size + 1;\n`;
    box.write(`src/${word(index)}/page${index}.js`, source);
  }
}

export function writeStores(box: Box, records: number, facts: number): void {
  const lines = (length: number, make: (index: number) => object): string =>
    Array.from({ length }, (_, index) => `${JSON.stringify(make(index))}\n`).join("");
  const works = ["fix", "feature", "refactor", "review", "perf", "ui", "docs"];
  box.write(
    `${box.center}/route-memory.jsonl`,
    lines(records, (index) => ({
      ts: new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString(),
      kind: `${works[index % 7]}-${index % 3 ? "single" : "multi"}${["", "-node", "-go", "-php"][index % 4]}`,
      mode_used: index % 5 ? "lite" : "full",
      turns: 1 + index % 4,
      tokens: 5000 + index % 9000,
      outcome: index % 11 ? "pass" : "fail",
    })),
  );
  box.write(
    `${box.center}/memory.jsonl`,
    lines(facts, (index) => ({
      fact: `the ${word(index)} service ${index} reads its ${word(index >> 4)} settings at start`,
      project: box.project,
    })),
  );
}
