import assert from "node:assert/strict";
import * as fc from "fast-check";
import { REGISTRATIONS } from "../../../src/host/claude/registration.ts";
import { parseSettings } from "../../../src/host/setup/file.ts";
import { isKasiditHook } from "../../../src/host/setup/commands.ts";
import { setup } from "../../../src/host/claude/setup.ts";
import { entriesOf, kasiditEntries } from "../../../src/host/setup/entries.ts";
import { backupPath } from "../../../src/install/receipt.ts";
import { planRestore } from "../../../src/install/restore.ts";
import { sandbox } from "../../support/sandbox.ts";
import { assertRegistered, OTHER } from "../../install/setup.ts";

const target = { executable: "/home/a/.local/bin/kasidit", scope: "user", places: { home: "/home/a", base: "/c" } };
const valuesOf = (content) => JSON.parse(JSON.stringify(parseSettings("settings.json", content).values));
const othersIn = (content) =>
  entriesOf(content).filter(({ value }) => !isKasiditHook(value)).map((e) => JSON.stringify([e.event, e.value]));

const word = fc.stringMatching(/^[a-z/ "\\ก{,\]]{0,8}$/);
const group = fc.record({
  matcher: word,
  hooks: fc.array(fc.record({ type: fc.constant("command"), command: word }), { maxLength: 2 }),
}, { requiredKeys: ["hooks"] });
const event = fc.constantFrom("Notification", ...REGISTRATIONS.map(({ event }) => event));
const values = fc.record({
  model: word,
  hooks: fc.dictionary(event, fc.array(group, { maxLength: 2 }), { maxKeys: 4 }),
  statusLine: fc.constant({ type: "command", command: "my-line" }),
  env: fc.dictionary(fc.constantFrom("A", "hooks"), word),
}, { requiredKeys: [] });
const gap = fc.constantFrom("", "", "", " ", "\n", "\n\t", " \r\n  ", "\n\n", " // a, }\n", '/* "b" */');

const layout = fc.tuple(fc.array(gap, { minLength: 1, maxLength: 11 }), fc.array(fc.boolean(), { minLength: 1 }));

function* cycle(items) {
  while (true) yield* items;
}

/** JSON with any white space and comments between its tokens, and trailing commas. */
function scatter(value, gaps, commas) {
  const next = () => gaps.next().value;
  if (typeof value !== "object") return next() + JSON.stringify(value) + next();
  const isList = Array.isArray(value);
  const members = Object.entries(value).map(([key, item]) =>
    (isList ? "" : `${next()}"${key}":`) + scatter(item, gaps, commas)
  );
  const body = members.join(",") + (members.length > 0 && commas.next().value ? "," : "") + next();
  return next() + (isList ? `[${body}]` : `{${body}}`) + next();
}

const tidy = fc.tuple(values, fc.constantFrom("", "  ", "    ", "\t"), fc.constantFrom("\n", "\r\n"), fc.boolean())
  .map(([value, indent, eol, ends]) =>
    (JSON.stringify(value, null, indent) + (ends ? "\n" : "")).replaceAll("\n", eol)
  );
const untidy = fc.tuple(values, layout).map(([value, choices]) => scatter(value, ...choices.map(cycle)));
const file = fc.tuple(fc.constantFrom("", "", "\ufeff"), fc.oneof(tidy, untidy, gap)).map((parts) => parts.join(""));
const RUNS = { seed: 7, numRuns: 300 };

function uninstalled(box, original, current) {
  box.write(backupPath(box.claude, box.path("settings.json")), original);
  const installation = { ...target, project: box.project, existed: true, scripts: [] };
  return planRestore(box, setup, box.write("settings.json", current), installation).after;
}

Deno.test("install then uninstall gives back the bytes of any settings file", async () => {
  using box = sandbox();
  await fc.assert(
    fc.property(file, fc.boolean(), (original, statusLine) => {
      const installed = setup.withKasidit(original, { ...target, statusLine });
      assert.equal(uninstalled(box, original, installed), original);
    }),
    RUNS,
  );
});

Deno.test("install only inserts, keeps others' entries, and changes nothing the second time", async () => {
  await fc.assert(
    fc.property(file, (original) => {
      const installed = setup.withKasidit(original, target);
      assertRegistered(installed);
      assert.deepEqual(othersIn(installed), othersIn(original));
      assert.deepEqual({ ...valuesOf(installed), hooks: 0 }, { ...valuesOf(original), hooks: 0 });
      assert.equal(setup.withKasidit(installed, target), installed);
      const unmatched = [...installed].reduce((rest, character) => rest.slice(Number(rest[0] === character)), original);
      assert.equal(unmatched, "");
    }),
    RUNS,
  );
});

Deno.test("an edit made between install and uninstall stays, and only Kasidit's entries go", async () => {
  using box = sandbox();
  await fc.assert(
    fc.property(file, layout, (original, choices) => {
      const edited = { ...valuesOf(setup.withKasidit(original, { ...target, statusLine: true })), theme: "dark" };
      const result = uninstalled(box, original, scatter(edited, ...choices.map(cycle)));
      assert.deepEqual(valuesOf(result), { ...valuesOf(original), theme: "dark" });
    }),
    { ...RUNS, numRuns: 150 },
  );
});

Deno.test("a strict file stays strict, in its own indentation and line endings", () => {
  for (const [indent, eol] of [["  ", "\n"], ["\t", "\r\n"], ["    ", "\n"], ["", "\n"]]) {
    const format = (value) => `${JSON.stringify(value, null, indent)}\n`.replaceAll("\n", eol);
    const installed = setup.withKasidit(
      format({ hooks: { Stop: [{ hooks: [OTHER] }], SessionEnd: [] }, a: 1 }),
      target,
    );
    assert.equal(installed, format(JSON.parse(installed)));
  }
});

Deno.test("a comment stays on the line that it describes", () => {
  const original = '{\n  "model": "opus" // the big one\n}\n';
  const installed = setup.withKasidit(original, target);
  assert.ok(installed.startsWith('{\n  "model": "opus", // the big one\n  "hooks": {'));
  assert.equal(setup.withoutKasidit(installed), original);
});

Deno.test("another tool's hook in the same group as Kasidit's survives a move and a removal", () => {
  const settings = JSON.parse(setup.withKasidit(undefined, target));
  settings.hooks.Stop[0].hooks.push(OTHER);
  const moved = setup.withKasidit(JSON.stringify(settings), { ...target, executable: "/opt/kasidit" });
  assertRegistered(moved);
  assert.ok(kasiditEntries(moved).every(({ value }) => value.command === "/opt/kasidit"));
  assert.deepEqual(JSON.parse(setup.withoutKasidit(moved)), { hooks: { Stop: [{ hooks: [OTHER] }] } });
});

Deno.test("a timeout that the user tuned stays, and a duplicate or outdated entry goes", () => {
  const settings = JSON.parse(setup.withKasidit(undefined, target));
  settings.hooks.Stop[0].hooks[0].timeout = 5;
  const expected = JSON.stringify(settings);
  settings.hooks.Stop.push(settings.hooks.Stop[0], { hooks: [{ type: "command", command: "kasidit hook verify" }] });
  settings.hooks.PreCompact = settings.hooks.SessionEnd;
  assert.equal(setup.withKasidit(JSON.stringify(settings), target), expected);
});

Deno.test("of two hooks keys, the one that Claude Code reads gets the entries", () => {
  const installed = setup.withKasidit('{"hooks":{"Stop":[]},"hooks":{}}', target);
  assertRegistered(JSON.stringify(JSON.parse(installed)));
});
