import assert from "node:assert/strict";
import { relative } from "pathe";
import { taskReader } from "../../src/tasks/tasks.ts";
import { sandbox } from "../support/sandbox.ts";

// The reader looks at the user's git config, and these tests must not see the developer's own.
Deno.env.set("GIT_CONFIG_GLOBAL", "/dev/null");

/** A task without what is empty or usual: its needs as `runner name folder`, with paths from the project's root. */
export function brief(box, task) {
  if (!task) return undefined;
  const path = (folder) => relative(box.project, folder);
  const needs = task.needs.map(({ runner, name, folder }) =>
    [runner !== task.runner && runner, name, path(folder) && `@${path(folder)}`].filter(Boolean).join(" ")
  );
  return {
    ...task.commands.length && { commands: task.commands.map((text) => text.replaceAll(box.project, "ROOT")) },
    ...needs.length && { needs },
    ...path(task.folder) && { folder: path(task.folder) },
    ...task.incomplete && { incomplete: true },
  };
}

const asOnWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

/** Runs `check(box, reader)` on the files as written, and as Windows saves them. A `*` marks an executable. */
export async function withFiles(files, check) {
  for (const save of [(text) => text, asOnWindows]) {
    using box = sandbox();
    for (const [path, content] of Object.entries(files)) {
      const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
      box.write(path.replace(/\*$/, ""), save(text), { mode: path.endsWith("*") ? 0o755 : 0o644 });
    }
    await check(box, taskReader(box.project));
  }
}

/** `expected` is keyed by a task's name, with ` @folder` where it is started elsewhere, and `""` for the default. */
export function testTasks(title, runner, files, expected) {
  Deno.test(`${runner}: ${title}`, () =>
    withFiles(files, async (box, reader) => {
      for (const [key, task] of Object.entries(expected)) {
        const [name, folder = "."] = key.split(" @");
        assert.deepEqual(brief(box, await reader.find(runner, name || undefined, folder)), task, key);
      }
    }));
}
