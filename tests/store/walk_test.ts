import assert from "node:assert/strict";
import { observe } from "../../src/store/observer.ts";
import { listProjectFiles } from "../../src/store/walk.ts";
import { sandbox } from "../support/sandbox.ts";

const empty = (paths) => Object.fromEntries(paths.split(" ").map((path) => [path, ""]));
const listed = (folder) => listProjectFiles(folder, observe());

Deno.test("ignore rules leave the same files as git does", async () => {
  using box = sandbox({
    ...empty(
      "a.log keep.log out/a.ts src/out/a.ts src/b.log src/gen/a.ts src/c.tmp build/run.ts mine.ts x/y/z/deep.md",
    ),
    ".gitignore": "\ufeff*.log\r\n!keep.log\r\n/out\r\n# note\r\nx/**/deep.*\r\n",
    "src/.gitignore": "gen/\n!b.log\n*.tmp\n",
  });
  await box.git("init");
  box.write(".git/info/exclude", "mine.ts\n");
  const { stdout } = await box.git("ls-files", "--others", "--exclude-standard");
  assert.deepEqual(listed(box.project), stdout.split("\n").filter((path) => path && !path.endsWith(".gitignore")));
  assert.deepEqual(listed(box.path("src")), ["b.log", "out/a.ts"]);
});

Deno.test("a folder that a deeper rule takes back is listed whole", () => {
  using box = sandbox({ ...empty("gen/a.ts src/gen/b.ts"), ".gitignore": "gen/\n", "src/.gitignore": "!gen/\n" });
  assert.deepEqual(listed(box.project), ["src/gen/b.ts"]);
});

Deno.test("with no rules, what is installed, built or hidden is left out", () => {
  using box = sandbox(empty("a.py node_modules/a.js vendor/a.php dist/a.js py/pyvenv.cfg py/a.py .env .cache/a.ts"));
  assert.deepEqual(listed(box.project), ["a.py"]);
});

Deno.test("links are not followed, nor is one in place of an ignore file", () => {
  using box = sandbox({ ...empty("a.ts ../outside/b.ts"), "../outside/rules": "a.ts" });
  for (const [link, target] of [["loop", "."], ["out", "../outside"], [".gitignore", "../outside/rules"]]) {
    Deno.symlinkSync(box.path(target), box.path(link));
  }
  assert.deepEqual(listed(box.project), ["a.ts"]);
});

Deno.test("a project inside a repository that ignores everything keeps its files", () => {
  using box = sandbox({ ...empty("a.ts ../.git/HEAD"), "../.gitignore": "*\n" });
  assert.deepEqual(listed(box.project), ["a.ts"]);
});

Deno.test("a pattern with too many wildcards is named and skipped, and the others hold", () => {
  using box = sandbox({ ...empty(`${"a/".repeat(60)}c.ts a.log`), ".gitignore": `${"**/a/".repeat(20)}b\n*.log\n` });
  const observer = observe();
  assert.equal(listProjectFiles(box.project, observer).length, 1);
  assert.match([...observer.problems].join(), /limit of 8 "\*"/);
});

Deno.test("an overlong pattern is named and skipped", () => {
  using box = sandbox({ "a.ts": "", ".gitignore": `/dist/**/*.${"js//".repeat(8192)}\n` });
  const observer = observe();
  assert.equal(listProjectFiles(box.project, observer).length, 1);
  assert.match([...observer.problems].join(), /1000 characters is skipped/);
});

Deno.test("a worktree inside the project is left out, and another repository is not", async () => {
  using box = sandbox(empty("a.ts lib/b.ts"));
  for (const args of ["init", "add a.ts", "commit -m start", "worktree add trees/fix", "init lib"]) {
    await box.git(...args.split(" "));
  }
  assert.deepEqual(listed(box.project), ["a.ts", "lib/b.ts"]);
  assert.deepEqual(listed(box.path("trees/fix")), ["a.ts"]);
});
