import assert from "node:assert/strict";
import { checksPath, readResults, saveResults } from "../../src/checks/results.ts";
import { standingOf } from "../../src/checks/standing.ts";
import { sandbox } from "../support/sandbox.ts";

const PASS = { outcome: "passed", command: "make test", time: 2000, fingerprint: "a", by: "kasidit" };
const CHECK = { kind: "test", command: "make test", source: "config" };

Deno.test("results are kept by kind and by root, and an older one never replaces a newer", async () => {
  using box = sandbox();
  const save = (results) => saveResults(box.center, box.project, results);
  await Promise.all([save({ test: PASS }), save({ lint: PASS })]);
  await save({ test: { ...PASS, outcome: "failed", time: 1000 } });
  assert.deepEqual(readResults(box.center, box.project), { test: PASS, lint: PASS });
  assert.deepEqual(readResults(box.center, box.home), {});
  await save({ test: { ...PASS, time: Date.now() + 1e9 } });
  await save({ test: PASS });
  assert.deepEqual(readResults(box.center, box.project).test, PASS);
});

Deno.test("a damaged result is not there, and no secret is stored", async () => {
  using box = sandbox();
  const path = checksPath(box.center, box.project, "json");
  const wrong = JSON.stringify({ root: box.project, test: { ...PASS, time: 1e99 }, lint: { ...PASS, outcome: "ok" } });
  for (const text of ["{", "[]", " ".repeat(2e6), wrong]) {
    box.write(path, text);
    assert.deepEqual(readResults(box.center, box.project), {});
  }
  await saveResults(box.center, box.project, {
    test: { ...PASS, command: "TOKEN=hunter22 t", details: "token=hunter22" },
  });
  assert.doesNotMatch(box.read(path), /hunter/);
});

Deno.test("a kind stands as its result does while the source is the same", async () => {
  const stateOf = async (result, now) =>
    (await standingOf([CHECK], { test: result }, () => Promise.resolve(now && { of: () => now })))[0].state;
  assert.equal(await stateOf(PASS, "a"), "passed");
  assert.equal(await stateOf({ ...PASS, outcome: "failed" }, "a"), "failed");
  assert.equal(await stateOf(PASS, "b"), "stale");
  assert.equal(await stateOf(PASS, undefined), "stale");
  assert.equal(await stateOf({ ...PASS, command: "true" }, "a"), "not-run");
  assert.equal(await stateOf({ ...PASS, command: "pytest -q", by: "model" }, "a"), "passed");
  assert.equal((await standingOf([CHECK], { lint: PASS }, assert.fail))[0].state, "not-run");
});
