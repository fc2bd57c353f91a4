import assert from "node:assert/strict";
import { contentToCommit } from "../../src/checks/staging.ts";
import { projectWith } from "../checks/support.ts";

/** With README.md staged, src/cart.js edited, src/tax.js new and .env ignored. */
const LINES = {
  "git commit -m x": "README.md",
  "git commit -am x": "README.md src/cart.js",
  "git commit -m x src": "src/cart.js",
  "git add -A && git commit -m x": "README.md src/cart.js src/tax.js",
  "git add -f .env && git commit -m x": ".env README.md",
  "git add . ':!src/tax.js' && git commit -m x": "README.md src/cart.js",
  "cd src && git add tax.js ../README.md && git commit -m 'add .env'": "README.md src/tax.js",
  "git -C src add . && git -C src commit -m x": "README.md src/cart.js src/tax.js",
  "echo k > key.pem && echo x > .env && git add . && git commit -m x": "README.md key.pem src/cart.js src/tax.js",
  "rm src/tax.js && git add -A && git commit -m x": "README.md src/cart.js",
  "git add -A && git reset HEAD src && git commit -m x": "README.md",
  "git restore --staged README.md && git add src/tax.js && git commit -m x": "src/tax.js",
  "git reset && git add -u src && git commit -m x": "src/cart.js",
  "git reset --soft HEAD~1 && git commit -m x": "README.md",
  "git rm --cached README.md && git commit -m x": "",
  "git add $FILES && git commit -m x": "README.md src/cart.js src/tax.js",
  "ls src | xargs git add && git commit -m x": "README.md src/cart.js src/tax.js",
  "git stage src/tax.js && git commit -m x": "README.md src/tax.js",
  "git mv README.md key.pem && git commit -m x": "key.pem",
  "git add -N src/tax.js && git commit -m x": "README.md",
  "git add -N src/tax.js && git commit -am x": "README.md src/cart.js src/tax.js",
  "git commit -a --dry-run": "",
  "cd .. && git commit -m x": "",
};

Deno.test("what a line will commit is known through staging and unstaging, also in a worktree", async () => {
  using box = await projectWith({});
  box.write(".git/info/exclude", ".env\n");
  for (const file of ["README.md", "src/cart.js", "src/tax.js", ".env"]) box.write(file, "2\n");
  await box.git("add", "README.md");
  const content = async (line, cwd = box.project) => (await contentToCommit(line, cwd, box.project)).sort().join(" ");
  const found = {};
  for (const line in LINES) found[line] = [...new Set((await content(line)).split(" "))].join(" ");
  assert.deepEqual(found, LINES);

  await box.git("worktree", "add", "../other");
  box.write("../other/src/new.js", "");
  Deno.removeSync(box.path("../other/README.md"));
  assert.equal(await content("git add -A && git commit -m x", box.path("../other/src")), "src/new.js");
});
