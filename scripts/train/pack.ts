import { SCOPES } from "../../src/router/kind.ts";
import { ROUTED_LEVELS, WORKS_AT } from "../../src/router/model/levels.ts";
import { LEADING, type ModelOutput, OUTPUTS, type Scores, WEIGHT_STEP } from "../../src/router/model/model.ts";
import { DIGITS, hash, toDigit } from "../../src/router/model/table.ts";

export interface Learned {
  name: string;
  /** How many training rows have the feature. */
  rows: number;
  weights: Scores;
}

/** How many features the model keeps, and how many of their weights for work, scope and clarity. */
export interface Budget {
  features: number;
  details: number;
}

/** The same decisions from numbers that survive pruning: what a level's works share moves to the level. */
function centred(weights: Scores): Scores {
  const mean = (outputs: readonly ModelOutput[]): number =>
    outputs.reduce((sum, output) => sum + weights[output], 0) / outputs.length;
  const result = { ...weights };
  for (const level of ROUTED_LEVELS) {
    result[level] = weights[level] + mean(WORKS_AT[level]) - weights.lite - mean(WORKS_AT.lite);
    for (const work of WORKS_AT[level]) result[work] = weights[work] - mean(WORKS_AT[level]);
  }
  for (const scope of SCOPES) result[scope] = weights[scope] - weights.multi;
  return result;
}

/** A weight matters by its size and, less, by how often it is used. */
function worth(weight: number, rows: number): number {
  return Math.abs(weight) * Math.sqrt(Math.sqrt(rows));
}

function digitOf(weight: number): string {
  return toDigit(Math.min(DIGITS - 1, Math.max(0, Math.round(weight / WEIGHT_STEP) + DIGITS / 2)));
}

/** The weights that matter most, as table entries. */
export function pack(learned: readonly Learned[], budget: Budget): [key: number, digits: string][] {
  const leading = OUTPUTS.slice(0, LEADING);
  const details = OUTPUTS.slice(LEADING);
  const kept = learned.map(({ name, rows, weights: raw }) => {
    const weights = centred(raw);
    return { name, rows, weights, rank: worth(Math.max(...OUTPUTS.map((output) => Math.abs(weights[output]))), rows) };
  }).sort((a, b) => b.rank - a.rank).slice(0, budget.features);
  const cutOff = kept.flatMap(({ weights, rows }) => details.map((output) => worth(weights[output], rows)))
    .sort((a, b) => b - a)[budget.details] ?? 0;
  return kept.map(({ name, rows, weights }) => [
    hash(name),
    [
      ...leading.map((output) => digitOf(weights[output])),
      ...details.filter((output) => worth(weights[output], rows) > cutOff)
        .map((output) => toDigit(OUTPUTS.indexOf(output)) + digitOf(weights[output])),
    ].join(""),
  ]);
}
