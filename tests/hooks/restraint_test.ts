import assert from "node:assert/strict";
import { dirname } from "pathe";
import { hookSession } from "../support/hooks.ts";
import { conversation } from "../verify/conversation.ts";

/** A turn that edits source and runs nothing, up to its stop. */
async function uncheckedEdit(chat, level) {
  const session = hookSession(chat);
  await session.say(`/kasi ${level}`);
  const { context } = await session.say("fix the billing total");
  chat.time = Date.now();
  chat.prompt("fix the billing total").edit("a.js");
  const stop = (message, fields = {}) =>
    session.stop(message, { transcript_path: chat.say(message).transcript, ...fields });
  return { context, stop };
}

Deno.test("a stop that another hook has already sent back is reported, not sent back again", async () => {
  for (const stop_hook_active of [false, true]) {
    using chat = conversation();
    const { stop } = await uncheckedEdit(chat, "ultra");
    const { context, notices } = await stop("All tests pass.", { stop_hook_active });
    const [used, unused] = stop_hook_active ? [notices, context] : [context, notices];
    assert.match(used, /\[kasidit-verify\] unsupported/);
    assert.equal(unused, "");
  }
});

Deno.test("the verifier runs none of the project's checks", async () => {
  using chat = conversation({
    ".kasidit/config.json": JSON.stringify({ checks: { test: ["./ci.sh"] } }),
    "package.json": JSON.stringify({ scripts: { test: "./ci.sh" } }),
  });
  chat.write("ci.sh", `#!/bin/sh\ntouch '${chat.path("ran")}'\n`, { mode: 0o755 });
  const { stop } = await uncheckedEdit(chat, "full");
  assert.match((await stop("All tests pass.")).notices, /unsupported/);
  assert.ok(!chat.exists("ran"));
});

Deno.test("Claude Code's own memory files are neither recalled nor written", async () => {
  using chat = conversation({ ".kasidit/MEMORY.md": "- The billing total is in cents.\n" });
  const text = "- The billing total is in baht.\n";
  const files = ["CLAUDE.md", `${chat.claude}/CLAUDE.md`, `${dirname(chat.transcript)}/memory/MEMORY.md`];
  for (const file of files) chat.write(file, text);
  const { context, stop } = await uncheckedEdit(chat, "full");
  assert.deepEqual([context.includes("in cents"), context.includes("in baht")], [true, false]);
  await stop('[kasidit-memory] fact="billing runs on PHP 7.4"');
  assert.match(chat.read(`${chat.center}/memory.jsonl`), /PHP 7\.4/);
  for (const file of files) assert.equal(chat.read(file), text);
});
