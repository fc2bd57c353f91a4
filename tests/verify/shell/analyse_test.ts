import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checks, effects, outcomes, sample } from "./samples.ts";

const GREEN = sample("pytest.passed").output;
const RED = sample("pytest.failed").output;
const TYPE_ERROR = sample("tsc.failed").output;

function table(name: string, cases: [command: string, output: string, status: "ok" | "failed", expected: string][]) {
  Deno.test(name, async () => {
    for (const [command, output, status, expected] of cases) {
      assert.equal(
        (await outcomes(command, output, status)).join(", "),
        expected,
        `${command} → ${output.slice(0, 40)}`,
      );
    }
  });
}

table("silence is a pass only where an error would have shown", [
  ["tsc --noEmit | head", "", "ok", "types passed"],

  ["tsc --noEmit 2>&1 | grep error", "", "failed", "types passed"],
  [`tsc --noEmit | grep -c "error TS"`, "0\n", "failed", "types passed"],
  [`tsc --noEmit | grep -c "error TS"`, "3\n", "ok", "types failed"],
  ["tsc --noEmit | wc -l", "       0\n", "ok", "types passed"],
  ["tsc --noEmit | grep cart.ts", "", "failed", "types unknown"],
  ["tsc --noEmit >/dev/null; ls", "a.ts", "ok", "types unknown"],
  ["tsc --noEmit | tail -1", "  Types of property 'id' are incompatible.\n", "ok", "types unknown"],
  ["tsc --noEmit | head; pytest | tail -20", GREEN, "ok", "types passed, test passed"],
  ["pytest | grep FAILED", "", "failed", "test unknown"],
  ["pytest | grep -ci failed", "1\n", "ok", "test unknown"],
]);

table("an exit status that the line printed counts", [
  [`npm test >log 2>&1; echo $?`, "0\n", "ok", "test passed"],
  [`npm test >log 2>&1; echo "exit=$?"; tail -1 log`, "exit=1\nbye\n", "ok", "test failed"],
  [`npm test | tail -1; echo "exit $?"`, "bye\nexit 0\n", "ok", "test unknown"],
  ['npm test | tail -1; echo "exit ${PIPESTATUS[0]}"', "bye\nexit 1\n", "ok", "test failed"],
  ["npm test >/dev/null && echo GOOD || echo BAD", "GOOD\n", "ok", "test passed"],
  ["npm test >/dev/null && echo GOOD || echo BAD", "BAD\n", "ok", "test failed"],
  ["npm test >/dev/null || echo BAD", "", "ok", "test passed"],
  ["if npm test >log; then echo yes; else echo no; fi", "no\n", "ok", "test failed"],
  ["set -o pipefail; npm test | tail -1", "bye\n", "failed", "test failed"],
  ["set -e\nnpm test\nnpm run lint", "fine\n", "ok", "test passed, lint passed"],
  [`pytest | tail -30 && echo "all tests passed"`, `${RED}all tests passed\n`, "ok", "test failed"],
  [`npm test >/dev/null; echo "2 passed in 0.01s"`, "2 passed in 0.01s\n", "ok", "test unknown"],
  ["npm test || true", "bye\n", "ok", "test unknown"],
  ["! npm test", "bye\n", "ok", "test unknown"],
]);

table("a failure has one culprit, and what waited for it did not run", [
  ["tsc && pytest", TYPE_ERROR, "failed", "types failed"],
  ["tsc && pytest", RED, "failed", "types passed, test failed"],
  ["pytest && git commit -am x && git push", RED, "failed", "test failed"],
  ["pytest && git commit -am x", `${GREEN}boom\n`, "failed", "test passed, commit failed"],
  ["cd web && npm test", "bash: line 1: cd: web: No such file or directory\n", "failed", ""],
  ["cd web && npm test", "boom\n", "failed", "test failed"],
  ["npm install && npm test", "boom\n", "failed", "test unknown"],
  ["npm install && tsc | head", "", "failed", ""],
  ["npm install && tsc | head; ls", "", "ok", "types unknown"],
  ["pytest && grep -q x a.py", GREEN, "failed", "test passed"],
  ["pytest; cat gone", `${GREEN}cat: gone: No such file or directory\n`, "failed", "test passed"],
  ["pytest --cov", `${GREEN}Required test coverage not reached\n`, "failed", "test unknown"],
  ["pytest && (tsc; echo ---); echo ---", `${RED}---\n`, "ok", "test failed"],
  ["true || tsc && pytest", RED, "failed", "test failed"],
  ["pytest || npm test", GREEN, "ok", "test passed"],
  ["test -f a || { npm test && echo done; }", "", "ok", "test unknown"],
]);

table("output is credited to the run that printed it", [
  ["pytest a | tail -30; echo ---; pytest b | tail -30", `${GREEN}---\n${RED}`, "ok", "test passed, test failed"],
  ["pytest | tail -30; sed -i s/a/b/ a.py; pytest | tail -30", RED + GREEN, "ok", "test failed, test passed"],
  ["tsc | head; sed -i s/a/b/ a.ts; tsc | head", TYPE_ERROR, "ok", "types unknown, types unknown"],
  ["npm run lint | tail; npm test | tail -30", RED, "ok", "lint passed, test failed"],
  ["cat old.log; pytest", RED + GREEN, "ok", "test passed"],

  ["git commit -qm x; git status", sample("git_commit.failed").output, "ok", "commit passed"],
  ["git stash && pytest | tail -30; git stash pop", RED, "ok", ""],
  [`out=$(pytest 2>&1); echo "$out" | tail -30`, RED, "ok", "test failed"],
  ["npm test | tail", "web:test: Tests:       1 failed, 2 total\n", "ok", "test failed"],
  ["npm test | tail", "Bestanden: 3, Fehler: 0\n", "ok", "test unknown"],
  ["npm test | tail", "3 passed, 0 failed\n", "ok", "test passed"],
  ["npm test | tail", "Results: 3 passed, 1 failed\n", "ok", "test failed"],
]);

Deno.test("a run that was cut short or is still going proves nothing", async () => {
  assert.deepEqual(await outcomes("pytest", "collecting ...", "interrupted"), ["test timeout"]);
  assert.deepEqual(await outcomes("tsc | head", "", "interrupted"), ["types timeout"]);
  assert.deepEqual(await outcomes("tsc && pytest", "..", "interrupted"), ["types unknown", "test timeout"]);
  assert.deepEqual(await outcomes("timeout 5 pytest", "..", "failed"), ["test timeout"]);
  assert.deepEqual(await outcomes("timeout 5 pytest; echo $?", "..\n124\n"), ["test timeout"]);
  assert.deepEqual(await outcomes("timeout 5 pytest", RED, "failed"), ["test failed"]);
  assert.deepEqual(await outcomes("pytest", "", "background"), ["test unknown"]);
  assert.deepEqual(await outcomes("tsc > log &"), ["types unknown"]);
});

Deno.test("a commit message is text, whatever it holds", async () => {
  const command =
    `git add -A && git commit -m "$(cat <<'EOF'\nDon't run (npm test) > a.ts\nrm b.ts\nEOF\n)" && git -C . push`;
  assert.deepEqual((await effects(command)).map((effect) => effect.type === "check" && effect.kinds), [["commit"], [
    "push",
  ]]);
});

// gh needs GitHub, so these lines follow its output as other projects quote it.
table("CI counts by what it showed, not by how gh exited", [
  ["gh run watch 7", "Run CI (7) has already completed with 'success'\n", "ok", "test passed"],
  ["gh run watch 7", "Run CI (7) has already completed with 'failure'\n", "ok", "test failed"],
  ["gh run watch 7 --exit-status >/dev/null", "", "ok", "test passed"],
  ["gh run view 7", "* main CI · 7\n", "ok", "test unknown"],
  ["gh run view 7", "X main CI · 7\n✓ test in 9s (ID 1)\nX lint in 3s (ID 2)\n", "ok", "lint failed"],
  ["gh pr checks", "test\tpass\t9s\turl\ndeploy\tfail\t3s\turl\n", "failed", "test unknown"],
  ["gh pr checks", "lint\tpass\t9s\turl\ntest\tpending\t0\turl\n", "failed", "test unknown"],
  ["gh run list", "completed\tfailure\told\n", "ok", "test unknown"],
]);

Deno.test("a look at CI is marked remote", async () => {
  assert.equal((await checks("gh pr checks"))[0]?.remote, true);
  assert.equal((await checks("npm test"))[0]?.remote, undefined);
});

Deno.test("effects come in the order they happened", async () => {
  const types = (await effects("cat a.py; pytest -q; sed -i s/a/b/ a.py; ./ci.sh")).map(({ type }) => type);
  assert.deepEqual(types, ["read", "check", "edit", "script"]);
});

Deno.test("the summary at the end of a huge output is found", async () => {
  assert.deepEqual(await outcomes("pytest | cat", "noise\n".repeat(1_000_000) + RED), ["test failed"]);
});

Deno.test("a line past the limits could have run anything", async () => {
  for (const command of ["ls;".repeat(5000), "a".repeat(300_000)]) {
    assert.equal((await effects(command)).at(-1)?.type, "script");
  }
});

Deno.test("malformed shell never throws and yields only absolute paths", async () => {
  const pieces = [
    ..."()'\"`\\|&;<>$\n {}!#",
    "$(",
    "<<E",
    "&&",
    "||",
    "if ",
    "then ",
    "fi",
    "for a in b ",
    "do ",
    "done",
    "case ",
    "pytest ",
    "cat a ",
    "rm a",
    "sh -c ",
    "cd ",
    "echo $? ",
    "A=$A$A ",
    "git ",
    "docker compose ",
    "grep -n ",
  ];
  const line = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(
    line,
    fc.string(),
    async (command, output) =>
      (await effects(command, output, "failed")).every((effect) => !("path" in effect) || effect.path.startsWith("/")),
  );
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  for (const piece of pieces) assert.ok(Array.isArray(await effects(piece.repeat(20_000))), piece);
});
