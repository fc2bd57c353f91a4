import assert from "node:assert/strict";
import { memoryCommand } from "../../src/inventory/command.ts";
import { formatArchive, parseArchive } from "../../src/share/archive.ts";
import { exportCenter } from "../../src/share/export.ts";
import { importArchive } from "../../src/share/import.ts";
import { filesIn } from "../support/checkout.ts";
import { everythingIn, inCenter, missions, recalled, seed } from "../memory/support.ts";
import { sandbox } from "../support/sandbox.ts";
import { at, fact, git, learn, pattern } from "./support.ts";

const carry = (from, to) => importArchive(to, parseArchive(formatArchive(exportCenter(from)), "center.json"));
const NOTHING = { facts: 0, patterns: 0, rules: 0, missions: 0, findings: 0, pages: 0 };

async function withRemote(box, places, url) {
  Deno.mkdirSync(places.project, { recursive: true });
  await git(box, places, "init");
  await git(box, places, "remote", "add", "origin", url);
  return places;
}

Deno.test("a center arrives whole on another machine, at another path, and a second import adds nothing", async () => {
  using old = sandbox();
  using fresh = sandbox();
  await withRemote(old, old, "https://me:hunter2@git.example.com/acme/shop.git");
  await withRemote(fresh, fresh, "git@git.example.com:acme/shop");
  await learn(old, 1, fact("labels are A6"), pattern("label-retry", "wraps every call"));
  const rule = { rule: "the bundle is generated", never_edit: ["dist/**"], ticket: 7 };
  seed(old, "rules.jsonl", [rule]);
  seed(old, "route-memory.jsonl", missions("fix-single", "lite", "PPF"));
  seed(old, "findings.jsonl", [{ ts: "2026-03-01T00:00:00Z", type: "stale" }]);
  old.write(inCenter(old, "rules.md"), "# Mine\n- ask first\n");
  old.write(inCenter(old, "knowledge/db/vacuum.md"), "# Vacuum\nภาษี\n");
  old.write(inCenter(old, "logs/2026-03-01.jsonl"), '{"prompt":"private"}\n');

  const exported = await old.run(["memory", "export"]);
  assert.doesNotMatch(exported.stdout, /hunter2|private/);
  const file = fresh.write("../center.json", `\ufeff${exported.stdout.replaceAll("\n", "\r\n")}`);
  const imported = await fresh.run(["memory", "import", file]);
  assert.equal(imported.stdout, "imported 1 fact, 1 pattern, 2 rules, 3 missions, 1 finding, 1 page\n");
  assert.match(await recalled(fresh, "fix the labels"), /labels are A6 \(2026-03-01\)/);
  assert.deepEqual(fresh.records(inCenter(fresh, "rules.jsonl")), [rule]);
  assert.equal(fresh.read(inCenter(fresh, "knowledge/db/vacuum.md")), "# Vacuum\nภาษี\n");
  assert.equal(Deno.statSync(fresh.center).mode & 0o777, 0o700);

  assert.equal((await fresh.run(["memory", "import", file])).stdout, "nothing new to import\n");
  assert.deepEqual(await carry(fresh, old), { added: NOTHING, kept: [] });
});

Deno.test("a merge keeps the newer pattern, the order of missions, a correction and the user's own pages", async () => {
  using one = sandbox();
  using two = sandbox();
  const mission = (day, rest = {}) => ({
    ...missions("fix-single", "lite", "P")[0],
    ts: `2026-03-0${day}T00:00:00Z`,
    ...rest,
  });
  const dated = (name, day, note) => ({ ts: `2026-03-0${day}T00:00:00Z`, name, note });
  seed(one, "route-memory.jsonl", [mission(1, { outcome: "fail", why: "corrected" }), mission(2)]);
  seed(two, "route-memory.jsonl", [mission(1), mission(3)]);
  seed(one, "patterns.jsonl", [dated("a", 1, "old"), dated("b", 2, "new")]);
  seed(two, "patterns.jsonl", [dated("a", 2, "new"), dated("b", 1, "old")]);
  for (const [box, text] of [[one, "- ask first\n- lint last\n"], [two, "Ask first."]]) {
    for (const name of ["rules.md", "checklists/mine.md"]) box.write(inCenter(box, name), text);
  }
  assert.deepEqual(await carry(one, two), {
    added: { ...NOTHING, patterns: 1, rules: 1, missions: 2 },
    kept: ["checklists/mine.md"],
  });
  const history = two.records(inCenter(two, "route-memory.jsonl")).map(({ ts, outcome }) => `${ts[9]} ${outcome}`);
  assert.deepEqual(history, ["1 fail", "2 pass", "3 pass"]);
  assert.deepEqual(two.records(inCenter(two, "patterns.jsonl")).map(({ note }) => note), ["new", "new"]);
  assert.equal(two.read(inCenter(two, "rules.md")), "Ask first.\n- lint last\n");
});

Deno.test("a project with no remote is found under the new home, and not in another one at its path", async () => {
  using old = sandbox({ "../home/notes/x": "" });
  using fresh = sandbox({ "../home/notes/x": "" });
  await learn(at(old, "home/notes"), 1, fact("labels are A6"));
  await learn(await withRemote(old, at(old, "home/app"), "git@example.com:a/one"), 1, fact("labels are white"));
  const stranger = await withRemote(fresh, at(fresh, "home/app"), "git@example.com:a/two");
  const archive = exportCenter(old);
  Deno.removeSync(old.home, { recursive: true });
  await importArchive(fresh, archive);
  assert.match(await recalled(at(fresh, "home/notes"), "fix the labels"), /A6/);
  assert.equal(await recalled(stranger, "fix the labels"), "");
  assert.match(await recalled(await withRemote(fresh, fresh, "git@example.com:a/one"), "fix the labels"), /white/);
});

for (const release of ["1.0", "python-plugin"]) {
  Deno.test(`the stores of ${release} are exported and imported whole`, async () => {
    using old = sandbox();
    using fresh = sandbox();
    for (const { path, text } of filesIn(`tests/fixtures/stored/${release}/center`)) {
      old.write(inCenter(old, path.split("/").at(-1)), text);
    }
    await carry(old, fresh);
    const [before, after] = await Promise.all([old, fresh].map((box) => memoryCommand(box, ["list", "--all"])));
    assert.ok(before.data.length > 3);
    assert.deepEqual(after.data, before.data);
  });
}

Deno.test("a bad file changes nothing and says why", async () => {
  using box = sandbox();
  await learn(box, 1, fact("labels are A6"));
  const before = everythingIn(box.center);
  const good = (rest) => JSON.stringify({ kasidit_export: 1, facts: [{ fact: "new" }], ...rest });
  const page = (path) => good({ pages: [{ path, text: "" }] });
  for (
    const [text, cause] of [
      ["\n", /it is empty/],
      [good().slice(0, -3), /cut short or damaged/],
      ['{"fact":"a"}\n{"fact":"b"}\n', /not a file from/],
      ["[]", /not a file from/],
      [good({ kasidit_export: 2 }), /format 2.*kasidit update/],
      [good({ Rules: [] }), /"Rules" is unknown/],
      [good({ rules: {} }), /"rules" is not a list/],
      [good({ missions: [{ kind: "fix-single" }] }), /record 1 of "missions" needs "kind", "mode_used"/],
      [good({ patterns: [{ name: "a" }, { name: "b", project: 1 }] }), /record 2 of "patterns" has a "project"/],
      [good({ rules: [{ rule: "x".repeat(70_000) }] }), /longer than the limit/],
      ...["../a.md", "knowledge/../../a.md", "knowledge/..\\a.md", "/a.md", "config.json", "knowledge/a.sh"]
        .map((path) => [page(path), /record 1 of "pages"/]),
    ]
  ) assert.throws(() => parseArchive(text, "center.json"), cause);

  for (
    const [content, cause] of [[good({ findings: [3] }), /record 1 of "findings"/], [
      new Uint8Array([255, 254, 123, 0]),
      /not UTF-8/,
    ]]
  ) {
    const { code, stdout, stderr } = await box.run(["memory", "import", box.write("bad.json", content)]);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, cause);
  }
  assert.match((await box.run(["memory", "import", "none.json"])).stderr, /"none.json": no such file/);
  assert.equal((await box.run(["memory", "import"])).code, 2);
  assert.equal(everythingIn(box.center), before);
});

Deno.test("a rule that was typed by hand is exported in any letter case, and masked", () => {
  using box = sandbox();
  seed(box, "rules.jsonl", [{ Rule: "no logins", Never_Run: "mysql --password=hunter2hunter2" }]);
  const [{ rule, never_run }] = exportCenter(box).rules;
  assert.deepEqual([rule, never_run], ["no logins", "mysql --password=[secret]"]);
});
