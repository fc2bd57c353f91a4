import { resolve } from "pathe";
import { at, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { listOf, shellLine, stringsOf, tableAt, withDefaultArguments } from "../values.ts";

interface ToxConfig {
  /** What a bare `tox` runs. */
  listed: string[];
  /** The environments that have settings of their own. */
  own: string[];
  setting(environment: string, key: string): string[];
}

/** The name under which the listed environments run together. */
const LISTED = "(default)";
const MAX_NAMES = 200;

export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const document = file.endsWith(".toml") ? await readDocument(project, file) : undefined;
  const table = file.endsWith("pyproject.toml") ? at(document, "tool", "tox") : document;
  const text = file.endsWith(".ini") ? project.text(file) : stringOf(at(table, "legacy_tox_ini"));
  const config = text !== undefined ? fromIni(text) : table ? fromToml(table) : undefined;
  if (!config) return undefined;
  const names = new Set([...config.listed, ...config.own]);
  return {
    names: [...names],
    defaultName: config.listed.length ? LISTED : "py",
    get(name) {
      if (name === LISTED) return taskOf({ runner: "tox", name, file, folder }, needing("tox", config.listed, folder));
      if (!names.has(name) && !/^(?:py|pypy)?[\d.]*(?:-|$)/.test(name)) return undefined;
      const lines = (key: string): string[] =>
        config.setting(name, key).map((line) =>
          withDefaultArguments(line.replace(/\{tox(?:inidir|_root)\}/g, () => folder))
        );
      const dir = lines("change_dir")[0] ?? lines("changedir")[0] ?? "";
      const steps = ["commands_pre", "commands", "commands_post"].flatMap(lines).map(stepOf);
      return taskOf({ runner: "tox", name, file, folder: resolve(folder, dir) }, ...steps);
    },
  };
}

function stepOf(line: string): Steps {
  const command = line.replace(/^- ?/, "").replace(/^\{env_?python\}/, "python").replace(/^\{env_?bin_?dir\}\//, "");
  return { commands: [line.startsWith("-") ? `${command} || true` : command], incomplete: command.startsWith("{") };
}

function fromToml(table: unknown): ToxConfig {
  const environments = tableAt(table, "env");
  const argumentsOf = (word: unknown): string[] => stringsOf(at(word, "default") ?? word).map(withDefaultArguments);
  return {
    listed: stringsOf(at(table, "env_list")),
    own: [...environments.keys()],
    setting: (environment, key) =>
      listOf(at(environments.get(environment), key) ?? at(table, "env_run_base", key))
        .map((line) =>
          Array.isArray(line) ? shellLine(line.flatMap(argumentsOf).filter(Boolean)) : stringOf(line) ?? "{replaced}"
        ),
  };
}

function fromIni(text: string): ToxConfig {
  const sections = new Map<string, Map<string, string[]>>();
  let [section, values] = [new Map<string, string[]>(), [] as string[]];
  for (const line of text.replace(/\\\n[ \t]*/g, " ").split("\n").filter((line) => /^\s*[^\s#;]/.test(line))) {
    const [, key, value = ""] = /^(\w+)[ \t]*=(.*)/.exec(line) ?? [];
    if (key) section.set(key, values = value.trim() ? [value.trim()] : []);
    else if (!line.startsWith("[")) values.push(line.trim());
    else {
      section = new Map();
      for (const name of expandNames(line.trim().slice(1, -1))) sections.set(name, section);
    }
  }
  const core = sections.get("tox");
  return {
    listed: (core?.get("env_list") ?? core?.get("envlist") ?? []).flatMap(expandNames),
    own: [...sections.keys()].filter((name) => name.startsWith("testenv:")).map((name) =>
      name.slice("testenv:".length)
    ),
    setting: (environment, key) =>
      (sections.get(`testenv:${environment}`)?.get(key) ?? sections.get("testenv")?.get(key) ?? []).flatMap((line) => {
        const [, condition, rest = line] = /^([\w{},.!-]+):\s(.*)/.exec(line) ?? [];
        return !condition || holds(condition, environment.split("-")) ? [rest.trim()] : [];
      }),
  };
}

function holds(condition: string, factors: string[]): boolean {
  return expandNames(condition).some((option) =>
    option.split("-").every((factor) => factors.includes(factor.replace("!", "")) !== factor.startsWith("!"))
  );
}

/** `py{311,312}, lint` is three names. */
function expandNames(list: string): string[] {
  return (list.slice(0, 500).match(/(?:\{[^{}]*\}|[^,\s{}])+/g) ?? []).flatMap((name) =>
    name.split(/[{}]/).reduce(
      (starts, part) => starts.flatMap((start) => part.split(",").map((end) => start + end.trim())).slice(0, MAX_NAMES),
      [""],
    )
  );
}
