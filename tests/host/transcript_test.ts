import assert from "node:assert/strict";
import * as fc from "fast-check";
import { join } from "pathe";
import { ROOT } from "../../scripts/process.ts";
import { readEnding } from "../../src/host/claude/transcript/ending.ts";
import { readEvents } from "../../src/host/transcript/read.ts";
import { sandbox } from "../support/sandbox.ts";

/** Recorded from Claude Code 2.1.358, less most rows that are no messages. */
const RECORDED = join(ROOT, "tests/fixtures/transcripts/session.jsonl");
const TEXT = Deno.readTextFileSync(RECORDED);
const ROWS = TEXT.split(/(?<=\n)/);

async function read(path, cursor = undefined, options = {}) {
  const events = [];
  const next = await readEvents(path, cursor, (event) => events.push(event), options);
  return { events, cursor: next && JSON.parse(JSON.stringify(next)) };
}
const only = (type, events) => events.filter((event) => event.type === type);
const { events: ALL } = await read(RECORDED);

Deno.test("tells the user's prompts from the host's", () => {
  const prompts = only("prompt", ALL).filter(({ agent }) => !agent);
  const typed = prompts.filter(({ from }) => from === "user").map(({ text }) => text.split(/\s/)[0]);
  assert.deepEqual(typed, [
    "hi",
    "work",
    "agent",
    "bg",
    "bg2",
    "agent2",
    "<command-name>/compact</command-name>",
    "after",
  ]);
});

Deno.test("gives the lines of mentions and reads, and nothing for a failed read", () => {
  const reads = only("read", ALL).slice(0, 3).map(({ path, lines }) => [path, lines]);
  assert.deepEqual(reads, [["/shop/src/b.js", [1, 3]], ["/shop/src/a.js", [2, 3]], ["/shop/src/a.js", [2, 3]]]);
  assert.ok(!only("read", ALL).some(({ path }) => path.includes("nope")));
});

Deno.test("gives each run its folder, output and status, in the background too", () => {
  const runs = (start) =>
    only("run", ALL).filter(({ command }) => command.startsWith(start)).map((
      { cwd, output, status },
    ) => [cwd, output, status]);
  assert.deepEqual(runs("cd src"), [["/shop", "out\nerr", "ok"]]);
  assert.deepEqual(runs("echo x"), [["/shop/src", "x", "failed"]]);
  assert.deepEqual(runs("true"), [["/shop/src", "", "ok"]]);
  assert.deepEqual(runs("echo bgout").map((run) => run[2]), ["background", "failed"]);
});

Deno.test("merges an agent's work in before its report", () => {
  const start = ALL.findIndex(({ text }) => text === "AAA");
  const steps = ALL.slice(start).filter(({ type }) => type !== "usage").slice(0, 6);
  assert.deepEqual(steps.map(({ type }) => type), ["prompt", "run", "read", "edit", "text", "delegation"]);
  assert.equal(steps[5].id, steps[1].agent);
  assert.equal(steps[5].recorded, true);
});

Deno.test("counts each message's tokens once, and gives the same speech without the rest", async () => {
  const messages = new Set(
    ROWS.map((row) => JSON.parse(row)).filter(({ type }) => type === "assistant").map(({ message }) => message.id),
  );
  assert.equal(
    only("usage", ALL).filter(({ agent }) => !agent).reduce((sum, { tokens }) => sum + tokens, 0),
    messages.size * 120,
  );
  const speech = (events) => events.filter(({ type }) => type === "text" || type === "usage");
  assert.deepEqual((await read(RECORDED, undefined, { speechOnly: true })).events, speech(ALL));
});

Deno.test("gives the same events wherever the reads are cut", async () => {
  using box = sandbox();
  const bytes = new TextEncoder().encode(TEXT);
  const plain = (events) => events.map(({ cwd: _, ...event }) => event);
  const whole = plain((await read(box.write("t.jsonl", bytes))).events);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(bytes.length), { minLength: 5, maxLength: 30 }), async (cuts) => {
      let cursor;
      const events = [];
      for (const cut of [...cuts.sort((a, b) => a - b), bytes.length]) {
        const part = await read(box.write("t.jsonl", bytes.subarray(0, cut)), cursor);
        cursor = part.cursor;
        events.push(...part.events);
      }
      assert.deepEqual(plain(events), whole);
    }),
    { seed: 1, numRuns: 15 },
  );
});

Deno.test("a byte-order mark, CRLF, repeated rows and bad or huge lines change nothing", async () => {
  using box = sandbox();
  const clean = (await read(box.write("t.jsonl", TEXT))).events;
  const junk = `{"type":"user","mess\n{"a":1}{"b":2}\n\nnull\n{"type":"user","message":"${"x".repeat(5e6)}"}\n`;
  const messy = `\ufeff${ROWS.slice(0, 20).join("")}${junk}${ROWS.slice(10).join("")}`.replaceAll("\n", "\r\n");
  assert.deepEqual((await read(box.write("t.jsonl", messy))).events, clean);
});

Deno.test("ids, names and times that are not text cost no other row", async () => {
  using box = sandbox();
  const clean = (await read(box.write("t.jsonl", TEXT))).events;
  const odd = { toString: 0 };
  const foreign = [
    { type: "assistant", message: { role: "assistant", id: odd, content: [{ type: "tool_use", id: odd, name: odd }] } },
    { type: "user", message: { role: "user", content: [{ type: "tool_result", tool_use_id: odd }] } },
  ].map((row) => `${JSON.stringify({ ...row, timestamp: odd })}\n`);
  assert.deepEqual((await read(box.write("t.jsonl", foreign.join("") + TEXT))).events.slice(-clean.length), clean);
});

Deno.test("gives nothing twice when old rows are appended again or the file shrinks", async () => {
  using box = sandbox();
  const { cursor } = await read(box.write("t.jsonl", TEXT));
  assert.deepEqual((await read(box.write("t.jsonl", TEXT + TEXT), cursor)).events, []);
  const later = ROWS.findLast((row) => row.includes('"text":"end"')).replace(/"timestamp":"\d+/, '"timestamp":"2999');
  const { events } = await read(box.write("t.jsonl", ROWS.slice(0, 9).join("") + later), cursor);
  assert.deepEqual(events.map(({ text }) => text), ["end"]);
});

Deno.test("forgets an idle agent's position without reading it again", async () => {
  using box = sandbox({ "t.jsonl": "", "t/subagents/agent-a.jsonl": TEXT });
  Deno.utimeSync(box.path("t/subagents/agent-a.jsonl"), 1000, 1000);
  const first = await read(box.path("t.jsonl"));
  assert.ok(first.events.length > 0);
  assert.equal(first.cursor.agents, undefined);
  assert.deepEqual((await read(box.path("t.jsonl"), first.cursor)).events, []);
});

Deno.test("finds the last words behind large rows, and nothing in a missing file", async () => {
  using box = sandbox({ "t.jsonl": `${TEXT}{"type":"api-request-blob","x":"${"x".repeat(200_000)}"}\n` });
  assert.equal(readEnding(box.path("t.jsonl"))?.message, "end");
  assert.equal(readEnding(box.path("none"))?.message, undefined);
  assert.equal((await read(box.path("none"))).cursor, undefined);
});
