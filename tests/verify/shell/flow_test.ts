import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checks, sample } from "./samples.ts";

const TOOLS = ["pytest", "tsc", "eslint", "mypy"];

const call = fc.record({
  passes: fc.boolean(),
  pipe: fc.constantFrom("", "", " | tail -30", " 2>&1 | head -30", " >/dev/null", " | grep error"),
  after: fc.constantFrom("", "", " && echo good", " || echo bad", '; echo "exit $?"', " || true", "; echo ---"),
  grouped: fc.boolean(),
  join: fc.constantFrom(" && ", " && ", "; ", " || "),
});

Deno.test({
  name: "no outcome disagrees with what bash really ran",
  ignore: Deno.build.os === "windows",
  async fn() {
    const lines = fc.tuple(
      fc.constantFrom("", "", "set -o pipefail; "),
      fc.array(call, { minLength: 1, maxLength: 4 }),
    );
    let judged = 0;
    const property = fc.asyncProperty(lines, async ([prelude, calls]) => {
      const env: Record<string, string> = { PATH: "/usr/bin:/bin" };
      let [command, stubs] = [prelude, ""];
      for (const [at, { passes, pipe, after, grouped, join }] of calls.entries()) {
        const tool = TOOLS[at]!;
        const text = tool + pipe + after.replace(/good|bad|exit/, `$&${at}`);
        command += (at > 0 ? join : "") + (grouped ? `(${text})` : text);
        env[tool] = sample(`${tool}.${passes ? "passed" : "failed"}`).output;
        stubs += `${tool}() { echo ${tool} >&3; printf %s "$${tool}"; return ${passes ? 0 : 1}; }\n`;
      }
      const args = ["-c", `exec 3>&2 2>&1\n${stubs}${command}`];
      const { stdout, stderr, success } = new Deno.Command("/bin/bash", { args, env, clearEnv: true }).outputSync();
      const [output, ran] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
      const found = await checks(command, output, success ? "ok" : "failed");
      for (const [at, { passes }] of calls.entries()) {
        const outcome = found.find((check) => check.command === TOOLS[at])?.outcome;
        const truth = ran!.includes(TOOLS[at]!) ? (passes ? "passed" : "failed") : undefined;
        if (outcome === "unknown") continue;
        assert.equal(outcome, truth, `${TOOLS[at]} in: ${command}`);
        judged++;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
    assert.ok(judged > 200);
  },
});
