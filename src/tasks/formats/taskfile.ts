import { dirname, resolve } from "pathe";
import { at, isObject, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import { TASK_FILES } from "../files.ts";
import type { TaskProject } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { listOf, stringsOf, tableAt } from "../values.ts";

/** A Taskfile as it is included: its tasks get `prefix` and run in `dir`. */
type IncludedTaskfile = { file: string; prefix: string; dir: string; variables: [string, unknown][] };

const MAX_INCLUDES = 50;
const MAX_NESTING = 4;
const MAX_VALUE = 2000;

export async function readTasks(project: TaskProject, top: string, folder: string): Promise<TaskSet | undefined> {
  if (!await readDocument(project, top)) return undefined;
  const tasks = new Map<string, IncludedTaskfile & { settings: unknown }>();
  const aliases = new Map<string, string>();
  const sources: IncludedTaskfile[] = [{
    file: top,
    prefix: "",
    dir: folder,
    variables: [["ROOT_DIR", folder], ["CLI_ARGS", ""]],
  }];
  for (const source of sources) {
    const { file, prefix, dir } = source;
    const document = await readDocument(project, file);
    const variables = [...source.variables, ...tableAt({ TASKFILE_DIR: dirname(file) }), ...tableAt(document, "vars")];
    for (const [name, settings] of tableAt(document, "tasks")) {
      if (!tasks.has(prefix + name)) tasks.set(prefix + name, { ...source, variables, settings });
      for (const alias of stringsOf(at(settings, "aliases"))) aliases.set(prefix + alias, prefix + name);
      if (name === "default" && prefix) aliases.set(prefix.slice(0, -1), prefix + name);
    }
    for (const [namespace, include] of tableAt(document, "includes")) {
      const path = resolve(dirname(file), stringOf(at(include, "taskfile") ?? include) ?? "");
      const included = project.stat(path)?.isFile ? path : project.first(path, TASK_FILES.task);
      if (!included || included === file || sources.length > MAX_INCLUDES) continue;
      const ownDir = stringOf(at(include, "dir"));
      sources.push({
        file: included,
        prefix: at(include, "flatten") ? prefix : `${prefix}${namespace}:`,
        dir: ownDir ? resolve(dirname(file), ownDir) : dir,
        variables: [...variables, ...tableAt(include, "vars")],
      });
    }
  }
  return {
    names: [...tasks.keys()],
    defaultName: "default",
    get(wanted, start) {
      const name = tasks.has(wanted) ? wanted : aliases.get(wanted) ?? wanted;
      const task = tasks.get(name);
      if (!task) return undefined;
      const { file, prefix, dir, settings } = task;
      const variables = new Map([["USER_WORKING_DIR", start], ...task.variables, ...tableAt(settings, "vars")]);
      const call = (other: string): Steps =>
        needing("task", [other.startsWith(":") ? other.slice(1) : prefix + other], folder);
      const stepOf = (step: unknown): Steps => {
        const other = stringOf(at(step, "task"));
        if (other) return other.includes("{{") ? { incomplete: true } : call(other);
        const ending = at(step, "ignore_error") || at(settings, "ignore_error") ? " || true" : "";
        const written = stringsOf(at(step, "cmd") ?? at(step, "defer") ?? step);
        return { commands: written.map((command) => fill(command, variables).trim() + ending) };
      };
      return taskOf(
        { runner: "task", name, file, folder: resolve(dir, fill(stringOf(at(settings, "dir")) ?? "", variables)) },
        ...listOf(at(settings, "deps")).map((step) => stepOf(isObject(step) ? step : { task: step })),
        ...listOf(isObject(settings) ? settings.cmds ?? settings.cmd : settings).map(stepOf),
      );
    },
  };
}

function fill(text: string, variables: Map<string, unknown>): string {
  for (let round = 0; round < MAX_NESTING && text.length < MAX_VALUE * 10; round++) {
    text = text.replace(/\{\{ ?\.(\w+) ?\}\}/g, (written, name) => {
      const [value, command] = [variables.get(name), stringOf(at(variables.get(name), "sh"))];
      const filled = command ? `$(${command.trim()})` : typeof value === "number" ? String(value) : stringOf(value);
      return filled === undefined || filled.length > MAX_VALUE ? written : filled;
    });
  }
  return text;
}
