import { SCOPES, WORKS } from "../kind.ts";
import { digitAt, DIGITS, hash, lookUp, type Table } from "./table.ts";

/** Everything that the model gives a score to. */
export const OUTPUTS = ["off", "full", "ultra", "lite", ...WORKS, ...SCOPES, "unclear"] as const;
export type ModelOutput = typeof OUTPUTS[number];
export type Scores = Record<ModelOutput, number>;

/** An entry opens with the weights of the first outputs, measured from `lite`. Any other follows its position. */
export const LEADING = 3;
/** A weight is stored as one digit: this many steps from the middle digit. */
export const WEIGHT_STEP = 0.06;

/** The files of `corpus/vocabulary/`. */
export type Vocabulary = "concepts" | "replies" | "cues";

export interface Model {
  /** The names of the vocabularies' groups, which the table refers to by position. */
  groups: Record<Vocabulary, readonly string[]>;
  /** Phrase → its groups, and feature → its weights. */
  table: Table;
}

export interface Feature {
  name: string;
  value: number;
  /** The words behind it, for an explanation. */
  text: string;
}

export function parseModel(text: string): Model {
  // Git may check the file out with CRLF.
  const lines = text.split(text.endsWith("\r\n") ? "\r\n" : "\n");
  const groups = { concepts: lines[0]!.split(" "), replies: lines[1]!.split(" "), cues: lines[2]!.split(" ") };
  return { groups, table: lines.slice(3) };
}

export function formatModel({ groups, table }: Model): string {
  return [groups.concepts.join(" "), groups.replies.join(" "), groups.cues.join(" "), ...table, ""].join("\n");
}

/** Each output's sum of weights, in log-odds. */
export function score(model: Model, features: readonly Feature[]): Scores {
  const sums = new Float64Array(OUTPUTS.length);
  for (let at = 0; at < features.length; at++) {
    const { name, value } = features[at]!;
    const weights = lookUp(model.table, hash(name)) ?? "";
    for (let index = 0; index < weights.length; index++) {
      const output = index < LEADING ? index : digitAt(weights, index++);
      sums[output]! += (digitAt(weights, index) - DIGITS / 2) * value;
    }
  }
  const scores = {} as Scores;
  OUTPUTS.forEach((output, index) => scores[output] = sums[index]! * WEIGHT_STEP);
  return scores;
}

export function best<T extends string>(scores: Record<T, number>, among: readonly T[]): T {
  return among.reduce((leader, name) => scores[name] > scores[leader] ? name : leader);
}
