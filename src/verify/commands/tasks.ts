import type { CheckKind } from "./effect.ts";
import { among, entry, operands, optionValues, skipOptions } from "../shell/words.ts";

/** A call of the project's named scripts: `npm run lint`, `make test`. */
export interface TaskCall {
  names: string[];
  args: string[];
  /** The workspace packages that it is limited to. */
  packages: string[];
}

export const ANY_CHECK: CheckKind[] = ["test", "build", "lint", "types"];

interface TaskRunner {
  valued: string;
  packages?: string;
  /** Every operand is a task. */
  several?: true;
}

const TASK_RUNNERS: Record<string, TaskRunner> = {
  npm: { valued: "--prefix -w --workspace --loglevel", packages: "-w --workspace" },
  pnpm: { valued: "-C --dir -F --filter", packages: "-F --filter" },
  yarn: { valued: "--cwd" },
  bun: { valued: "--cwd -F --filter", packages: "-F --filter" },
  deno: { valued: "--cwd -c --config" },
  composer: { valued: "-d --working-dir" },
  just: { valued: "-f --justfile -d" },
  turbo: { valued: "-F --filter", packages: "-F --filter", several: true },
  make: { valued: "-C -f -j", several: true },
  task: { valued: "-d -t", several: true },
  rake: { valued: "-f", several: true },
};

/** The words of a task's name that say what it checks. The first that matches wins: `build:tests` builds. */
const TASK_WORDS: [words: string, kinds: CheckKind[]][] = [
  ["test tests t spec specs e2e unit coverage jest vitest pytest phpunit pest", ["test"]],
  ["lint eslint clippy vet ruff", ["lint"]],
  ["typecheck types type tsc mypy pyright phpstan analyse analyze", ["types"]],
  ["build compile", ["build", "types"]],
];
const CATCH_ALL = "check checks ci verify validate all ok qa precommit";
const CHORES = "fmt format prettier clean install help";
const PREPARATIONS = "generate gen db setup prepare seed update";
const MODES = "unit all full ci run once watch cov coverage verbose quiet fast local node js ts";
const SUITES = "e2e integration smoke acceptance browser feature";

export function taskCall(name: string, args: string[]): TaskCall | undefined {
  const runner = entry(TASK_RUNNERS, name);
  if (!runner) return undefined;
  const packages = optionValues(args, runner.packages ?? "");
  let rest = skipOptions(args, runner.valued);
  if (name === "deno" && rest[0] !== "task") return undefined;
  if (name === "yarn" && rest[0] === "workspace") packages.push(...rest.splice(0, 2).slice(1));
  if (among("run run-script task exec", rest[0])) rest = skipOptions(rest.slice(1), runner.valued);
  if (!runner.several) return { names: rest.slice(0, 1), args: rest.slice(1), packages };
  const names = operands(rest, runner.valued).filter((word) => !word.includes("="));
  return { names: names.length === 0 && name === "make" ? ["all"] : names, args: [], packages };
}

/** What a task of this name checks: nothing for a chore, `undefined` if the name does not say. */
export function taskKinds(name: string): CheckKind[] | undefined {
  const words = nameWords(name);
  if (words.some((word) => among(PREPARATIONS, word))) return undefined;
  for (const word of words) {
    if (among(CHORES, word)) return [];
    const match = TASK_WORDS.find(([vocabulary]) => among(vocabulary, word));
    if (match) return match[1];
  }
  return words.some((word) => among(CATCH_ALL, word)) ? ANY_CHECK : undefined;
}

/**
 * The part of the tests that a name such as `test:e2e` stands for. `test:unit` is often all there is. Any other word
 * keeps its colon: `test:cart` narrows the run only in a project that has tests of that name.
 */
export function taskSuites(name: string): string[] {
  const words = nameWords(name);
  const others = among("test tests", words[0]) ? words.slice(1).filter((word) => !among(MODES, word)) : [];
  const suites = words.filter((word) => among(SUITES, word));
  return suites.length ? suites : others.map((word) => `:${word}`);
}

function nameWords(name: string): string[] {
  return name.includes(".") ? [] : name.toLowerCase().split(/[:_-]/);
}
