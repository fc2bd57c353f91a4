import assert from "node:assert/strict";
import { conversation, PASS } from "../verify/conversation.ts";

function played() {
  const chat = conversation();
  chat.prompt("fix the login bug, the key is sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123456789").edit("login.js")
    .shell('git commit -am "Fix login"', "[main 1a2b3c4] Fix login").say("All tests pass.");
  chat.time += 2 * 24 * 3_600_000;
  return chat.prompt("fix the typo in the footer").edit("footer.js").shell("npm test", PASS).say("Done.");
}

Deno.test("missions lists the project's conversations with no install, masks secrets and writes nothing", async () => {
  using chat = played();
  const { code, stdout, stderr } = await chat.run(["missions"]);
  assert.deepEqual([code, stderr, chat.exists(chat.center), stdout.includes("abcdefgh")], [0, "", false, false]);
  assert.match(stdout, /^ {2}2 +\w+-single +lite +1 +0 +pass +check +fix the typo in the footer$/m);
  assert.match(stdout, /1 conversation, 2 turns: 2 missions \(1 pass, 1 without evidence\)\n$/);
});

Deno.test("missions counts commits and findings, and --since leaves out what was over", async () => {
  using chat = played();
  const listed = async (...flags) => JSON.parse((await chat.run(["missions", "--json", ...flags])).stdout);
  const [{ commits, unchecked_commits, findings, outcome }] = (await listed()).missions;
  assert.deepEqual([commits, unchecked_commits, findings.map(({ type, turn }) => [type, turn]), outcome], [1, 1, [[
    "unsupported",
    1,
  ]], null]);
  const { turns, missions } = await listed("--since", "2026-01-02");
  assert.deepEqual([turns, missions.map(({ first_turn }) => first_turn)], [1, [2]]);
});

Deno.test("missions names a file that it cannot replay, and goes on", async () => {
  using chat = played();
  const { code, stdout, stderr } = await chat.run([
    "missions",
    "none.jsonl",
    chat.write("notes.jsonl", "{}\n"),
    chat.transcript,
  ]);
  assert.equal(code, 1);
  assert.match(
    stderr,
    /cannot replay ".*none\.jsonl": no such file\n.*notes\.jsonl": it holds no conversation/,
  );
  assert.match(stdout, /2 missions/);
});
