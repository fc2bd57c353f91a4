import { EXPANSION } from "./tokens.ts";
import { ASSIGNMENT } from "./wrappers.ts";

/** The variables that the line itself set. A loop's variable has several values. */
export type ShellVariables = Map<string, string[]>;

const REFERENCE = /\uE000(?:\{(\w+)\}|(\w+))/g;
const MAX_VALUES = 50;
const MAX_WORD = 4096;

/** Notes `NAME=value` and `export NAME=value`. */
export function assign(variables: ShellVariables, words: string[]): void {
  const assignments = words[0] === "export" ? words.slice(1) : words;
  if (!assignments.every((word) => ASSIGNMENT.test(word))) return;
  for (const word of assignments) {
    const equals = word.indexOf("=");
    variables.set(word.slice(0, equals), [word.slice(equals + 1)]);
  }
}

/** The word with known variables filled in: once for each value, when it names a loop's variable. */
export function expand(variables: ShellVariables, word: string): string[] {
  if (!word.includes(EXPANSION) || word.length > MAX_WORD) return [word];
  const words: string[] = [];
  for (let turn = 0, turns = 1; turn < Math.min(turns, MAX_VALUES); turn++) {
    const filled = word.replace(REFERENCE, (reference, braced, bare) => {
      const values = variables.get(braced ?? bare) ?? [];
      turns = Math.max(turns, values.length);
      return values[turn] ?? values[0] ?? reference;
    });
    if (filled.length > MAX_WORD) return [word];
    words.push(filled);
  }
  return words;
}
