import assert from "node:assert/strict";
import { extraCost, simulateLearning } from "../../bench/learning.ts";
import { errorRates } from "../../bench/learning_outcomes.ts";
import { versionOf, writeCache } from "../../src/memory/cache.ts";
import { adviseLevel } from "../../src/history/history.ts";
import { saveRoute } from "../../src/history/routes.ts";
import { sandbox } from "../support/sandbox.ts";
import { inCenter, jsonl, missions, seed } from "./support.ts";

const STORE = "route-memory.jsonl";
const FIX = { work: "fix", scope: "single", level: "lite" };
const REFACTOR = { work: "refactor", scope: "multi", level: "full" };
const AUDIT = { work: "security", scope: "multi", level: "ultra" };
const STEADY = "P".repeat(50);

async function adviceFor(request, ...records) {
  using box = sandbox();
  seed(box, STORE, records.flat());
  return await adviseLevel(box.center, request);
}

const CASES = [
  ["two failures prove nothing", FIX, { lite: "ff" }, "lite"],
  ["two passes prove nothing", REFACTOR, { lite: "pp" }, "full"],
  ["passes at the classifier's level leave lite alone", FIX, { lite: "ppppp" }, "lite"],
  ["passes at the classifier's level leave full alone", REFACTOR, { full: "ppppp" }, "full"],
  ["an odd failure changes nothing", FIX, { lite: "ppfpp" }, "lite"],
  ["three failures at lite move up", FIX, { lite: "fff" }, "full"],
  ["three straight failures outweigh a good past", FIX, { lite: "PPPPPPPPPPPPFFF" }, "full"],
  ["failing every other time moves up", FIX, { lite: "FPFPFPFP" }, "full"],
  ["partial outcomes are not passes", FIX, { lite: "hhhhhh" }, "full"],
  ["three failures at full recommend ultra", REFACTOR, { full: "fff" }, "ultra"],
  ["failures at both levels recommend ultra", FIX, { lite: "fff", full: "fff" }, "ultra"],
  ["ultra is recommended where it clearly does better", REFACTOR, { full: "PFPFPFPF", ultra: "PPPPPPPP" }, "ultra"],
  ["passes at lite move a heavy kind down", REFACTOR, { lite: "ppppp" }, "lite"],
  ["passes at lite outrank failures at full", REFACTOR, { full: "fff", lite: "ppppp" }, "lite"],
  ["one lucky pass does not beat a long record", REFACTOR, { full: "pppfpppppppppfpppppp", lite: "p" }, "full"],
  ["a level that is far behind is not moved down to", REFACTOR, { lite: "pfppfppp", full: "p".repeat(10) }, "full"],
  ["passes at full do not raise a kind that never failed", FIX, { full: "ppppp" }, "lite"],
  ["the better pass rate wins", FIX, { lite: "PPFPF", full: "PPPPP" }, "full"],
  ["a small lead counts over many missions", FIX, { lite: "PPFPP".repeat(8), full: "P".repeat(40) }, "full"],
  ["a heavier level that does no better is dropped", FIX, { lite: "PFPFPFP", full: "PFPFPFP" }, "lite"],
  ["old failures fade", REFACTOR, { lite: "f".repeat(20) + "p".repeat(45) }, "lite"],
  ["passes at full skip ultra", AUDIT, { full: "ppppp" }, "full"],
  ["mixed results at full keep ultra", AUDIT, { full: "pfpfp" }, "ultra"],
  ["passes at lite never lower high-stakes work", AUDIT, { lite: "p".repeat(50) }, "ultra"],
  ["high-stakes work stops at full", AUDIT, { lite: "ppppp", full: "ppppppp" }, "full"],
  ["a migration never goes to lite", { ...REFACTOR, work: "migration" }, { full: "ppppppp", lite: "ppppp" }, "full"],
  ["checks, approvals and corrections move a kind down", REFACTOR, { lite: "PAR" }, "lite"],
  ["the model's own log lines do not", REFACTOR, { lite: "L".repeat(20) }, "full"],
  ["nor do commits", REFACTOR, { lite: "C".repeat(20) + "PP" }, "full"],
  ["untrusted passes do not water failures down", REFACTOR, { lite: "PFPP" + "L".repeat(8) }, "full"],
  ["log lines do not skip ultra", AUDIT, { full: "LLLLL" }, "ultra"],
  ["untrusted passes still keep a kind from moving up", FIX, { lite: "FLLFLLCCFCCL" }, "lite"],
  ["unchecked edits move nothing up", FIX, { lite: "UUUUUUF" }, "lite"],
  ["unchecked edits move nothing down", REFACTOR, { lite: "UUUUUU" }, "full"],
  ["three old failures do not outweigh a good past", FIX, { lite: "ppppppppppppfff" }, "lite"],
  ["six do", FIX, { lite: "p".repeat(30) + "ffffff" }, "full"],
  ["two old failures in five do not move a kind up", FIX, { lite: "ppfpf", full: "ppppp" }, "lite"],
  ["nor do they let it move down", REFACTOR, { lite: "ppfpf" }, "full"],
  ["lite is not tried early", REFACTOR, { full: "P".repeat(49) }, "full"],
  ["lite is tried after fifty missions at full", REFACTOR, { full: STEADY }, "lite"],
  ["a trial goes on while it passes", REFACTOR, { full: STEADY, lite: "PCP" }, "lite"],
  ["a trial ends at its first failure", REFACTOR, { full: STEADY, lite: "PPF" }, "full"],
  ["a trial ends where nothing proves it", REFACTOR, { full: STEADY, lite: "LUC" }, "full"],
  ["a failed trial is not soon repeated", REFACTOR, { lite: "F", full: STEADY.repeat(3) }, "full"],
  ["a failed trial is repeated in the end", REFACTOR, { lite: "F", full: STEADY.repeat(4) }, "lite"],
  ["a declined trial is over", REFACTOR, { full: STEADY + "P" }, "full"],
  ["nothing is tried where full is unsteady", REFACTOR, { full: "PPFPP".repeat(10) }, "full"],
  ["nothing is tried on untrusted passes", REFACTOR, { full: "PCLCP".repeat(10) }, "full"],
  ["nothing is tried on project-wide work", { ...REFACTOR, scope: "project-wide" }, { full: STEADY }, "full"],
];

for (const [name, request, byLevel, expected] of CASES) {
  Deno.test(name, async () => {
    const kind = `${request.work}-${request.scope}`;
    const advice = await adviceFor(
      request,
      ...Object.entries(byLevel).map(([level, run]) => missions(kind, level, run)),
    );
    assert.equal(advice.level, expected);
    assert.equal(advice.note !== undefined, expected !== request.level, "a note comes with a change, and only then");
  });
}

Deno.test("the tag and the note give the evidence", async () => {
  assert.deepEqual(await adviceFor(FIX), { level: "lite", tag: "[unsure, low-history]" });
  const records = [missions("fix-single", "lite", "ppp"), missions("fix-single", "lite", "fp", { turns: 3 })];
  assert.equal((await adviceFor(FIX, ...records)).tag, "history=4/5 avg_turns=2.4");
  assert.deepEqual(await adviceFor(AUDIT, missions("security-multi", "full", "ppppp", {})), {
    level: "full",
    tag: "history=5/5",
    note: "[kasidit] history: full succeeded 5/5 for this kind. Skipping ultra.",
  });
});

Deno.test("between equal pass rates the fewer turns win, then the fewer tokens", async () => {
  const levelFor = async (lite, full) =>
    (await adviceFor(FIX, missions("fix-single", "lite", "ppppp", lite), missions("fix-single", "full", "ppppp", full)))
      .level;
  assert.equal(await levelFor({ turns: 5, tokens: 100 }, { turns: 2, tokens: 900 }), "full");
  assert.equal(await levelFor({ turns: 2, tokens: 900 }, { turns: 2, tokens: 100 }), "full");
  assert.equal(await levelFor({ turns: 2, tokens: 100 }, { turns: 2, tokens: 900 }), "lite");
});

Deno.test("other stacks count only while the stack's own records are too few", async () => {
  const [php, others] = [{ ...FIX, stack: "php" }, missions("fix-single-go", "lite", "ffff")];
  assert.equal((await adviceFor(php, others)).level, "full");
  assert.equal(
    (await adviceFor(php, others, missions("fix-single-php", "lite", "ppp"))).tag,
    "history=3/3 avg_turns=2.0",
  );
  assert.equal((await adviceFor({ ...php, scope: "multi" }, others)).tag, "[unsure, low-history]");
});

Deno.test("a saved mission is counted without reading the store again", async () => {
  using box = sandbox();
  const path = seed(box, STORE, missions("fix-single", "lite", "ppp"));
  await adviseLevel(box.center, FIX);
  const cache = inCenter(box, "cache/tallies");
  // A count that only the cache knows shows which of the two was read.
  box.write(cache, box.read(cache).replace('"total":3', '"total":8'));
  await saveRoute(box.center, missions("fix-single", "lite", "p")[0]);
  assert.match((await adviseLevel(box.center, FIX)).tag, /^history=4\/9 /);
  assert.equal(box.records(path).length, 4);
});

Deno.test("an outside edit is seen at once, even of the same size or before a save", async () => {
  using box = sandbox();
  const path = seed(box, STORE, missions("fix-single", "lite", "ppp"));
  Deno.utimeSync(path, 1000, 1000);
  assert.equal((await adviseLevel(box.center, FIX)).level, "lite");
  seed(box, STORE, missions("fix-single", "lite", "fff"));
  assert.equal((await adviseLevel(box.center, FIX)).level, "full");
  box.write(path, jsonl(missions("fix-single", "lite", "pp")), { append: true });
  await saveRoute(box.center, missions("fix-single", "lite", "p")[0]);
  assert.match((await adviseLevel(box.center, FIX)).tag, /^history=3\/6 /);
  Deno.removeSync(path);
  assert.equal((await adviseLevel(box.center, FIX)).tag, "[unsure, low-history]");
});

Deno.test("a damaged cache is rebuilt", async () => {
  using box = sandbox();
  seed(box, STORE, missions("fix-single", "lite", "fff"));
  const advice = await adviseLevel(box.center, FIX);
  const cache = inCenter(box, "cache/tallies");
  for (const damaged of ["", box.read(cache).slice(0, -9), box.read(cache).replace('"kinds"', "\0".repeat(7))]) {
    box.write(cache, damaged);
    assert.deepEqual(await adviseLevel(box.center, FIX), advice);
  }
});

Deno.test("passes on work that the classifier called routine do not lower heavy work of the same kind", async () => {
  const atLite = (letters, fields) =>
    missions("refactor-multi", "lite", letters, { escalated_from: "router", ...fields });
  assert.deepEqual(await adviceFor(REFACTOR, atLite("PPPPP")), { level: "full", tag: "history=5/5" });
  assert.equal((await adviceFor(REFACTOR, atLite("ppppp"))).level, "full");
  const onHeavyWork = atLite("PPP", { suggested: "full" });
  assert.equal(
    (await adviceFor(REFACTOR, atLite("PPPPP"), onHeavyWork)).note,
    "[kasidit] history: lite succeeded 3/3 for this kind. Using lite.",
  );
  assert.equal((await adviceFor(REFACTOR, onHeavyWork, atLite("FFF"))).level, "full");
  assert.equal((await adviceFor({ ...REFACTOR, level: "lite" }, atLite("FFF"))).level, "full");
});

Deno.test("passes of unknown scope count for project-wide work, and do not lower it", async () => {
  const [wide, old] = [{ ...REFACTOR, scope: "project-wide" }, missions("refactor-rename", "router", "ppppp", {})];
  assert.equal((await adviceFor(REFACTOR, old)).level, "lite");
  assert.deepEqual(await adviceFor(wide, old), { level: "full", tag: "history=5/5" });
  assert.equal((await adviceFor(wide, missions("refactor-project-wide", "lite", "PPP"))).level, "lite");
});

Deno.test("the cache of release 1.0 is rebuilt, not read", async () => {
  using box = sandbox();
  const path = seed(box, STORE, missions("fix-single", "lite", "ppppppppppppfff"));
  const lite = {
    total: 15,
    passed: 12,
    weight: 12.2,
    merit: 9.3,
    newest: 15,
    failuresInARow: 3,
    turns: 0,
    withTurns: 0,
  };
  const old = JSON.stringify({ missions: 15, kinds: { "fix-single": { lite } } });
  writeCache(box.center, "tallies", versionOf(Deno.statSync(path)), new TextEncoder().encode(old));
  assert.deepEqual(await adviseLevel(box.center, FIX), { level: "lite", tag: "history=12/15 avg_turns=2.0" });
});

Deno.test("with faulty outcomes, history pays where the classifier errs, and costs about 1% where not", () => {
  const options = { users: 150 };
  const erring = simulateLearning("wrong on a third of the kinds", options);
  assert.ok(extraCost(erring) <= -0.04 && erring.kasidit <= erring.raisingOnly);
  const right = simulateLearning("always right", options);
  assert.ok(extraCost(right) <= 0.0125);
});

Deno.test("the simulation's records are wrong as often as it is told", () => {
  // Of 1,000 records 100 say fail, 20 of them wrongly, and 45 of the 900 passes are wrong: 875 missions really passed.
  const { blamed, missed } = errorRates({ passRate: 0.9, wrongFails: 0.2, wrongPasses: 0.05 });
  assert.deepEqual(
    [blamed, missed].map((rate) => rate.toFixed(4)),
    [20 / 875, 45 / 125].map((rate) => rate.toFixed(4)),
  );
});

Deno.test("a good record that is left for its latest failures says so", async () => {
  const { note } = await adviceFor(FIX, missions("fix-single", "lite", `${"P".repeat(50)}FFF`));
  assert.equal(note, "[kasidit] history: lite succeeded 50/53 for this kind, but failed the last 3. Using full.");
});
