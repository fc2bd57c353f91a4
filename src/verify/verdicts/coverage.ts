import type { RunClaim } from "../claims/run_claims.ts";
import { wordsOf } from "../evidence/marks.ts";
import type { Check } from "../ledger.ts";
import type { FileList } from "../project_files.ts";
import { holdsTests } from "../source.ts";

const COMMON = "test spec src lib js ts jsx tsx mjs py php rb go rs npm run node new one the all".split(" ");

/** How the runs fall short of a claim about tests; undefined where they are as wide as it is. */
export function shortfall({ whole, names, amount }: RunClaim, runs: Check[], files: FileList): string | undefined {
  const command = `\`${runs.at(-1)?.command}\``;
  const passed = runs.reduce((sum, { atMost = Infinity }) => sum + atMost, 0);
  if (amount && amount > passed) return `only ${passed} passed in ${command}`;
  const words = distinctiveWords(names);
  // "All 12 tests pass" after a run of 12 speaks of that run.
  const claimsMore = names ? words.length > 0 : whole && !amount;
  if (!claimsMore || runs.some((run) => !run.filters || mentions(run, words))) return undefined;

  const filters = runs.flatMap((run) => run.filters ?? []);
  const testFiles = (files() ?? []).filter(holdsTests);
  const namesNoTests = (filter: string): boolean =>
    filter.startsWith(":") && !testFiles.some((file) => selects(filter, file));
  if (runs.some((run) => run.filters?.every(namesNoTests))) return undefined;
  const wasRun = (file: string): boolean => filters.some((filter) => selects(filter, file));
  const named = testFiles.filter((file) => wordsOf(file).some((word) => words.includes(word)));
  // A filter by test name may select tests in any file.
  const isShort = names
    ? named.length > 0 && !named.some(wasRun) && filters.every((filter) => /[./_]/.test(filter))
    : testFiles.length === 0 || !testFiles.every(wasRun);
  return isShort ? `only ${command} ran` : undefined;
}

/** The words that tell "the cart tests" from other tests. */
export function distinctiveWords(names = ""): string[] {
  return wordsOf(names).filter((word) => !COMMON.includes(word));
}

export function mentions({ command, filters = [] }: Check, words: string[]): boolean {
  return words.length > 0 && wordsOf(`${command} ${filters.join(" ")}`).some((word) => words.includes(word));
}

/** By path, module name, a part of the file's name, or a word from the name of a task such as `test:cart`. */
function selects(filter: string, file: string): boolean {
  if (filter.startsWith(":")) return wordsOf(filter).some((word) => wordsOf(file).includes(word));
  const path = filter.replace(/^\.\/|\*.*/g, "");
  return file.includes(path) || file.includes(path.replaceAll(".", "/")) || path.endsWith(`/${file}`);
}
