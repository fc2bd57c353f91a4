import assert from "node:assert/strict";
import { logPrompt } from "../../src/memory/prompt_log.ts";
import { sandbox } from "../support/sandbox.ts";
import { inCenter } from "./support.ts";

const numbered = (amount) => Array.from({ length: amount }, (_, index) => `line ${index + 1}`);

async function logged(prompt) {
  using box = sandbox();
  await logPrompt(box, { session: "s1", cwd: "/app", prompt, now: Date.parse("2026-04-23T23:59:59Z") });
  return box.records(inCenter(box, "logs/2026-04-23.jsonl"))[0];
}

Deno.test("a prompt goes to the log of its UTC day, without its secrets", async () => {
  assert.deepEqual(await logged(`use ghp_${"a1".repeat(18)}\nthanks`), {
    ts: "2026-04-23T23:59:59Z",
    host: "claude",
    session: "s1",
    cwd: "/app",
    lines: 2,
    chars: 51,
    trimmed: false,
    prompt: "use [secret]\nthanks",
  });
});

Deno.test("past 200 lines the first 40 and the last 20 are kept", async () => {
  assert.equal((await logged(numbered(200).join("\n"))).trimmed, false);
  const lines = numbered(201);
  const { prompt, trimmed } = await logged(lines.join("\r\n"));
  assert.deepEqual([trimmed, prompt.split("\n")], [true, [
    ...lines.slice(0, 40),
    "[trimmed 141 lines]",
    ...lines.slice(-20),
  ]]);
});

Deno.test("a key whose first line falls in the trimmed part is still masked", async () => {
  const key = ["-----BEGIN PRIVATE KEY-----", ...Array(30).fill("KEYBODY"), "-----END PRIVATE KEY-----"];
  assert.doesNotMatch((await logged([...numbered(300), ...key].join("\n"))).prompt, /KEYBODY/);
});

Deno.test("one huge line is trimmed too", async () => {
  const { prompt, chars, trimmed } = await logged("word ".repeat(200_000));
  assert.deepEqual([chars, trimmed], [1_000_000, true]);
  assert.match(prompt, /\n\[trimmed 900000 characters\]\n/);
});
