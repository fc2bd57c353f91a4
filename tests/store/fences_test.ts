import assert from "node:assert/strict";
import { replaceCode } from "../../src/store/fences.ts";

const marked = (text, isTyped) => replaceCode(text, ({ isClosed }) => isClosed ? "CODE" : "OPEN", isTyped);

Deno.test("a block is fenced as Markdown has it, with either line end", () => {
  const cases = {
    "a\n```js\nb\n```\nc": "a\nCODE\nc",
    "````\n```\nb\n```\n````\nc": "CODE\nc",
    "~~~\n```\n~~~\nc": "CODE\nc",
    "1. ```sh\n   b\n   ```\nc": "CODE\nc",
    "```\nb\n```js\nc": "OPEN",
    "```a``` and\nb ``` c": "```a``` and\nb ``` c",
  };
  for (const [text, expected] of Object.entries(cases)) {
    for (const end of ["\n", "\r\n"]) assert.equal(marked(text.replaceAll("\n", end)), expected.replaceAll("\n", end));
  }
});

Deno.test("in a typed prompt a fence may stand anywhere, and the tildes of a traceback are none", () => {
  assert.equal(marked("fix ```a``` in ~~~^~~~ and ```b", true), "fix CODE in ~~~^~~~ and OPEN");
});
