import assert from "node:assert/strict";
import { host } from "../../src/host/codex/host.ts";
import { spellCommands } from "../../src/host/hosts.ts";
import { readEvents } from "../../src/host/transcript/read.ts";
import { sandbox } from "../support/sandbox.ts";
import { CURRENT, header, item, linesOf, OLDER } from "./codex_rows.ts";

async function read(path, cursor = undefined) {
  const events = [];
  const next = await readEvents(path, cursor, ({ time: _, started, ...event }) => {
    events.push(started === undefined ? event : { ...event, late: true });
  });
  return { events, cursor: JSON.parse(JSON.stringify(next)) };
}

const shell = (command) => ({ type: "run", command, output: "", cwd: "/shop", status: "ok", byEditor: true });
const TEST = { type: "run", command: "npm test", cwd: "/shop/my app" };
const TURN = [
  { type: "prompt", text: "fix it", from: "user" },
  shell("mv '/shop/a.js' '/shop/b.js'"),
  { type: "edit", path: "/shop/b.js", removed: "one\nrest", added: "two\nrest", whole: false },
  { type: "read", path: "/shop/it's.js" },
  shell("rm '/shop/it'\\''s.js'"),
  { type: "edit", path: "/shop/c.js", removed: "", added: "new\n", whole: true, before: "", after: "new\n" },
  { type: "failed-edit", path: "/shop/d.js" },
  { ...TEST, output: "", status: "background" },
  { ...TEST, output: "a\nProcess exited with code 0\n", status: "failed", late: true },
  { type: "usage", tokens: 80 },
  { type: "text", text: "Done." },
];

Deno.test("both forms of a transcript give the same events, also with a byte-order mark, CRLF and torn rows", async () => {
  using box = sandbox();
  for (const lines of [linesOf(OLDER), linesOf(CURRENT)]) {
    const messy = `\ufeff${lines.map((line) => `${line.trim()}\r\n\r\n${line.slice(0, 90)}\r\n`).join("")}`;
    for (const text of [lines.join(""), messy]) assert.deepEqual((await read(box.write("t.jsonl", text))).events, TURN);
  }
});

Deno.test("a command that ends after a stop is reported once, by the next read", async () => {
  using box = sandbox();
  const lines = linesOf(OLDER);
  const first = await read(box.write("t.jsonl", lines.slice(0, 7).join("")));
  const { events } = await read(box.write("t.jsonl", lines.join("")), first.cursor);
  assert.deepEqual(first.events, TURN.slice(0, 8));
  assert.deepEqual(events, [{ ...TURN[8], output: "Process exited with code 0\n" }, ...TURN.slice(9)]);
});

Deno.test("a tool that an app gives the model is a lookup that can do anything", async () => {
  using box = sandbox();
  const fields = { tool: "ticket", arguments: { id: 1 }, content_items: [{ type: "inputText", text: "T-1 open" }] };
  const { events } = await read(box.write("t.jsonl", linesOf([header(), item("DynamicToolCall", fields)]).join("")));
  assert.deepEqual(events, [{ type: "lookup", name: "ticket", input: '{"id":1}', output: "T-1 open", foreign: true }]);
});

Deno.test("commands find the project's conversations under CODEX_HOME, archived ones too, and no agent's", async () => {
  using box = sandbox();
  const keep = (name, fields) =>
    box.write(`${box.root}/codex/${name}.jsonl`, linesOf([header(fields), ...CURRENT.slice(1)]).join(""));
  keep("sessions/2026/01/01/rollout-a", { cwd: box.project });
  keep("archived_sessions/rollout-b", { cwd: box.project });
  keep("sessions/2026/01/01/rollout-c", { cwd: box.project, source: { subagent: "review" } });
  keep("sessions/2026/01/02/rollout-d", { cwd: `${box.project}-old` });
  const run = async (...words) =>
    JSON.parse((await box.run([...words, "--json"], { env: { CODEX_HOME: `${box.root}/codex` } })).stdout);
  assert.equal((await run("audit")).transcripts, 2);
  assert.equal((await run("missions")).transcripts, 2);
  assert.equal((await run("report")).conversations.overall.conversations, 3);
});

Deno.test("a skill is a command, and a variable is not", () => {
  const PROMPTS = {
    "$kasi": ["kasi", ""],
    " $Kasi-Fix  the cart\n": ["kasi-fix", "the cart"],
    "[$kasi-fix](/home/a/.agents/skills/kasi-fix/SKILL.md) it": ["kasi-fix", "it"],
    "# Context from my IDE setup:\n\n## Open tabs:\n- a.js\n\n## My request for Codex:\n$kasi off\n": ["kasi", "off"],
    "$open-pr now": ["open-pr", "now"],
  };
  for (const [text, expected] of Object.entries(PROMPTS)) {
    const { name, args } = host.parsePrompt(text);
    assert.deepEqual([name, args], expected, text);
  }
  assert.equal(host.parsePrompt("$kasi-fix it").text, "$kasi-fix it");
  for (const text of ["$user is null", "$PATH lacks node", "$kasino", "what does $kasi do?", "$5-10 a month"]) {
    assert.deepEqual(host.parsePrompt(text), { type: "words", text });
  }
});

Deno.test("commands are respelled, and paths are not", () => {
  assert.equal(
    spellCommands("/kasi full, `/kasi-fix` or (/kasi-*). See /kasi.", "codex"),
    "$kasi full, `$kasi-fix` or ($kasi-*). See $kasi.",
  );
  const paths = "~/kasi /kasidit /kasi/a.js /kasi-fix.md commands/kasi-fix https://example.com/kasi";
  assert.equal(spellCommands(paths, "codex"), paths);
});

Deno.test("a reply has only the fields that its event takes, each within 10,000 bytes", () => {
  const reply = (event, fields) => JSON.parse(host.formatReply(event, fields) || "null");
  const [prompt, stop] = [{ type: "prompt", name: "UserPromptSubmit" }, { type: "stop", name: "Stop" }];
  assert.deepEqual(reply(stop, { context: ["a"], sendBack: "b" }), { decision: "block", reason: "b" });
  assert.equal(reply(stop, { context: ["a"], notices: [] }), null);
  assert.deepEqual(reply(prompt, { answer: "a", context: ["b"] }), { continue: false, stopReason: "a" });
  for (const letter of ["a", "ก", "😀"]) {
    const cut = reply(prompt, { context: [letter.repeat(11_000)] }).hookSpecificOutput.additionalContext;
    const { length } = new TextEncoder().encode(cut);
    assert.ok(length > 9990 && length <= 10_000 && cut.isWellFormed(), letter);
  }
});

Deno.test("a command that Codex's shell runs answers in Codex's words", async () => {
  using box = sandbox();
  const run = async (...words) => (await box.run(words, { env: { CODEX_SESSION_ID: "t1" } })).stdout;
  assert.match(await run("route", "audit the whole API for OWASP issues"), / \$kasi ultra to enable/);
  assert.match(await run("rules", "tiers"), /Tier: Astra\.[^]*Tier: Sol\.[^]*Tier: Luna\./);
  assert.match(await run("rules", "opus"), /Tier: Opus\./);
});

Deno.test("a command that is not installed in Codex is plain words there", () => {
  for (
    const text of ["$kasi-cascade split the parser", "$Kasi-Cascade", "[$kasi-cascade](/skills/SKILL.md) split it"]
  ) {
    assert.deepEqual(host.parsePrompt(text), { type: "words", text });
  }
});
