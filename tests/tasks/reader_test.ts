import assert from "node:assert/strict";
import { relative } from "pathe";
import { TASK_FILES } from "../../src/tasks/files.ts";
import { MAX_FILE_BYTES } from "../../src/tasks/project.ts";
import { isTaskFile, taskReader } from "../../src/tasks/tasks.ts";
import { sandbox } from "../support/sandbox.ts";
import { SAMPLES } from "./samples.ts";
import { withFiles } from "./support.ts";

Deno.test("a folder's tasks are listed for every runner", () =>
  withFiles({ ...SAMPLES.task, ...SAMPLES.cargo, ...SAMPLES.pdm }, async (_, reader) => {
    assert.deepEqual((await reader.list(".")).map(({ runner, name }) => `${runner} ${name}`), [
      ...["task default", "task lint", "task test", "task found", "task web:test"],
      ...["pdm pre_test", "pdm test", "pdm all", "pdm own"],
      ...["cargo lint", "cargo l", "cargo t"],
    ]);
  }));

Deno.test("the members of every kind of workspace", () =>
  withFiles({
    ...SAMPLES.turbo,
    "deno.json": { workspace: ["./d"] },
    "d/deno.json": { name: "@x/d" },
    "Cargo.toml": '[workspace]\nmembers = ["crates/*", "../out"]\nexclude = ["crates/old"]\n',
    "crates/r/Cargo.toml": '[package]\nname = "r"\n',
    "crates/old/Cargo.toml": '[package]\nname = "old"\n',
    "pyproject.toml": '[tool.uv.workspace]\nmembers = ["py/**"]\n',
    "py/x/p/pyproject.toml": '[project]\nname = "p"\n',
    "go.work": "go 1.22\nuse (\n\t./g // Ours.\n)\n",
    "g/go.mod": "module x/g\n",
  }, async (box, reader) => {
    const members = (await reader.workspaces(".")).map(({ name, folder }) =>
      `${name} ${relative(box.project, folder)}`
    );
    assert.deepEqual(members, ["a apps/a", "b apps/b", "@x/d d", "r crates/r", "p py/x/p", "x/g g"]);
  }));

Deno.test("a file that is broken, too large, a folder or linked from outside gives no task and no error", async () => {
  for (const [runner, [name]] of Object.entries(TASK_FILES)) {
    const valid = SAMPLES[runner]?.[name] ?? "test:\n\ta\n";
    const spoilers = [
      (box) => box.write(name, "{[\0\"'\n"),
      (box) => box.write(name, valid + " ".repeat(MAX_FILE_BYTES)),
      (box) => box.write(`${name}/a`, ""),
      (box) => (Deno.removeSync(box.write(name, "")), Deno.symlinkSync(box.write("../home/a", valid), box.path(name))),
    ];
    for (const spoil of spoilers) {
      using box = sandbox();
      spoil(box);
      const reader = taskReader(box.project);
      assert.equal(await reader.find(runner, "test", "."), undefined, name);
      assert.deepEqual(await reader.list("."), [], name);
    }
  }
});

Deno.test("task files are known by their paths", () => {
  const paths = ["a/Makefile", "a\\justfile", ".husky/pre-commit", "mk/go.mk", "src/package.ts", "my-package.json"];
  assert.deepEqual(paths.map(isTaskFile), [true, true, true, true, false, false]);
});
