import assert from "node:assert/strict";
import { findProject, mainCheckout, notesPath } from "../../src/store/project.ts";
import { sandbox } from "../support/sandbox.ts";

Deno.test("the project is the nearest folder with notes, else the repository's root", () => {
  using box = sandbox({ ".git/HEAD": "", "app/.kasidit/x": "", "app/src/x": "", "lib/src/x": "", "../.kasidit/x": "" });
  assert.equal(findProject(box.path("app/src"), box.home), box.path("app"));
  assert.equal(findProject(box.path("lib/src"), box.home), box.project);
});

Deno.test("outside a repository the project is the nearest folder with a manifest, but not one like /tmp", () => {
  using box = sandbox({ "Shop.sln": "", "src/a/index.php": "", "web/package.json": "", "web/src/x": "", "../b/x": "" });
  assert.equal(findProject(box.path("src/a"), box.home), box.project);
  assert.equal(findProject(box.path("web/src"), box.home), box.path("web"));
  box.write("../package.json", "{}");
  Deno.chmodSync(box.root, 0o1777);
  assert.equal(findProject(`${box.root}/b`, box.home), `${box.root}/b`);
});

Deno.test("a dotfiles repository in the home folder is not the project of a folder below it", () => {
  using box = sandbox({ "../home/.git/HEAD": "", "../home/scratch/x": "" });
  assert.equal(findProject(`${box.home}/scratch`, box.home), `${box.home}/scratch`);
});

Deno.test("a git worktree is the same project as its main checkout", async () => {
  using box = sandbox({ "app/a": "" });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "a"], ["worktree", "add", "../tree"]]) {
    await box.git(...args);
  }
  assert.equal(mainCheckout(`${box.root}/tree/app`), box.path("app"));
  assert.equal(mainCheckout(box.project), box.project);
});

Deno.test("a link in the notes is followed inside the project and never out of it", () => {
  using box = sandbox({ "docs/a.md": "", ".kasidit/x": "", "../outside/a.md": "" });
  const links = { "in.md": "../docs/a.md", "out.md": "../../outside/a.md", folder: "../../outside", gone: "../../new" };
  for (const [name, target] of Object.entries(links)) Deno.symlinkSync(target, box.path(`.kasidit/${name}`));
  assert.equal(notesPath(box.project, "in.md"), box.path(".kasidit/in.md"));
  for (const name of ["out.md", "folder/a.md", "folder/new.md", "gone"]) {
    assert.throws(() => notesPath(box.project, name), /leads out of the project/);
  }
});

Deno.test("a link in the notes is not followed to the user's hidden files", () => {
  using box = sandbox({ ".env": "", ".git/config": "", ".kasidit/.gitignore": "" });
  for (const [name, target] of [["a.md", "../.env"], ["b.md", "../.git/config"]]) {
    Deno.symlinkSync(target, box.path(`.kasidit/${name}`));
    assert.throws(() => notesPath(box.project, name), /leads to a hidden file/);
  }
  assert.equal(notesPath(box.project, ".gitignore"), box.path(".kasidit/.gitignore"));
});

Deno.test("a link in the notes is followed only to what git tracks", async () => {
  using box = sandbox({ ".gitignore": "private*\n", "docs/a.md": "", "private.md": "", "private/b.md": "" });
  const links = { "a.md": "docs/a.md", "b.md": "private.md", "c": "private", "d.md": "new.md", "docs": "docs" };
  box.write(".kasidit/MEMORY.md", "");
  for (const [name, target] of Object.entries(links)) Deno.symlinkSync(`../${target}`, box.path(`.kasidit/${name}`));
  assert.throws(() => notesPath(box.project, "b.md"), /git does not track/, "in an archive, without the repository");
  await box.git("init", "-q");
  await box.git("add", "-A");
  for (const name of ["new.md", "docs/private.md"]) box.write(name, "");
  for (const name of ["a.md", "docs", "docs/a.md"]) assert.ok(notesPath(box.project, name));
  for (const name of ["b.md", "c", "c/b.md", "d.md", "docs/private.md"]) {
    assert.throws(() => notesPath(box.project, name), /git does not track/, name);
  }
});
