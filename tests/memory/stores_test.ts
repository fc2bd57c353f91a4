import assert from "node:assert/strict";
import { addItem, factStore, patternStore, readItems, removeItems } from "../../src/memory/stores.ts";
import { describeStores, storeSummary } from "../../src/inventory/summary.ts";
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
