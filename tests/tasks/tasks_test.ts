import assert from "node:assert/strict";
import { relative } from "pathe";
import { MAX_FILE_BYTES } from "../../src/tasks/project.ts";
import { isTaskFile, taskReader } from "../../src/tasks/tasks.ts";
import { sandbox } from "../support/sandbox.ts";
import { SAMPLES } from "./samples.ts";

/** Runner, name, commands, needs, and whether it is incomplete. */
const TASKS = [
  ["package", "test", ["vitest run"], ["pretest"]],
  ["package", "check", ["tsc"], ["lint:js", "test"]],
  ["package", "every", [], ["test in packages/a"]],
  ["package", "elsewhere", ["cd web && run-s test"], []],
  ["turbo", "test", [], ["test in packages/a", "build in packages/b"]],
  ["nx", "lint", [], ["b:lint"]],
  ["nx", "b:lint", ["eslint packages/b"], ["b:build"]],
  ["nx", "b:e2e", [], [], true],
  ["deno", "ok", ["deno test"], ["a"]],
  ["deno", "lint:js", ["eslint ."], []],
  ["composer", "unit", ["php vendor/bin/phpunit"], []],
  ["composer", "ci", [], ["unit"], true],
  ["make", undefined, ["go test -race -short  ./...", "make clean || true"], ["vet"]],
  ["make", "vet", ["go vet $(go list ./...)"], []],
  ["make", "check-cart", ["go test ./cart"], []],
  ["make", "odd", ["${TOOL} run $HOME"], [], true],
  ["just", "t", ["cargo test --all"], ["build"]],
  ["just", "build", [], [], true],
  ["mise", "c", ["pytest"], ["lint:a", "docs"]],
  ["task", undefined, ["go test ./..."], ["web:lint"]],
  ["task", "web:lint", ["eslint ."], []],
  ["rake", undefined, [], ["spec", "db:seed"], true],
  ["rake", "db:seed", [], [], true],
  ["tox", undefined, [], ["py311", "py312", "lint"]],
  ["tox", "py311", ["pytest tests"], []],
  ["tox", "py312", ["pytest tests", "mypy ."], []],
  ["poe", "all", ["mypy ."], ["unit"]],
  ["pdm", "unit", ["pytest -k 'a b'"], []],
  ["pdm", "all", ["ruff check"], ["unit"]],
  ["hatch", "ci:all", ["mypy . || true"], ["ci:unit"]],
  ["hatch", "ci:unit", ["pytest tests"], []],
  ["cargo", "t", ["cargo nextest run"], []],
];
const SAVED = { clean: (text) => text, "with a BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}` };

for (const [form, save] of Object.entries(SAVED)) {
  Deno.test(`every format gives its commands and needs, ${form}`, async () => {
    using box = sandbox(Object.fromEntries(Object.entries(SAMPLES).map(([path, text]) => [path, save(text)])));
    const reader = taskReader(box.project);
    const place = ({ name, folder }) => folder === box.project ? name : `${name} in ${relative(box.project, folder)}`;
    for (const [runner, name, commands, needs, incomplete] of TASKS) {
      const task = await reader.find(runner, name, box.project);
      assert.deepEqual([runner, name, task?.commands, task?.needs.map(place), task?.incomplete], [
        runner,
        name,
        commands,
        needs,
        incomplete,
      ]);
      assert.equal(await reader.find(runner, "constructor", box.project), undefined, runner);
    }
    const members = ["a in packages/a", "b in packages/b", "core in crates/c", "example.com/api in api"];
    assert.deepEqual((await reader.workspaces(box.project)).map(place), members);
    assert.deepEqual((await reader.list(box.path("web"))).map(place), ["lint in web"]);
  });
}

Deno.test("a runner looks upwards as it really does, and never above the root", async () => {
  using box = sandbox(SAMPLES);
  const reader = taskReader(box.project);
  assert.equal((await reader.find("package", "test", box.path("api"))).folder, box.project);
  assert.equal(await reader.find("package", "test", box.path("packages/b")), undefined);
  assert.equal(await reader.find("make", "test", box.path("api")), undefined);
  assert.equal(await taskReader(box.path("api")).find("package", "test", box.path("api")), undefined);
});

Deno.test("an executable script is a mise task, named by its path", async () => {
  using box = sandbox({ "mise-tasks/notes": "text" });
  box.write("mise-tasks/test/unit.sh", '#!/bin/sh\n#MISE depends=["build"]\ngo test\n', { mode: 0o755 });
  const tasks = await taskReader(box.project).list(box.project);
  assert.deepEqual(tasks.map((task) => [task.name, task.commands, task.needs[0].name]), [[
    "test:unit",
    ["go test"],
    "build",
  ]]);
});

Deno.test("a broken, huge or linked-out file gives nothing, and not the task of a folder above", async () => {
  const manifest = SAMPLES["package.json"];
  using box = sandbox({
    "package.json": manifest,
    "broken/package.json": "{",
    "huge/package.json": manifest + " ".repeat(MAX_FILE_BYTES),
  });
  Deno.mkdirSync(box.path("linked"));
  Deno.symlinkSync(box.write("../outside.json", manifest), box.path("linked/package.json"));
  for (const folder of ["broken", "huge", "linked"]) {
    assert.equal(await taskReader(box.project).find("package", "test", box.path(folder)), undefined, folder);
  }
});

Deno.test("task files are known by their paths", () => {
  for (const path of ["web/package.json", "Makefile", "a/b.mk", ".husky/pre-push", "mise-tasks/a"]) {
    assert.ok(isTaskFile(path), path);
  }
  for (const path of ["src/tasks/a.ts", "my-package.json", "Makefile.md"]) assert.ok(!isTaskFile(path), path);
});
