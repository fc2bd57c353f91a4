import assert from "node:assert/strict";
import { analyseRun } from "../../../src/verify/commands/analyse.ts";
import { checks, outcomes } from "./samples.ts";

const MIXED = "[kasidit-check] test passed, lint failed\n";
const [GREEN, RED] = ["[kasidit-check] test passed\n", "[kasidit-check] lint failed\n"];

Deno.test("a run of kasidit check is read from its summary alone", async () => {
  for (
    const [command, output, status, expected] of [
      [
        "kasidit check",
        `  | 3 failed\n  | [kasidit-check] lint passed\n${MIXED}`,
        "failed",
        "test passed, lint failed",
      ],
      ["'/home/a b/bin/kasidit' check 2>&1 | tail -1", MIXED, "ok", "test passed, lint failed"],
      ["kasidit check --json", `{\n  "summary": "${MIXED.trim()}"\n}\n`, "failed", "test passed, lint failed"],
      ["kasidit check > log; cat log", MIXED, "ok", "test passed, lint failed"],
      ["kasidit check test; kasidit check lint", GREEN + RED, "failed", "test passed, lint failed"],
      ["kasidit check lint && kasidit check test", RED, "failed", "lint failed"],
      ["kasidit check lint && git commit -m x", RED, "failed", "lint failed"],
      [
        "kasidit check",
        "[kasidit-check] test stale, lint timed-out, build not-run\n",
        "failed",
        "test unknown, lint timeout",
      ],
      ["kasidit check test >/dev/null; kasidit check lint", RED, "failed", "test unknown, lint unknown"],
      ["kasidit check --timeout 9 test | wc -l", "2\n", "ok", "test unknown"],
      ["kasidit check --list", "test  passed  make test  (config)\n", "ok", ""],
      ["kasidit check", 'kasidit: found no checks in "/shop".\n', "failed", ""],
      ["kasidit status", GREEN, "ok", ""],
    ]
  ) assert.equal((await outcomes(command, output, status)).join(", "), expected, command);
});

Deno.test("a hidden run may be of any kind, and is named alike under any path", async () => {
  const [{ kinds, outcome, command }] = await checks("~/.local/bin/kasidit check >/dev/null", "", "ok");
  assert.deepEqual([kinds, outcome, command], [["test", "lint", "types", "build"], "unknown", "kasidit check"]);
});

Deno.test("a kind's own line tells its result where `head` drops the summary", async () => {
  const run = {
    command: "kasidit check | head -1",
    output: "test: `make test` failed in 0.8 s with exit code 2",
    cwd: "/p",
  };
  const effects = await analyseRun({ ...run, status: "ok" }, { checks: {} });
  assert.deepEqual(effects.slice(-1).map(({ kinds, outcome }) => [kinds, outcome]), [[["test"], "failed"]]);
});
