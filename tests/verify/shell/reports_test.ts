import assert from "node:assert/strict";
import { checks, outcomes, samples, tail } from "./samples.ts";

/** A task may hold several checks, and fails if one does. */
async function outcomeOf(...run: Parameters<typeof checks>) {
  const found = await checks(...run);
  return (found.find(({ outcome }) => outcome === "failed") ?? found[0])?.outcome;
}

for (const { name, outcome, command, ok, output } of samples()) {
  Deno.test(`the recorded run ${name} is judged as it ended`, async () => {
    assert.equal(await outcomeOf(command, output, ok ? "ok" : "failed"), outcome, "with its exit status");
    assert.equal(await outcomeOf(`${command} 2>&1 | tail -200`, output), outcome, "with the status hidden by a pipe");
    assert.equal(await outcomeOf(`${command} 2>&1 | cat`, output.replaceAll("\n", "\r\n")), outcome, "with CRLF");
    assert.equal(await outcomeOf(`${command} >log 2>&1; cat log`, output), outcome, "through a log file");
  });
}

Deno.test("a pass cut by tail or head is never a finding", async () => {
  for (const { name, command, output } of samples().filter(({ outcome }) => outcome === "passed")) {
    for (const count of [1, 2, 3, 5, 10, 20]) {
      const head = output.split("\n").slice(0, count).join("\n");
      for (const [filter, shown] of [["tail", tail(output, count)], ["head", head]]) {
        const outcome = await outcomeOf(`${command} 2>&1 | ${filter} -${count}`, shown) ?? "unknown";
        assert.ok(outcome === "passed" || outcome === "unknown", `${name} through ${filter} -${count}: ${outcome}`);
      }
    }
  }
});

Deno.test("a failure is no pass through tail -5, and is recognised through tail -30", async () => {
  for (const { name, command, output } of samples().filter(({ outcome }) => outcome === "failed")) {
    assert.notEqual(await outcomeOf(`${command} 2>&1 | tail -5`, tail(output, 5)), "passed", name);
    assert.equal(await outcomeOf(`${command} 2>&1 | tail -30`, tail(output, 30)), "failed", name);
  }
});

Deno.test("any test runner's summary is recognised behind npm test and an unknown script", async () => {
  const testRuns = [];
  for (
    const run of samples().filter(({ name, output }) =>
      output !== "" && !/missing|\.build|\.types|^gradle|^maven/.test(name)
    )
  ) {
    if ((await checks(run.command))[0]?.kinds[0] === "test") testRuns.push(run);
  }
  assert.ok(testRuns.length > 50);
  for (const { name, outcome, output } of testRuns) {
    assert.equal(await outcomeOf("npm test 2>&1 | tail -200", output), outcome, name);
    assert.equal(await outcomeOf("./ci.sh 2>&1 | tail -200", output), outcome, name);
  }
});

// These tools are not among the recorded runs. The lines follow their output as other projects quote it.
Deno.test("the summaries of Pest, artisan, PHPStan and dotnet test are recognised", async () => {
  const cases: [string, string, string][] = [
    ["vendor/bin/pest", "  Tests:    1 failed, 1 passed (2 assertions)", "test failed"],
    ["php artisan test", "  Tests:    2 passed (2 assertions)", "test passed"],
    ["vendor/bin/phpstan analyse", " [ERROR] Found 1 error", "types failed"],
    ["vendor/bin/phpstan analyse", " [OK] No errors", "types passed"],
    ["dotnet test", "Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3", "test passed"],
    ["dotnet test", "Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3", "test failed"],
  ];
  for (const [command, output, expected] of cases) {
    assert.equal((await outcomes(`${command} | tail`, output))[0], expected);
  }
});
