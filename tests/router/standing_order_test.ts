import assert from "node:assert/strict";
import { readPrompt } from "../../src/mission/read_prompt.ts";

const roleOf = (text) => readPrompt({ type: "words", text }, {}).role;

Deno.test("a prompt that only says how to work from now on starts no mission", () => {
  const orders = [
    "From now on never edit anything in dist/, it is generated.",
    "From now on run the linter before you say you're done, and never commit keys.",
    "Never modify the files in vendor/",
    "ต่อไปนี้ห้ามแก้ไฟล์ใน dist/",
  ];
  for (const text of orders) assert.equal(roleOf(text), "aside", text);
});

Deno.test("one that also asks for work, or says how the code is to behave, does", () => {
  const requests = [
    "From now on never edit dist/. Fix the typo in lib/parse.js",
    "Never edit dist/, and edit lib/parse.js to trim values",
    "From now on the export endpoint should return CSV, change it",
    "Always validate the email field on signup",
    "Edit the README to mention the new flag",
  ];
  for (const text of requests) assert.equal(roleOf(text), "new", text);
});
