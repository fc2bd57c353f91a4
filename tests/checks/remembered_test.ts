import assert from "node:assert/strict";
import { projectChecks } from "../../src/checks/discover.ts";
import { rememberedSearch } from "../../src/checks/remembered.ts";
import { checksPath } from "../../src/checks/results.ts";
import { sandbox } from "../support/sandbox.ts";

const FILES = {
  "package.json": '{"workspaces":["packages/*"],"scripts":{"lint":"sh tools/lint.sh"}}',
  "tools/lint.sh": "eslint . --ok_\n",
  "packages/a/package.json": '{"scripts":{"test":"jest"}}',
};
const remembered = (box, mayStore = true) => projectChecks(box.project, {}, rememberedSearch(box.center, { mayStore }));
const pathIn = (box) => checksPath(box.center, box.project, "found.json");

const CHANGES = {
  "a script that a task calls, at the same size": ["tools/lint.sh", "eslint . --fix\n"],
  "a new lock file": ["yarn.lock", ""],
  "a new member": ["packages/b/package.json", '{"scripts":{"test":"jest"}}'],
  "a member's scripts": ["packages/a/package.json", "{}"],
};

for (const [name, [file, text]] of Object.entries(CHANGES)) {
  Deno.test(`the remembered checks follow ${name}`, async () => {
    using box = sandbox(FILES);
    const before = await remembered(box);
    box.write(file, text);
    const after = await remembered(box);
    assert.notDeepEqual(after, before);
    assert.deepEqual(after, await projectChecks(box.project, {}));
  });
}

Deno.test("a search is stored only where it may be, is used while it holds, and is made again if damaged", async () => {
  using box = sandbox(FILES);
  const fresh = await remembered(box, false);
  assert.equal(box.exists(pathIn(box)), false);
  await remembered(box);
  const stored = box.read(pathIn(box));
  box.write(pathIn(box), stored.replace("npm run lint", "remembered"));
  assert.equal((await remembered(box)).find(({ kind }) => kind === "lint").command, "remembered");
  for (
    const damaged of [stored.slice(0, 50), stored.replace('"npm run lint"', "7"), stored.replace('"answers"', '"a"')]
  ) {
    box.write(pathIn(box), damaged);
    assert.deepEqual(await remembered(box), fresh);
  }
});
