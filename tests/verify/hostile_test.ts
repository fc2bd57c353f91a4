import assert from "node:assert/strict";
import * as fc from "fast-check";
import { conversation } from "./conversation.ts";

const PIECES = [
  ...'[high] [low] tests pass all ` ``` " | \n - : ( ) / .. ~ \\ \0 \x1b[2J __proto__ constructor a.js src/a.js:4 :0 ผ่าน เทส'
    .split(" "),
  ...[" ", " ", " ", "x".repeat(300), "ก".repeat(120), "committed", "delegated", "agent"],
];

Deno.test("any text and any path give one-line findings and no error", async () => {
  const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(text, text, async (first, second) => {
      using chat = conversation({ "src/a.js": "x\n" });
      chat.prompt(first).use("Read", { file_path: second }, first).use("Grep", { output_mode: "content" }, second);
      chat.shell(`cat ${second}`, first).edit("a.test.js", first, second).say(`${first}\n[high] ${second}/a.js:4`);
      for (const { message } of (await chat.stop()).findings) assert.match(message, /^\[kasidit-verify\] \P{Cc}+$/u);
    }),
    { seed: 1, numRuns: 150 },
  );
});

Deno.test("the password of sshpass, quoted or not, is in no finding and no state", async () => {
  for (const option of ["-p hunter2", "-phunter2", "-p 'a b hunter2'", "-p'abc;hunter2'", `-p "it's hunter2"`]) {
    using chat = conversation();
    chat.prompt("fix it").shell(`sshpass ${option} ssh host pytest`, "1 failed, 2 passed in 1s").say("Tests pass.");
    const result = await chat.stop();
    assert.deepEqual(result.types, ["contradicted"]);
    assert.doesNotMatch(JSON.stringify(result), /hunter2/);
  }
});
