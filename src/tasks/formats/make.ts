import type { TaskProject } from "../project.ts";
import { needing, taskOf, type TaskSet } from "../task.ts";
import { fits } from "../wildcards.ts";
import { asShell, expand, known } from "./make_variables.ts";
import { type MakeRule, readMakefile } from "./makefile.ts";
import { commandOf } from "./recipe_line.ts";

/** Each is tried on every target. */
const MAX_PATTERNS = 200;

export function readTasks(project: TaskProject, file: string, folder: string): TaskSet | undefined {
  if (project.text(file) === undefined) return undefined;
  const { rules, variables, incomplete } = readMakefile(project, file, folder);
  const names = [...rules.keys()].filter((name) => !/^\.[^/]*$|%/.test(name));
  const patterns = [...rules].filter(([name, rule]) => name.includes("%") && name !== "%" && rule.recipe.length)
    .slice(0, MAX_PATTERNS);

  /** A target's own rule, completed by a pattern rule where it has no recipe. */
  function ruleFor(name: string): (MakeRule & { stem?: string }) | undefined {
    const own = rules.get(name);
    const [pattern, rule] = (!own?.recipe.length && patterns.find(([key]) => fits(key.replace("%", "*"), name))) || [];
    if (!pattern || !rule) return own;
    const start = pattern.indexOf("%");
    const stem = name.slice(start, start + name.length - pattern.length + 1);
    const prerequisites = [
      ...rule.prerequisites.map((name) => name.replace("%", () => stem)),
      ...own?.prerequisites ?? [],
    ];
    return { ...rule, prerequisites, stem };
  }

  return {
    names,
    defaultName: known(expand("$(.DEFAULT_GOAL)", (name) => variables.get(name))) || names[0],
    get(name) {
      const rule = ruleFor(name);
      if (!rule) return undefined;
      const { prerequisites, stem = "" } = rule;
      const automatic = new Map([["@", name], ["<", prerequisites[0] ?? ""], ["^", prerequisites.join(" ")], [
        "*",
        stem,
      ]]);
      const lines = expand(
        rule.recipe.join("\n"),
        (key) => automatic.get(key) ?? rule.variables.get(key) ?? variables.get(key),
      )
        .split("\n").map((line) => commandOf(asShell(line))).filter(Boolean);
      return taskOf(
        { runner: "make", name, file: rule.file, folder },
        // A pattern's own prerequisites could match it again, for ever.
        needing("make", prerequisites.filter((name) => rules.has(name) || (!stem && ruleFor(name))), folder),
        { commands: rules.has(".ONESHELL") ? [lines.join("\n")] : lines, incomplete: incomplete || rule.incomplete },
      );
    },
  };
}
