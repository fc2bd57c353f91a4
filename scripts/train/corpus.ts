import { type Scope, SCOPES, WORKS, type WorkType } from "../../src/router/kind.ts";
import { ROUTED_LEVELS, type RoutedLevel } from "../../src/router/model/levels.ts";
import { hash } from "../../src/router/model/table.ts";

export interface Labelled {
  prompt: string;
  mode: RoutedLevel;
  /** Other levels that count as right. */
  also: RoutedLevel[];
  work?: WorkType;
  scope?: Scope;
  unclear: boolean;
}

const TRAINING_FOLDER = new URL("../../corpus/train/", import.meta.url);

function oneOf<T>(value: unknown, allowed: readonly T[], field: string): T {
  if (allowed.includes(value as T)) return value as T;
  throw new SyntaxError(`"${field}" is ${JSON.stringify(value)}, not one of ${allowed.join(", ")}`);
}

function parseRow(line: string): Labelled {
  const row = JSON.parse(line);
  if (typeof row?.prompt !== "string") throw new SyntaxError('"prompt" is not a string');
  return {
    prompt: row.prompt,
    mode: oneOf(row.mode, ROUTED_LEVELS, "mode"),
    also: [row.also || []].flat().map((level) => oneOf(level, ROUTED_LEVELS, "also")),
    work: row.work ? oneOf(row.work, WORKS, "work") : undefined,
    scope: row.scope ? oneOf(row.scope, SCOPES, "scope") : undefined,
    unclear: row.unclear === true,
  };
}

export function readLabelled(file: string | URL): Labelled[] {
  return new TextDecoder().decode(Deno.readFileSync(file)).split("\n").flatMap((line, index) => {
    try {
      return line.trim() ? [parseRow(line)] : [];
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new Error(`Cannot read line ${index + 1} of "${file}": ${error.message}`);
    }
  });
}

/** Every training row, in an order that does not depend on the file system. */
export function readCorpus(): Labelled[] {
  const names = [...Deno.readDirSync(TRAINING_FOLDER)].map(({ name }) => name).filter((name) =>
    name.endsWith(".jsonl")
  );
  return names.sort().flatMap((name) => readLabelled(new URL(name, TRAINING_FOLDER)));
}

export const FOLDS = 5;

/** One fold of a cross-validation. Rows are dealt by their text, so a repeated prompt is never on both sides. */
export function split(rows: readonly Labelled[], fold: number): { seen: Labelled[]; unseen: Labelled[] } {
  const inFold = ({ prompt }: Labelled): boolean => hash(prompt) % FOLDS === fold;
  return { seen: rows.filter((row) => !inFold(row)), unseen: rows.filter(inFold) };
}
