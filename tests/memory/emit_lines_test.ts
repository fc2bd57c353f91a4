import assert from "node:assert/strict";
import * as fc from "fast-check";
import { emitLinesOf, fieldsOf } from "../../src/emit/lines.ts";

const LINE = '[kasidit-memory] fact="x"';
const SEEDED = { seed: 7, numRuns: 300 };

Deno.test("a line of the model's own counts", () => {
  const own = [
    LINE,
    `Done.\r\n${LINE}\r\n`,
    `- ${LINE}`,
    `  ${LINE}`,
    `\`\`\`\ncode\n\`\`\`\n${LINE}`,
    `\`\`\`a\`\`\`\n${LINE}`,
  ];
  for (const message of own) assert.deepEqual(emitLinesOf(message), [{ tag: "memory", body: 'fact="x"' }], message);
});

Deno.test("a line in code, in a quote or inside a sentence does not", () => {
  const shown = [
    `\`\`\`text\n${LINE}\n\`\`\``,
    `~~~\n\`\`\`\n${LINE}\n~~~`,
    `\`\`\`\`md\n\`\`\`\n${LINE}\n\`\`\`\n\`\`\`\``,
    `1. \`\`\`\n   ${LINE}\n   \`\`\``,
    `\`\`\`\nnever closed\n${LINE}`,
    `    ${LINE}`,
    `\t${LINE}`,
    `> ${LINE}`,
    `\`${LINE}\``,
    `"${LINE}"`,
    `The format is ${LINE}`,
  ];
  for (const message of shown) assert.deepEqual(emitLinesOf(message), [], message);
});

Deno.test("fields are read however the model quotes them", () => {
  const cases = {
    'name=retry file=src/net/retry.ts note="all calls"': { name: "retry", file: "src/net/retry.ts", note: "all calls" },
    'fact="say \\"hi\\" first"': { fact: 'say "hi" first' },
    'fact="needs "use strict" on top"': { fact: 'needs "use strict" on top' },
    "fact=“curly quotes”": { fact: "curly quotes" },
    "fact='it's quoted'": { fact: "it's quoted" },
    "fact=no quotes at all": { fact: "no quotes at all" },
    'fact="set mode=fast and name=x".': { fact: "set mode=fast and name=x" },
    'fact="C:\\new\\dir\\"': { fact: "C:\\new\\dir\\" },
    'Rule="b", Scope=global': { rule: "b", scope: "global" },
    "outcome=pass tokens=12": { outcome: "pass tokens=12" },
    'fact="cut off': {},
  };
  for (const [body, fields] of Object.entries(cases)) assert.deepEqual(fieldsOf(body), fields, body);
});

Deno.test("any escaped value comes back as it was", async () => {
  const piece = fc.constantFrom("a", "ภาษี", "😀", '"', "'", " ", "=", ",", " note=", '" name="', "[kasidit-log]", "`");
  const value = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join("").replace(/ +/g, " ").trim());
  await fc.assert(
    fc.property(value, value, (name, note) => {
      const [line] = emitLinesOf(`[kasidit-pattern] name=${JSON.stringify(name)} note=${JSON.stringify(note)}`);
      assert.deepEqual(fieldsOf(line.body), { name, note });
    }),
    SEEDED,
  );
});

Deno.test("in any mix of prose, fences and quotes, exactly the model's own lines count", async () => {
  const wrappers = [
    (line) => line,
    (line) => `\`\`\`\n${line}\n\`\`\``,
    (line) => `~~~~sh\n~~~\n\n${line}\n~~~~`,
    (line) => `> ${line}`,
    (line) => `see ${line}`,
  ];
  await fc.assert(
    fc.property(fc.array(fc.nat(wrappers.length - 1)), fc.constantFrom("\n", "\r\n"), (choices, newline) => {
      const message = choices.map((choice, at) => wrappers[choice](`[kasidit-memory] fact=${at}`)).join("\n");
      const own = choices.flatMap((choice, at) => choice === 0 ? `fact=${at}` : []);
      assert.deepEqual(emitLinesOf(message.replaceAll("\n", newline)).map(({ body }) => body), own);
    }),
    SEEDED,
  );
});
