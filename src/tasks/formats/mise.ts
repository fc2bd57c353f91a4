import { dirname, join, relative, resolve } from "pathe";
import { at, isObject, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import { MISE_CONFIGS, MISE_FOLDERS } from "../files.ts";
import { MAX_FILES, type TaskProject } from "../project.ts";
import { scriptSteps } from "../script.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { listOf, stringsOf, tableAt, wordsOf } from "../values.ts";
import { fits, hasWildcard } from "../wildcards.ts";

/** A task's table, or just its `run`. */
type Definition = { file: string; settings: unknown };

export async function readTasks(project: TaskProject, _file: string, folder: string): Promise<TaskSet | undefined> {
  const definitions = new Map<string, Definition>();
  const variables = new Map([["config_root", folder]]);
  const define = (file: string, tasks: Map<string, unknown>): void =>
    tasks.forEach((settings, name) => definitions.has(name) || definitions.set(name, { file, settings }));
  let includes: unknown;
  for (const file of MISE_CONFIGS.map((name) => join(folder, name)).filter(project.stat)) {
    const config = await readDocument(project, file);
    if (!config) return undefined;
    define(file, tableAt(config, "tasks"));
    includes ??= at(config, "task_config", "includes");
    for (const [name, value] of tableAt(config, "vars")) {
      if (typeof value === "string" && !variables.has(`vars.${name}`)) variables.set(`vars.${name}`, value);
    }
  }
  for (const path of stringsOf(includes ?? MISE_FOLDERS).slice(0, MAX_FILES).map((path) => resolve(folder, path))) {
    if (path.endsWith(".toml")) define(path, tableAt(await readDocument(project, path)));
    else for (const file of scriptsIn(project, path)) define(file, await fileTask(project, path, file));
  }
  const names = [...definitions.keys()];
  const fill = (text: string): string =>
    text.replace(/\{\{ ?([\w.]+) ?\}\}/g, (written, name) => variables.get(name) ?? written);
  const matching = (pattern: string): string[] => names.filter((name) => fits(pattern, name));

  /** A reference is a name or pattern with any arguments after it, or a table that holds such. */
  function references(value: unknown, from: string): Steps {
    const patterns = listOf(value).flatMap((item) => stringsOf(at(item, "task") ?? at(item, "tasks") ?? item))
      .flatMap((reference) => wordsOf(reference).slice(0, 1));
    const wanted = patterns.flatMap((pattern) => hasWildcard(pattern) ? matching(pattern) : [pattern]);
    return needing("mise", wanted.filter((name) => name !== from), folder);
  }

  return {
    names,
    defaultName: "default",
    get(wanted, start) {
      const name = definitions.has(wanted)
        ? wanted
        : names.find((name) => stringsOf(at(definitions.get(name)?.settings, "alias")).includes(wanted)) ?? wanted;
      const { file, settings } = definitions.get(name) ?? definitions.get(matching(wanted)[0] ?? "") ?? {};
      if (!file) return undefined;
      if (!definitions.has(name)) return taskOf({ runner: "mise", name, file, folder }, references(name, name));
      const dir = fill(stringOf(at(settings, "dir")) ?? "").replace(/\{\{ ?cwd ?\}\}/, () => start);
      const script = stringOf(at(settings, "file"));
      const run = script ? project.text(resolve(folder, fill(script))) : isObject(settings) ? settings.run : settings;
      return taskOf(
        { runner: "mise", name, file, folder: resolve(folder, dir) },
        references(at(settings, "depends"), name),
        ...listOf(run).map((step) =>
          typeof step === "string" ? scriptSteps(fill(step), script) : references(step, name)
        ),
        references(at(settings, "depends_post"), name),
        { incomplete: Boolean(script) && run === undefined },
      );
    },
  };
}

function scriptsIn(project: TaskProject, top: string): string[] {
  const [folders, files]: [string[], string[]] = [[top], []];
  for (const folder of folders) {
    for (const { name, isDirectory } of project.entries(folder)) {
      if (name.startsWith(".") || folders.length + files.length > MAX_FILES) continue;
      (isDirectory ? folders : files).push(join(folder, name));
    }
  }
  return files.filter(project.isExecutable);
}

/** A script is named by its path, and holds its settings as TOML in `#MISE` comments. */
async function fileTask(project: TaskProject, top: string, file: string): Promise<Map<string, unknown>> {
  const path = file.endsWith("/_default") ? dirname(file) : file.replace(/\.\w+$/, "");
  const lines = project.text(file)?.matchAll(/^(?:#|\/\/) ?(?:MISE|mise|\[MISE\]) ((?:depends\w*|alias|dir) ?=.*)/gm);
  const header = Array.from(lines ?? [], ([, setting]) => setting).join("\n");
  const settings = header &&
    await project.once(`header ${file}`, async () => (await import("smol-toml")).parse(header));
  return new Map([[relative(top, path).replaceAll("/", ":"), { ...settings, file }]]);
}
