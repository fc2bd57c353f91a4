import assert from "node:assert/strict";
import { readFindings, saveFindings } from "../../src/memory/findings.ts";
import { normalKind } from "../../src/history/kinds.ts";
import { correctLastRoute, readRoutes, saveRoute } from "../../src/history/routes.ts";
import { sandbox } from "../support/sandbox.ts";
import { inCenter, missions } from "./support.ts";

const STORE = "route-memory.jsonl";
const RECORD = {
  ts: "2026-04-23T21:45:00Z",
  kind: "security-multi-php",
  mode_used: "full",
  turns: 4,
  tokens: 18200,
  outcome: "pass",
  escalated_from: "router",
};

Deno.test("a mission is one line, for its owner alone", async () => {
  using box = sandbox();
  await saveRoute(box.center, RECORD);
  assert.equal(box.read(inCenter(box, STORE)), `${JSON.stringify(RECORD)}\n`);
  assert.equal(Deno.statSync(inCenter(box, STORE)).mode & 0o777, 0o600);
});

Deno.test("nothing but known words and numbers reaches the file", async () => {
  using box = sandbox();
  await saveRoute(box.center, { ...RECORD, kind: "security-multi-php-src/auth.php", prompt: "audit src/auth.php" });
  await assert.rejects(saveRoute(box.center, { ...RECORD, kind: "/etc/hosts" }), /kind, level or outcome is unknown/);
  assert.deepEqual(box.records(inCenter(box, STORE)), [RECORD]);
});

Deno.test("a mission that went on replaces one earlier line, not its twin", async () => {
  using box = sandbox();
  const [earlier] = missions("fix-single", "lite", "p", { turns: 1, tokens: 0 });
  await saveRoute(box.center, earlier);
  await saveRoute(box.center, earlier);
  await saveRoute(box.center, { ...earlier, turns: 3, outcome: "fail" }, earlier);
  assert.deepEqual(readRoutes(box.center).map(({ turns, outcome }) => [turns, outcome]), [[1, "pass"], [3, "fail"]]);
});

Deno.test("why is stored and read, and an unknown word is dropped", async () => {
  using box = sandbox();
  await saveRoute(box.center, { ...RECORD, why: "check" });
  await saveRoute(box.center, { ...RECORD, why: "src/auth.php broke" });
  assert.deepEqual(box.records(inCenter(box, STORE)), [{ ...RECORD, why: "check" }, RECORD]);
  assert.deepEqual(readRoutes(box.center).map(({ why }) => why), ["check", undefined]);
});

Deno.test("a correction changes the last mission's outcome and why, and nothing else", async () => {
  using box = sandbox();
  assert.equal(await correctLastRoute(box.center, "fail"), undefined);
  const [before, after] = [`\ufeff${JSON.stringify(RECORD)}\r\n\r\n`, '{"note":"ไม่ใช่ภารกิจ"}\r\n{"torn'];
  const last = { ...RECORD, kind: "bug-fix", mode_used: "router", why: "log", ticket: { id: "ก-7" } };
  const path = box.write(inCenter(box, STORE), `${before}${JSON.stringify(last, null, 2)}\n${after}`);
  assert.equal((await correctLastRoute(box.center, "fail")).outcome, "pass");
  const corrected = JSON.stringify({ ...last, outcome: "fail", why: "corrected" });
  assert.deepEqual(Deno.readFileSync(path), new TextEncoder().encode(`${before}${corrected}\n${after}`));
});

Deno.test("a corrected mission that goes on stays one record, corrected until there is other evidence", async () => {
  using box = sandbox();
  const stored = () => readRoutes(box.center).map(({ turns, outcome, why }) => [turns, outcome, why]);
  const first = { ...RECORD, why: "log" };
  await saveRoute(box.center, first);
  await correctLastRoute(box.center, "fail");
  await saveRoute(box.center, { ...first, turns: 5 }, first);
  assert.deepEqual(stored(), [[5, "fail", "corrected"]]);
  await saveRoute(box.center, { ...first, turns: 6, why: "approval" }, { ...first, turns: 5 });
  assert.deepEqual(stored(), [[6, "pass", "approval"]]);
});

Deno.test("the Python plugin's kinds are read as today's", () => {
  const kinds = {
    "bug-fix": "fix",
    "bug-fix-single-file": "fix-single",
    "fix-single-file": "fix-single",
    "security-audit": "security",
    "security-audit-php": "security-php",
    "audit": "security",
    "refactor-rename": "refactor",
    "ui": "ui",
    "ui-override": "ui",
    "Review-Project-Wide-Go": "review-project-wide-go",
    "constructor": "constructor",
  };
  for (const [stored, today] of Object.entries(kinds)) assert.equal(normalKind(stored), today);
});

Deno.test("a finding is stored as its time and type", async () => {
  using box = sandbox();
  await saveFindings(box.center, [], 0);
  assert.equal(box.exists(box.center), false);
  await saveFindings(box.center, ["stale", "downgraded"], 0, "claude");
  const ts = "1970-01-01T00:00:00Z";
  assert.deepEqual(readFindings(box.center), [{ ts, type: "stale" }, { ts, type: "downgraded" }]);
});
