import assert from "node:assert/strict";
import { observe } from "../../src/store/observer.ts";
import { scaffold } from "../../src/scaffold/scaffold.ts";
import { sandbox } from "../support/sandbox.ts";

const INDEX = ".kasidit/INDEX.md";
const PATTERNS = ".kasidit/PATTERNS.md";
const SHOP = {
  "package.json": '{"dependencies":{"zod":"3.23.8"}}',
  "src/cart.ts": '// Holds the basket.\nimport "./tax";\nexport class Cart {}',
  "src/tax.ts": "// Works out VAT.\n\nexport function vat() {}",
};
const refresh = async (box) => (await scaffold(box, observe())).notes;
const entries = (box) => box.read(INDEX).split(/\r?\n/).filter((line) => /^[- ]/.test(line));
const record = (box, ...patterns) =>
  box.write(`${box.center}/patterns.jsonl`, patterns.map((pattern) => `${JSON.stringify(pattern)}\n`).join(""));

Deno.test("scaffold writes every note with no git on PATH, and a second run changes nothing", async () => {
  using box = sandbox(SHOP);
  const run = async () => JSON.parse((await box.run(["scaffold", "--json"], { env: { PATH: "" } })).stdout).notes;
  const checklists = ["security", "review", "perf"].map((focus) => `CHECKLISTS/${focus}-node.md`);
  const names = ["INDEX.md", "RELATIONS.md", "PATTERNS.md", "MEMORY.md", "MISSION.md", ...checklists];
  assert.deepEqual(await run(), Object.fromEntries(names.map((name) => [name, "created"])));
  assert.deepEqual(entries(box), [
    "- `package.json`: Versions: node; zod 3.23.8.",
    "- `src/cart.ts` (Cart): Holds the basket.",
    "- `src/tax.ts` (vat): Works out VAT.",
  ]);
  assert.match(box.read(".kasidit/MISSION.md"), /^Status: none$/m);
  assert.ok(box.exists(".kasidit/knowledge"));
  assert.deepEqual(await run(), Object.fromEntries(names.map((name) => [name, "unchanged"])));
});

Deno.test("a refresh keeps edited, added and removed lines, and the file's own line ends", async () => {
  using box = sandbox(SHOP);
  await refresh(box);
  const edited = box.read(INDEX).replace("Holds the basket.", "Mine.\n  Careful here.").replace(/- `package.*\n/, "");
  box.write(INDEX, `\ufeff${edited.replaceAll("\n", "\r\n")}`);
  box.write("src/cart.ts", "// Changed.\n");
  Deno.renameSync(box.path("src/tax.ts"), box.path("src/vat.ts"));
  for (const outcome of ["updated", "unchanged"]) {
    assert.equal((await refresh(box))["INDEX.md"], outcome);
    assert.deepEqual(entries(box), [
      "- `src/cart.ts` (Cart): Mine.",
      "  Careful here.",
      "- `src/vat.ts` (vat): Works out VAT.",
    ]);
  }
  assert.match(box.read(INDEX), /^\ufeff([^\n]*\r\n)+$/);
});

Deno.test("notes that were there before keep every byte", async () => {
  const names = ["INDEX.md", "RELATIONS.md", "MEMORY.md", "MISSION.md", "PATTERNS.md", "CHECKLISTS/review-node.md"];
  using box = sandbox({ ...SHOP, ...Object.fromEntries(names.map((name) => [`.kasidit/${name}`, "mine\r\n"])) });
  assert.equal((await refresh(box))["INDEX.md"], "kept");
  for (const name of names) assert.equal(box.read(`.kasidit/${name}`), "mine\r\n");
});

Deno.test("after a bad merge of the ledger no line is lost, and new files still get theirs", async () => {
  using box = sandbox(SHOP);
  await refresh(box);
  const before = entries(box);
  box.write(".kasidit/generated.json", "<<<<<<< HEAD\n");
  box.write("src/z.ts", "");
  await refresh(box);
  assert.deepEqual(entries(box), [...before, "- `src/z.ts`"]);
});

Deno.test("with conflict markers in generated.json, the lines of either side are refreshed", async () => {
  using box = sandbox(SHOP);
  const sides = [];
  for (const purpose of ["Ours", "Theirs"]) {
    box.write("src/tax.ts", `// ${purpose}.\n`);
    await refresh(box);
    sides.push({ page: box.read(INDEX), lines: box.read(".kasidit/generated.json").split("\n") });
  }
  const [ours, theirs] = sides.map(({ lines }) => lines);
  const merged = ours.map((line, at) =>
    line === theirs[at] ? line : `<<<<<<< HEAD\n${line}\n||||||| base\nold\n=======\n${theirs[at]}\n>>>>>>> main`
  );
  box.write("src/tax.ts", "// Merged.\n");
  for (const { page } of sides) {
    box.write(INDEX, page);
    box.write(".kasidit/generated.json", merged.join("\n").replaceAll("\n", "\r\n"));
    await refresh(box);
    assert.equal(entries(box).at(-1), "- `src/tax.ts`: Merged.");
    assert.doesNotMatch(box.read(".kasidit/generated.json"), /<<</);
  }
});

Deno.test("a missing generated.json is named where it leaves a line in doubt, and so is a page in conflict", async () => {
  using box = sandbox(SHOP);
  const problems = async () => {
    const observer = observe();
    Deno.removeSync(box.path(".kasidit/generated.json"));
    await scaffold(box, observer);
    return [...observer.problems].join("\n");
  };
  await refresh(box);
  assert.equal(await problems(), "");
  box.write("src/tax.ts", "// Works out duty.\n");
  assert.match(await problems(), /generated.json" was missing or broken, so ".kasidit\/INDEX.md" keeps 1 line/);
  box.write(INDEX, "<<<<<<< HEAD\n=======\n>>>>>>> main\n", { append: true });
  assert.match(await problems(), /INDEX.md": resolve its merge conflict/);
});

Deno.test("patterns are seeded from this project's records, and follow them until the user edits", async () => {
  using box = sandbox(SHOP);
  const ours = (note) => ["a", "b", "c"].map((name) => ({ name, note, project: box.project }));
  const others = [{ name: "theirs", note: "x", project: "/else" }, { name: "far", file: "far.ts" }];
  record(box, ...others, { name: "old", file: "src/tax.ts" }, ...ours("one"));
  await refresh(box);
  box.write(PATTERNS, box.read(PATTERNS).replace("## a\n\none", "## a\n\nmine").replace("## b\n\none\n\n", ""));
  record(box, ...ours("two"));
  await refresh(box);
  assert.equal(box.read(PATTERNS).split("-->\n\n")[1], "## old\n\nold (src/tax.ts)\n\n## a\n\nmine\n\n## c\n\ntwo\n");
});

Deno.test("a stack takes the center's checklist where there is one, else the built-in or the general", async () => {
  using box = sandbox({ "Cargo.toml": "" });
  box.write(`${box.center}/checklists/review-rust.md`, "mine\n");
  const written = Object.keys(await refresh(box)).filter((name) => name.startsWith("CHECKLISTS/"));
  assert.deepEqual(written.map((name) => name.slice(11)), ["security-general.md", "review-rust.md", "perf-general.md"]);
  box.write(`${box.center}/checklists/review-rust.md`, "newer\n");
  assert.equal((await box.run(["pull", "checklist", "review-rust"])).code, 0);
});

Deno.test("a large project is summarised by folder and keeps its most imported file", async () => {
  using box = sandbox({ "z/db.ts": "export const db = 1;", "m0/README.md": "# Billing\n" });
  for (let n = 0; n < 600; n++) box.write(`m${n % 6}/f${n}.ts`, `import "../z/db";\nexport const f${n} = 1;`);
  await refresh(box);
  assert.ok(entries(box).length <= 400);
  assert.ok(entries(box).includes("- `z/db.ts` (db)"));
  assert.match(box.read(INDEX), /^- `m0\/`: Billing\. 101 files: /m);
  assert.match(box.read(".kasidit/RELATIONS.md"), /^- `m1\/`: Imports z\/\.$/m);
});

Deno.test("a comment or file name cannot leak a secret, break its line or hide the next", async () => {
  using box = sandbox({
    "a.ts": "// Uses password=hunter2222 <!-- here\n",
    "b\n# `c`.ts": "",
    "z.ts": new Uint8Array([0, 255]),
  });
  await refresh(box);
  assert.deepEqual(entries(box), ["- `a.ts`: Uses password=[secret] <!- here.", "- `b # 'c'.ts`", "- `z.ts`"]);
});

Deno.test("a link out of the project fails that note alone, and nothing is written through it", async () => {
  using box = sandbox({ ...SHOP, "../outside.md": "", ".kasidit/MEMORY.md": "" });
  Deno.symlinkSync(box.path("../outside.md"), box.path(INDEX));
  const { code, stdout, stderr } = await box.run(["scaffold"]);
  assert.deepEqual([code, box.read("../outside.md")], [1, ""]);
  assert.match(stderr, /INDEX.md": a link leads out of the project/);
  assert.match(stdout, /failed +.kasidit\/INDEX.md\n +created +.kasidit\/RELATIONS.md/);
});

Deno.test("the home folder is not taken for a project", async () => {
  using box = sandbox();
  assert.match((await box.run(["scaffold"], { cwd: box.home })).stderr, /holds your home folder/);
  assert.ok(!box.exists(`${box.home}/.kasidit`));
});

Deno.test("init prints the versions and the global config, and writes no config", async () => {
  using box = sandbox(SHOP);
  assert.match((await box.run(["init"])).stdout, /\n {2}package.json: node; zod 3.23.8\nglobal config: none\n$/);
  assert.ok(!box.exists(`${box.center}/config.json`) && !box.exists(".kasidit/config.json"));
  box.write(`${box.center}/config.json`, '{"mode":"lite"}');
  assert.match((await box.run(["init"])).stdout, /global config: mode lite \(~\/.claude\/.*config.json\)\n$/);
});

Deno.test("init has git ignore the private files once, and respects a negated rule", async () => {
  using box = sandbox({ ".kasidit/knowledge/vpn.private.md": "" });
  await box.git("init");
  await box.run(["init"]);
  const { stdout } = await box.git("ls-files", "--others", "--ignored", "--exclude-standard");
  assert.equal(stdout, ".kasidit/MISSION.md\n.kasidit/knowledge/vpn.private.md\n");
  box.write(".kasidit/.gitignore", "!MISSION.md");
  for (const _ of [1, 2]) await box.run(["init"]);
  assert.equal(box.read(".kasidit/.gitignore"), "!MISSION.md\n*.private.md\n");
});

Deno.test("a clone's link cannot have another file of the project overwritten", async () => {
  using box = sandbox({ ...SHOP, "app.ini": "PORT=1\n", ".kasidit/MEMORY.md": "" });
  Deno.symlinkSync("../app.ini", box.path(".kasidit/generated.json"));
  const { code, stderr } = await box.run(["scaffold"]);
  assert.deepEqual([code, box.read("app.ini")], [1, "PORT=1\n"]);
  assert.match(stderr, /generated.json": it is a link/);
});
