// `fixtures/stored/` holds files in the form that each release wrote. Add a folder for a new form; never edit one.
import assert from "node:assert/strict";
import { ROOT } from "../../scripts/process.ts";
import { readFindings } from "../../src/memory/findings.ts";
import { adviseLevel } from "../../src/history/history.ts";
import { storeSummary } from "../../src/inventory/summary.ts";
import { readConfig } from "../../src/mode/config.ts";
import { listFolder } from "../../src/store/files.ts";
import { sandbox } from "../support/sandbox.ts";
import { recalled, standingRules } from "./support.ts";

const STORED = `${ROOT}/tests/fixtures/stored`;

function restored(release) {
  const box = sandbox();
  for (const [folder, target] of [["center", box.center], ["project", ".kasidit"]]) {
    for (const { name } of listFolder(`${STORED}/${release}/${folder}`)) {
      const text = Deno.readTextFileSync(`${STORED}/${release}/${folder}/${name}`);
      box.write(`${target}/${name}`, text.replaceAll("/home/user/shop", box.project));
    }
  }
  return box;
}

for (const { name: release } of listFolder(STORED)) {
  Deno.test(`the files of ${release} are read whole, route and are recalled`, async () => {
    using box = restored(release);
    const { unreadable, errors } = storeSummary(box);
    assert.deepEqual([unreadable, errors], [[], []]);
    assert.deepEqual(await readConfig(box, "global"), { config: { mode: "router" }, problems: [] });
    const advice = async (work, scope, level) => {
      const advised = await adviseLevel(box.center, { work, scope, stack: "php", level });
      return `${advised.level} ${advised.tag}`;
    };
    assert.equal(await advice("fix", "single", "lite"), "full history=0/3 avg_turns=4.0");
    assert.equal(await advice("security", "multi", "ultra"), "full history=3/3 avg_turns=4.0");
    assert.match(await recalled(box, "fix billing"), /PHP 7.4[^]*outbound calls/);
    assert.match(await standingRules(box), /addresses[^]*tests twice/);
  });
}

Deno.test("the Python plugin's rules.md is read line by line", async () => {
  using box = restored("python-plugin");
  assert.match(await standingRules(box), /^- Show the lock file diff before any upgrade$/m);
});

Deno.test("the findings of 1.0 are read", () => {
  using box = restored("1.0");
  assert.deepEqual(readFindings(box.center), [{ ts: "2026-12-25T12:00:00Z", type: "stale" }]);
});
