import assert from "node:assert/strict";
import { filesToCommit } from "../../src/checks/commit.ts";
import { projectWith } from "./support.ts";

const EDITED = "README.md src/cart.js";
/** With README.md staged, src/cart.js edited and src/tax.js new. Undefined is a doubt. */
const LINES = {
  "git commit -m x": "README.md",
  "git commit -am x": EDITED,
  "git commit -anm x": EDITED,
  "git commit -a -vsm x": EDITED,
  "git commit -m 'add tax' --no-verify": "README.md",
  "git commit -madd": "README.md",
  "git commit -m -a": "README.md",
  "git commit -aF - <<'EOF'\nx\nEOF": EDITED,
  "git commit -a --amend --no-edit": EDITED,
  "git -C src commit -m x cart.js": "src/cart.js",
  "git add -A && git commit -m x": `${EDITED} src/tax.js`,
  "git add -u && git commit -m x": EDITED,
  "cd src && git add tax.js && git commit -m x": "README.md src/tax.js",
  "cat list | xargs git add && git commit -m x": undefined,
  "git add --pathspec-from-file=list && git commit -m x": undefined,
  "git add -A && git reset src && git commit -m x": undefined,
  "git add -A && git restore --staged src && git commit -m x": undefined,
  "git add $FILES && git commit -m x": undefined,
  "git commit -a --dry-run": undefined,
};

Deno.test("the files of a commit are read from the line that makes it", async () => {
  using box = await projectWith({});
  for (const file of ["README.md", "src/cart.js", "src/tax.js"]) box.write(file, "2\n");
  await box.git("add", "README.md");
  const found = {};
  for (const line in LINES) found[line] = (await filesToCommit(line, box.project, box.project))?.sort().join(" ");
  assert.deepEqual(found, LINES);
});
