import assert from "node:assert/strict";
import { mock } from "node:test";
import { withProgress } from "../../src/cli/output.ts";
import { onTerminal } from "../support/terminal.ts";
import { conversation } from "../verify/conversation.ts";

Deno.test("colour comes only on a terminal, and not with NO_COLOR", async () => {
  using chat = conversation().prompt("fix it").edit("a.js").say("All tests pass.");
  const { program, args, env } = onTerminal("audit");
  const runs = [
    await chat.exec(program, args, { env }),
    await chat.exec(program, args, { env: { ...env, NO_COLOR: "1" } }),
    await chat.run(["audit"]),
  ];
  for (const { stdout } of runs) assert.match(stdout, /unsupported/);
  assert.deepEqual(runs.map(({ stdout }) => stdout.includes("\x1b[33m")), [true, false, false]);
});

/** What stderr shows of work that reports at each of these milliseconds, on a clock of the test's own. */
async function progressShown(times, { terminal }) {
  let [now, shown] = [0, ""];
  const stubs = [
    mock.method(Date, "now", () => now),
    mock.method(Deno.stderr, "isTerminal", () => terminal),
    mock.method(Deno.stderr, "writeSync", (bytes) => shown += new TextDecoder().decode(bytes)),
  ];
  try {
    await withProgress((report) => times.forEach((time) => report(`at ${now = time}`)));
  } finally {
    for (const stub of stubs) stub.mock.restore();
  }
  return shown;
}

Deno.test("progress shows only on long work: now and then in a log, and as one passing line on a terminal", async () => {
  assert.equal(await progressShown([0, 400], { terminal: true }), "");
  assert.equal(await progressShown([400, 600, 800, 3000], { terminal: false }), "at 600\nat 3000\n");
  assert.equal(await progressShown([600, 650, 800], { terminal: true }), "\rat 600\x1b[K\rat 800\x1b[K\r\x1b[K");
});

Deno.test("no escape sequence of a clone's rule reaches a pipe, nor the rest of one a terminal", async () => {
  const rule = "use \x1b[31mtabs\x1b[2J\x1b]0;title\x07 \u202ehere";
  using chat = conversation({ ".kasidit/rules.jsonl": JSON.stringify({ rule, scope: "project" }) });
  assert.match((await chat.run(["memory", "list"])).stdout, /use tabs here/);
  const { program, args, env } = onTerminal("memory list");
  assert.match((await chat.exec(program, args, { env })).stdout, /tabs here/);
});
