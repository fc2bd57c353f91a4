import assert from "node:assert/strict";
import { remoteIn } from "../../src/memory/identifiers.ts";
import { readLayers } from "../../src/mode/resolve.ts";
import { findProject } from "../../src/store/project.ts";
import { at, commit, fact, git, learn, rule } from "../share/support.ts";
import { hookSession } from "../support/hooks.ts";
import { sandbox } from "../support/sandbox.ts";
import { addWorktree, everythingIn, recalled, seed } from "./support.ts";

const known = async (places) => ((await recalled(places, "fix the labels")).match(/(?<=labels are )\w+/g) ?? []).sort();

async function repository(box, name, remote) {
  const places = at(box, name);
  await git(box, { project: box.root }, "init", name);
  if (remote) await git(box, places, "remote", "add", "origin", remote);
  return places;
}

Deno.test("every spelling of a remote is one address, with no password in it", () => {
  const config = (url) => `[remote "fork"]\n\turl = git@example.com:me/shop\r\n[Remote "origin"]\r\n\tURL = ${url}\r\n`;
  for (
    const url of [
      "https://example.com/acme/shop.git",
      "https://me:p@ss/word@Example.com:8443/Acme/shop/",
      "git@example.com:acme/shop.git # mine",
      '"ssh://git@example.com:22/acme/shop"',
      "example.com:/acme/shop",
      "https://example.com/acme/shop?token=abc",
    ]
  ) assert.equal(remoteIn(config(url), "/r"), "example.com/acme/shop", url);
  for (const url of ["../shop", "file:///srv/shop/.git", "/srv/shop/."]) {
    assert.equal(remoteIn(config(url), "/srv/r"), "/srv/shop");
  }
  assert.equal(remoteIn('[remote "up"]\nurl = a.b:c\n[submodule "x"]\nurl = a.b:d', "/r"), "a.b/c");
  assert.equal(remoteIn('[submodule "x"]\nurl = a.b:d', "/r"), undefined);
});

Deno.test("a folder keeps its memory through moves, and a new one at its old path gets none", async () => {
  using box = sandbox();
  await learn(box, 1, fact("labels are A6"));
  Deno.renameSync(box.project, at(box, "second").project);
  await learn(at(box, "second"), 2, fact("labels are white"), fact("labels are A6"));
  Deno.renameSync(at(box, "second").project, at(box, "third").project);
  assert.deepEqual(await known(at(box, "third")), ["A6", "white"]);
  assert.equal(box.records(`${box.center}/memory.jsonl`).length, 2);

  Deno.mkdirSync(box.project);
  await learn(box, 3, fact("labels are round"));
  assert.deepEqual([await known(box), await known(at(box, "third"))], [["round"], ["A6", "white"]]);
});

Deno.test("clones of one remote share their memory, until one is given a remote of its own", async () => {
  using box = sandbox();
  const first = await repository(box, "first", "https://me:hunter2@example.com/acme/shop.git");
  const second = await repository(box, "second", "git@example.com:acme/shop");
  await learn(first, 1, fact("labels are A6"));
  await learn(second, 2, fact("labels are white"));
  assert.deepEqual([await known(first), await known(second)], [["A6", "white"], ["A6", "white"]]);
  assert.deepEqual(await known(await repository(box, "other", "git@example.com:acme/blog")), []);
  assert.doesNotMatch(everythingIn(box.center), /hunter2|blog/);

  await git(box, second, "remote", "set-url", "origin", "git@example.com:acme/till");
  assert.deepEqual([await known(second), await known(first)], [["white"], ["A6"]]);
});

Deno.test("a repository that is deleted and cloned again keeps its memory, and another at its path has its own", async () => {
  using box = sandbox();
  await learn(await repository(box, "work", "git@example.com:acme/shop"), 1, fact("labels are A6"));
  Deno.removeSync(at(box, "work").project, { recursive: true });
  const stranger = await repository(box, "work", "git@example.com:acme/blog");
  await learn(stranger, 2, fact("labels are round"));
  assert.deepEqual(await known(stranger), ["round"]);
  assert.deepEqual(await known(await repository(box, "again", "https://example.com/acme/shop")), ["A6"]);
});

Deno.test("a repository with no remote keeps its memory in a local clone and on another disk, but not in a twin", async () => {
  using box = sandbox();
  await git(box, box, "init");
  await commit(box, box);
  await learn(box, 1, fact("labels are A6"));
  await box.exec("cp", ["-r", ".", "../copy"]);
  await git(box, box, "clone", ".", "../clone");
  assert.deepEqual([await known(at(box, "copy")), await known(at(box, "clone"))], [[], ["A6"]]);
  Deno.removeSync(box.project, { recursive: true });
  assert.deepEqual([await known(at(box, "copy")), await known(at(box, "clone"))], [["A6"], ["A6"]]);
});

Deno.test("the projects of one repository stay apart in a new clone", async () => {
  using box = sandbox(
    Object.fromEntries(["a/web", "a/api", "b/web", "b/api"].map((app) => [`../${app}/.kasidit/x`, ""])),
  );
  for (const name of ["a", "b"]) await repository(box, name, "git@example.com:acme/all");
  await learn(at(box, "a/web"), 1, fact("labels are A6"));
  assert.deepEqual([await known(at(box, "b/web")), await known(at(box, "b/api")), await known(at(box, "b"))], [
    ["A6"],
    [],
    [],
  ]);
});

Deno.test("records that name only a path follow their project, once any prompt has been seen", async () => {
  using box = sandbox({ "package.json": "{}", "src/a.js": "", "../elsewhere/x": "" });
  seed(box, "memory.jsonl", [{ fact: "labels are A6", project: box.project }, {
    fact: "labels are white",
    project: box.path("src"),
  }]);
  assert.deepEqual(await known(at(box, "elsewhere")), []);
  Deno.renameSync(box.project, at(box, "moved").project);
  assert.deepEqual(await known(at(box, "moved")), ["A6", "white"]);
});

Deno.test("a fact saved at the top of a folder with a manifest and no git is recalled from below", async () => {
  using box = sandbox({ "pyproject.toml": "", "src/app/requirements.txt": "" });
  await hookSession(box).say("fix the labels");
  await hookSession(box).stop(fact("labels are A6"));
  const below = hookSession(box, "s2", { CLAUDE_PROJECT_DIR: box.path("src/app") });
  assert.match((await below.say("fix the labels")).context, /labels are A6/);
});

for (const [where, path] of [["beside", "../tree"], ["inside", "trees/a"]]) {
  Deno.test(`a worktree ${where} the main checkout is removed, and what is then saved reaches the main one`, async () => {
    using box = sandbox();
    await git(box, box, "init");
    await commit(box, box);
    await git(box, box, "worktree", "add", path);
    const session = hookSession(box, "s1", { CLAUDE_PROJECT_DIR: box.path(path) });
    await session.say("fix the labels");
    await git(box, box, "worktree", "remove", path);
    await session.stop(fact("labels are A6"));
    await session.say("go on");
    await session.stop(rule("ask first"));
    assert.deepEqual(await known(box), ["A6"]);
    assert.deepEqual(box.records(".kasidit/rules.jsonl").map(({ rule }) => rule), ["ask first"]);
    assert.ok(!box.exists(path));
  });
}

Deno.test("a project's folder that is gone is not made again for a rule", async () => {
  using box = sandbox();
  assert.match((await learn(at(box, "gone"), 1, rule("ask first"))).join(), /could not save .*folder is gone/);
  assert.ok(!box.exists("../gone"));
});

Deno.test("a worktree goes by the main checkout's config and notes until it has its own", async () => {
  using box = sandbox({ "app/src/a.js": "" });
  await git(box, box, "init");
  await commit(box, box);
  const worktree = await addWorktree(box);
  for (const folder of [".", "app"]) {
    box.write(`${folder}/.kasidit/config.json`, `{"mode":"${folder === "." ? "full" : "ultra"}"}`);
  }
  const levelIn = async (start) =>
    (await readLayers({ ...box, project: findProject(start, box.home) })).project.config.mode;
  assert.deepEqual([await levelIn(worktree.project), await levelIn(`${worktree.project}/app/src`)], ["full", "ultra"]);
  box.write(".kasidit/MEMORY.md", "- labels are A6\n");
  assert.deepEqual(await known(worktree), ["A6"]);
  assert.match((await box.run(["search", "labels"], { cwd: worktree.project })).stdout, /labels are A6/);
  box.write(`${worktree.project}/.kasidit/config.json`, '{"mode":"lite"}');
  assert.equal(await levelIn(worktree.project), "lite");
});
