import assert from "node:assert/strict";
import { parsePrompt } from "../../src/host/claude/prompt.ts";
import { formatReply } from "../../src/host/claude/reply.ts";

Deno.test("what the host or another agent sends is no request", () => {
  const prompts = [
    "<task-notification>audit done</task-notification>",
    '<teammate-message from="a">fix it',
    "<bash-input>ls",
  ];
  for (const prompt of prompts) assert.equal(parsePrompt(prompt).type, "injected");
  assert.equal(parsePrompt("audit it", "schedule_wakeup").type, "injected");
});

Deno.test("what an editor puts before the user's words is stripped", () => {
  const raw =
    "<ide_opened_file>security/audit.ts</ide_opened_file>\n<system_instruction>migrate</system_instruction> hi";
  assert.deepEqual(parsePrompt(raw), { type: "words", text: "hi" });
});

Deno.test("a wrapped command is as if typed, and a path is no command", () => {
  const wrapped =
    "<command-message>kasi</command-message>\n<command-name>/kasi</command-name>\n<command-args>off</command-args>";
  assert.deepEqual(parsePrompt(wrapped), { type: "command", name: "kasi", args: "off", text: "/kasi off" });
  assert.equal(parsePrompt("/src/app.ts crashes").type, "words");
});

Deno.test("no reply passes the host's limit, and the rules are the last to be cut", () => {
  const [rules, flood] = ["r".repeat(8000), '"\n'.repeat(20_000)];
  for (
    const reply of [{ context: [rules], notices: [flood] }, { answer: flood }, { context: [flood], notices: [flood] }]
  ) {
    const output = formatReply({ name: "UserPromptSubmit" }, reply);
    assert.ok(output.length < 10_000);
    if (reply.context?.[0] === rules) assert.equal(JSON.parse(output).hookSpecificOutput.additionalContext, rules);
  }
  assert.equal(formatReply({ name: "Stop" }, { context: [], notices: [] }), "");
});
