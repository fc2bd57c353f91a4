import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ROOT } from "../../scripts/process.ts";
import { addItem, removeItems } from "../../src/memory/edit.ts";
import { factStore, patternStore, readItems } from "../../src/memory/stores.ts";
import { describeStores, storeProblems, storeSummary } from "../../src/inventory/summary.ts";
import { sandbox } from "../support/sandbox.ts";
import { inCenter, jsonl, seed } from "./support.ts";

const FACTS = [{ fact: "ภาษี is 7%" }, { fact: "two", tag: "mine" }, { fact: "three" }];
const CLEAN = jsonl(FACTS);
const factsIn = (store) => readItems(store).map(({ fact }) => fact);

const SAVED_FORMS = {
  "a byte-order mark": `\ufeff${CLEAN}`,
  "CRLF": CLEAN.replaceAll("\n", "\r\n"),
  "blank lines": `\n${CLEAN.replaceAll("\n", "\n \n")}`,
  "no last newline": CLEAN.trimEnd(),
  "a torn last line": `${CLEAN}{"fact":"to`,
  "foreign lines": `[1]\n# note\n{\n${CLEAN}{"other":true}\n`,
  "jq's indented output": FACTS.map((fact) => `${JSON.stringify(fact, null, 2)}\n`).join(""),
};

for (const [form, text] of Object.entries(SAVED_FORMS)) {
  Deno.test(`a store with ${form} is read, added to and removed from`, async () => {
    using box = sandbox();
    const store = factStore(box.center);
    box.write(store.path, text);
    assert.equal(await addItem(store, { fact: "four" }), true);
    assert.deepEqual(factsIn(store), ["ภาษี is 7%", "two", "three", "four"]);
    assert.equal(await removeItems(store, ({ fact }) => fact === "two"), 1);
    assert.deepEqual(factsIn(store), ["ภาษี is 7%", "three", "four"]);
  });
}

Deno.test("a rewrite keeps the very bytes of every other line", async () => {
  using box = sandbox();
  const store = factStore(box.center);
  const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  const [before, after] = ['\xef\xbb\xbf{ "fact": "caf\xe9", "tag": 1.0 }\r\n\n', '{"fact":"torn \xe0\xb8'];
  box.write(store.path, bytes(`${before}{"fact":"gone"}\n${after}`));
  await removeItems(store, ({ fact }) => fact === "gone");
  assert.deepEqual(Deno.readFileSync(store.path), bytes(before + after));
});

Deno.test("a repeated fact is stored once in each project", async () => {
  using box = sandbox();
  const store = factStore(box.center);
  assert.equal(await addItem(store, { fact: "Billing runs on PHP", project: "/a" }), true);
  assert.equal(await addItem(store, { fact: "billing  runs on PHP.", project: "/a" }), false);
  assert.equal(await addItem(store, { fact: "Billing runs on PHP", project: "/b" }), true);
  assert.equal(readItems(store).length, 2);
});

Deno.test("a pattern replaces the one of its name in its project", async () => {
  using box = sandbox();
  const store = patternStore(box.center);
  await addItem(store, { name: "retry", note: "old", project: "/a" });
  await addItem(store, { name: "retry", note: "promoted" });
  await addItem(store, { name: "retry", note: "new", project: "/a" });
  assert.deepEqual(readItems(store).map(({ note }) => note), ["promoted", "new"]);
});

Deno.test("the summary counts what applies here and names what it cannot read", () => {
  using box = sandbox({ ".kasidit/rules.jsonl": '{"rule":"a"}\n\noops\n{"rul' });
  seed(box, "memory.jsonl", [{ fact: "a" }, { fact: "b", project: box.project }, { fact: "c", project: "/other" }]);
  Deno.mkdirSync(inCenter(box, "patterns.jsonl"));
  assert.deepEqual(describeStores(storeSummary(box)).split("\n"), [
    "stores: 0 missions, 2 facts, 0 patterns, 1 rule (1 more in other projects)",
    `  "${box.project}/.kasidit/rules.jsonl": skipped 2 unreadable lines, from line 3; each must be one JSON record in UTF-8, with "rule"`,
    `  cannot read "${box.center}/patterns.jsonl": not a regular file`,
  ]);
});

Deno.test("an unreadable finding, and a mission that lacks a field, are named with what they need", () => {
  using box = sandbox();
  box.write(`${box.center}/findings.jsonl`, '{"type":"stale"}\n{"type":\n');
  box.write(`${box.center}/route-memory.jsonl`, '{"kind":"fix-single","mode":"lite","outcome":"pass"}\n');
  const [, missions, findings] = describeStores(storeSummary(box)).split("\n");
  assert.match(missions, /route-memory.jsonl": skipped 1 unreadable line, from line 1; .*"mode_used"/);
  assert.match(findings, /findings.jsonl": skipped 1 unreadable line, from line 2; .*"type"$/);
});

Deno.test("a new fact is appended to the same file, and the other records are not parsed", async () => {
  using box = sandbox();
  const path = seed(box, "memory.jsonl", Array.from({ length: 1000 }, (_, n) => ({ fact: `label ${n} is A6` })));
  const [store, before, { ino }] = [factStore(box.center), box.read(path), Deno.statSync(path)];
  let parsed = 0;
  const counting = { ...store, parse: (entry) => (parsed++, store.parse(entry)) };
  assert.equal(await addItem(counting, { fact: "Label 500 is A6." }), false);
  assert.equal(await addItem(counting, { fact: "label 1000 is A6" }), true);
  assert.ok(parsed < 20, `${parsed} records were parsed`);
  assert.deepEqual([box.read(path), Deno.statSync(path).ino], [`${before}{"fact":"label 1000 is A6"}\n`, ino]);
});

Deno.test("a repeat is found however its line is written", async () => {
  using box = sandbox();
  const store = factStore(box.center);
  const escaped = (text) => text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const writers = [
    JSON.stringify,
    (record) => escaped(JSON.stringify(record)),
    (record) => JSON.stringify(record, null, 2),
  ];
  const pieces = fc.constantFrom(...'aZ7 \t\n."\\/(*$éÉİßภ่😀\u00a0\u3000\u0001', "e\u0301");
  const facts = fc.array(pieces, { maxLength: 12 }).map((parts) => `x${parts.join("")}`);
  await fc.assert(
    fc.asyncProperty(facts, fc.constantFrom(...writers), async (fact, write) => {
      box.write(store.path, `{"fact":"other"}\n${write({ fact })}\n`);
      return !await addItem(store, { fact });
    }),
    { seed: 14, numRuns: 300 },
  );
});

Deno.test("a process that is killed while it replaces a pattern leaves one version", async () => {
  using box = sandbox();
  const store = patternStore(box.center);
  for (const delay of [0, 3, 7, 12]) {
    const args = ["run", "-A", "tests/memory/replacer.ts", box.center];
    const child = new Deno.Command(Deno.execPath(), { args, cwd: ROOT, stdout: "piped" }).spawn();
    const output = child.stdout.getReader();
    await output.read();
    await new Promise((resolve) => setTimeout(resolve, delay));
    child.kill("SIGKILL");
    await Promise.all([child.status, output.cancel()]);
    assert.deepEqual(box.records(store.path).map(({ name }) => name), ["retry"]);
  }
});

Deno.test("a store with CR-only line ends or in another encoding is named with the cause, and keeps its bytes", async () => {
  using box = sandbox();
  const utf16 = (text) => new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer);
  const thai874 = (text) =>
    Uint8Array.from(text, (unit) => unit > "~" ? unit.charCodeAt(0) - 0xd60 : unit.charCodeAt(0));
  for (
    const [name, content, cause] of [
      ["memory.jsonl", CLEAN.replaceAll("\n", "\r"), "its lines end in CR alone"],
      ["route-memory.jsonl", "{}\r{}\r", "its lines end in CR alone"],
      ["rules.md", "# Rules\r- ask first\r", "its lines end in CR alone"],
      ["memory.jsonl", utf16(CLEAN), "it is not UTF-8 text"],
      ["memory.jsonl", thai874(CLEAN), "it is not UTF-8 text"],
      ["rules.md", utf16("ask first\r\n"), "it is not UTF-8 text"],
      ["rules.md", thai874("ถามก่อน\n"), "it is not UTF-8 text"],
    ]
  ) {
    const path = box.write(inCenter(box, name), content);
    const bytes = Deno.readFileSync(path);
    assert.match(storeProblems(storeSummary(box)).join(), new RegExp(`center/${name}"(?:, line 1)?: ${cause}`));
    if (name === "memory.jsonl") await addItem(factStore(box.center), { fact: "four" });
    assert.deepEqual(Deno.readFileSync(path).subarray(0, bytes.length), bytes);
    Deno.removeSync(path);
  }
});
