import assert from "node:assert/strict";
import { stripVTControlCharacters } from "node:util";
import { basename, dirname } from "pathe";
import { GENERIC } from "../../../src/verify/tools/generic.ts";
import { TASK_RUNNERS, TOOLS } from "../../../src/verify/tools/lookup.ts";
import { checkedOut, filesIn } from "../../support/checkout.ts";
import { samples } from "./samples.ts";

/** Their patterns follow output that others quote. Record one, and take it off this list. */
const UNRECORDED = ["cypress", "phpstan", "rubocop", "svelteCheck", "ty"];

const records = [];
for (const { path } of filesIn("src/verify/tools").filter(({ path }) => !path.endsWith("/index.ts"))) {
  for (const [name, record] of Object.entries(await import(`../../../${path}`))) {
    if (Array.isArray(record.commands)) records.push({ path, name, record });
  }
}
const withOwnReport = records.filter(({ record }) => record.reports?.some((report) => report !== GENERIC));

Deno.test("every tool and task runner is in its index, and no two claim one command", () => {
  for (const { path, name, record } of records) {
    const peers = [TOOLS, TASK_RUNNERS].find((list) => list.includes(record));
    assert.ok(peers, `${name} is never used: add export * from "./${basename(path)}" to ${dirname(path)}/index.ts`);
    for (const command of record.commands) {
      const rivals = peers.filter((other) => other !== record && other.commands.includes(command));
      assert.ok(rivals.length === 0, `${path}: another record has "${command}" too; take it out of one`);
    }
  }
});

Deno.test("a tool whose output is read has a recorded failure", () => {
  const failures = samples().filter(({ outcome }) => outcome === "failed")
    .map(({ output }) =>
      stripVTControlCharacters(output).split("\n").map((line) => line.trim()).filter(Boolean).join("\n")
    );
  const isShown = ({ failed, suspect }) => failures.some((output) => failed?.test(output) || suspect?.test(output));
  const lacking = withOwnReport.filter(({ record }) => !record.reports.some(isShown)).map(({ name }) => name)
    .filter((name) => !UNRECORDED.includes(name));
  assert.ok(
    lacking.length === 0,
    `no recording matches \`failed\` of ${
      lacking.join(", ")
    }: save a real run as tests/fixtures/runners/NAME.failed.txt`,
  );
});

Deno.test("the manual names every tool whose output is read", () => {
  const manual = checkedOut("docs/runners.md").text.toLowerCase();
  const names = ({ path, record }) => [basename(path, ".ts"), ...record.commands, ...record.spoken];
  const isNamed = (name) => new RegExp(`^\\|.*\\b${name}\\b`, "m").test(manual);
  const lacking = withOwnReport.filter((tool) => !names(tool).some(isNamed));
  assert.ok(lacking.length === 0, `add ${lacking.map(({ name }) => name).join(", ")} to a table of docs/runners.md`);
});
