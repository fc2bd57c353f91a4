import { basename, dirname, join, resolve } from "pathe";
import { MAX_FILES, type TaskProject } from "../project.ts";
import { fits, hasWildcard } from "../wildcards.ts";
import { closing, expand, known, knownWords, splitArguments, type Variables } from "./make_variables.ts";

export interface MakeRule {
  file: string;
  prerequisites: string[];
  recipe: string[];
  /** Those that are set for this target only. */
  variables: Variables;
  incomplete?: boolean;
}

export interface Makefile {
  rules: Map<string, MakeRule>;
  variables: Variables;
  /** An include could not be read, so any rule may have more to it. */
  incomplete: boolean;
}

/** One `ifeq`. Where its condition is computed, the first branch is read. */
type Branch = { isActive: boolean; wasTaken: boolean; isGuess: boolean };

const BUILT_IN = { MAKE: "make", RM: "rm -f", CC: "cc", CXX: "g++", AR: "ar", SHELL: "/bin/sh" };
const ASSIGNMENT = /^(?:(?:export|override|private) +)*([^\s:=?+!]+)[ \t]*(:{0,3}|[?+!])=([^]*)/;
const MAX_TARGETS = 200;

export function readMakefile(project: TaskProject, top: string, folder: string): Makefile {
  const variables: Variables = new Map(Object.entries({ ...BUILT_IN, CURDIR: folder, PWD: folder }));
  const makefile: Makefile = { rules: new Map(), variables, incomplete: false };
  const expanded = (text: string): string => expand(text, (name) => variables.get(name));
  const seen = new Set<string>();

  function read(file: string, isOptional: boolean): void {
    if (seen.has(file)) return;
    const text = seen.add(file).size > MAX_FILES ? undefined : project.text(file);
    if (text === undefined) return void (makefile.incomplete ||= !isOptional);
    const lines = text.replace(/\\\n[ \t]*/g, " ").split("\n");
    const branches: Branch[] = [];
    let [current, isFresh]: [MakeRule[], boolean] = [[], false];
    const addRecipe = (line: string): void => {
      for (const rule of current) {
        if (isFresh) rule.recipe = [];
        rule.recipe.push(line);
        rule.file = file;
        rule.incomplete ||= branches.at(-1)?.isGuess;
      }
      isFresh = false;
    };
    for (let index = 0; index < lines.length; index++) {
      const written = lines[index] ?? "";
      const isActive = branches.at(-1)?.isActive ?? true;
      if (written.startsWith("\t") && current.length) {
        if (isActive) addRecipe(written);
        continue;
      }
      const line = written.replace(/(?<!\\)#.*/, "").trim();
      if (!line || followCondition(line, branches, expanded)) continue;
      const defined = /^(?:(?:export|override) +)?define +([^\s:=?+]+)/.exec(line)?.[1];
      if (defined) {
        const start = index + 1;
        while (index < lines.length && !/^\s*endef\b/.test(lines[index] ?? "")) index++;
        if (isActive) variables.set(defined, lines.slice(start, index).join("\n"));
      }
      if (!isActive) continue;
      current = [];
      if (defined || assign(line, variables)) continue;
      const [, optional, included] = /^([-s]?)include\s(.*)/.exec(line) ?? [];
      if (included) {
        const paths = expanded(included.replace(/\$\(wildcard ([^()]*)\)/g, "$1"));
        makefile.incomplete ||= !optional && known(paths) === undefined;
        for (const path of knownWords(paths)) filesAt(resolve(folder, path)).forEach((file) => read(file, !!optional));
        continue;
      }
      const colon = separator(line, ":");
      if (colon < 0 || /^(?:export|unexport|vpath)\s/.test(line)) continue;
      const rules = knownWords(expanded(line.slice(0, colon))).slice(0, MAX_TARGETS).map((name) => ruleFor(name, file));
      const rest = line.slice(colon + 1).replace(/^:/, "").trim();
      if (ASSIGNMENT.test(rest)) {
        for (const rule of rules) assign(rest, rule.variables);
        continue;
      }
      [current, isFresh] = [rules, line[colon + 1] !== ":"];
      const semicolon = separator(rest, ";");
      const prerequisites = expanded(semicolon < 0 ? rest : rest.slice(0, semicolon));
      const names = knownWords(prerequisites).filter((name) => name !== "|");
      for (const rule of rules) {
        names.forEach((name) => rule.prerequisites.push(name));
        rule.incomplete ||= known(prerequisites) === undefined;
      }
      if (semicolon >= 0) addRecipe(rest.slice(semicolon + 1));
    }
  }

  function assign(line: string, scope: Variables): boolean {
    const [, name, operator, written = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!name) return false;
    const [value, earlier] = [written.trim(), scope.get(name) ?? variables.get(name)];
    if (operator === "+") scope.set(name, earlier ? `${earlier} ${value}` : value);
    else if (operator === "?") scope.set(name, earlier ?? value);
    else scope.set(name, operator === "!" ? `$(shell ${value})` : operator ? expanded(value) : value);
    return true;
  }

  function ruleFor(name: string, file: string): MakeRule {
    const rule = makefile.rules.get(name) ?? { file, prerequisites: [], recipe: [], variables: new Map() };
    makefile.rules.set(name, rule);
    return rule;
  }

  function filesAt(path: string): string[] {
    if (!hasWildcard(path)) return [path];
    return project.entries(dirname(path)).filter(({ name }) => fits(basename(path), name))
      .map(({ name }) => join(dirname(path), name));
  }

  read(top, false);
  return makefile;
}

/** Whether the line is part of a conditional, which it then applies to `branches`. */
function followCondition(line: string, branches: Branch[], expanded: (text: string) => string): boolean {
  if (line === "endif") return branches.pop(), true;
  const [matched, otherwise, negated, kind, test = ""] = /^(else\b\s*)?(?:if(n?)(eq|def)\b(.*))?$/.exec(line) ?? [];
  if (!matched) return false;
  const earlier = otherwise ? branches.pop() : undefined;
  const outer = branches.at(-1);
  const operands = kind === "def"
    ? [`$(${test.trim()})`, ""]
    : test.trim().startsWith("(")
    ? splitArguments(test.trim().slice(1, -1))
    : Array.from(test.matchAll(/"([^"]*)"|'([^']*)'/g), ([, double, single]) => double ?? single ?? "");
  const [left, right] = operands.map((operand) => known(expanded(operand)));
  const isGuess = Boolean(kind) && (left === undefined || right === undefined);
  const holds = !kind || isGuess || ((left === right) === (kind === "eq")) !== Boolean(negated);
  branches.push({
    isActive: holds && !earlier?.wasTaken && (outer?.isActive ?? true),
    wasTaken: holds || Boolean(earlier?.wasTaken),
    isGuess: isGuess || Boolean(outer?.isGuess),
  });
  return true;
}

/** The first `character` that is outside a variable reference, or -1. */
function separator(line: string, character: string): number {
  for (let index = 0; index < line.length; index++) {
    if (line[index] === character) return index;
    if (line[index] === "$" && /[({]/.test(line[index + 1] ?? "")) index = closing(line, index + 1);
  }
  return -1;
}
