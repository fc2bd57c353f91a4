import { featuresOf } from "../../src/router/features.ts";
import { SCOPES } from "../../src/router/kind.ts";
import { ROUTED_LEVELS, WORKS_AT } from "../../src/router/model/levels.ts";
import { type Model, type ModelOutput, OUTPUTS, type Scores } from "../../src/router/model/model.ts";
import { buildTable } from "../../src/router/model/table.ts";
import { read } from "../../src/router/reading.ts";
import type { Labelled } from "./corpus.ts";
import { pack } from "./pack.ts";
import { fit } from "./regression.ts";
import { compileVocabularies } from "./vocabulary.ts";

export const SETTINGS = {
  epochs: 60,
  rate: 0.05,
  /** This sets the model's size. */
  budget: { features: 6000, details: 11500 },
  /**
   * Added to a feature's weights after training. Fitting alone favours the common answers, and the corpus has so many
   * traps that it teaches too much distrust of plain words such as "XSS" and "audit".
   */
  lean: {
    "bias": { full: 0.3, ultra: 0.05, "project-wide": 0.3, unclear: 0.5 },
    "concept vulnerability": { ultra: 1 },
    "concept migration": { ultra: 0.6 },
    "order audit": { ultra: 0.8 },
    // Three to six files are named.
    "files 2": { full: 0.8 },
    "concept whole-project": { "project-wide": 1 },
  } as Record<string, Partial<Scores>>,
  /** Which features to use, by name. The benchmark narrows it to compare methods. */
  uses: (_feature: string): boolean => true,
};
export type Settings = typeof SETTINGS;

/** Something that the model decides: the possible answers, and how right one is for a row. */
interface Question {
  answers: ModelOutput[][];
  rightness(row: Labelled, answer: ModelOutput[]): number;
}

const QUESTIONS: Question[] = [
  {
    answers: ROUTED_LEVELS.flatMap((level) => WORKS_AT[level].map((work) => [level, work])),
    rightness: (row, [level, work]) =>
      (level === row.mode ? 1 : row.also.some((also) => also === level) ? 0.3 : 0) * (work === row.work ? 1 : 0.02),
  },
  {
    answers: SCOPES.map((scope) => [scope]),
    rightness: (row, [scope]) => Number(row.mode !== "off" && scope === row.scope),
  },
  {
    answers: [[], ["unclear"]],
    rightness: (row, [unclear]) => Number(row.mode === "lite" && row.unclear === Boolean(unclear)),
  },
];

/** By a feature's family: in how many rows it must occur to be more than noise, and how often training hides it. */
function treatmentOf(name: string): { minRows: number; dropout: number } {
  if (name === "bias") return { minRows: 1, dropout: 0 };
  if (/^(?:run|pair) /.test(name)) return { minRows: 4, dropout: 0.4 };
  return { minRows: 2, dropout: /^(?:concept|stakes|order|opening) /.test(name) ? 0.25 : 0.4 };
}

export function trainModel(rows: readonly Labelled[], settings = SETTINGS): Model {
  const { groups, entries } = compileVocabularies();
  const untrained = { groups, table: buildTable(entries) };
  const features = rows.map(({ prompt }) => featuresOf(read(untrained, prompt)));

  const counts = new Map<string, number>();
  for (const { name } of features.flat()) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts.keys()].filter((name) =>
    counts.get(name)! >= treatmentOf(name).minRows && settings.uses(name)
  );
  const indexOf = new Map(names.map((name, index) => [name, index]));
  const vectors = features.map((all) => all.filter(({ name }) => indexOf.has(name))).map((kept) => ({
    indices: kept.map(({ name }) => indexOf.get(name)!),
    values: kept.map(({ value }) => value),
  }));

  const weights = new Float64Array(names.length * OUTPUTS.length);
  for (const { answers, rightness } of QUESTIONS) {
    const problem = {
      examples: rows.map((row, at) => ({ ...vectors[at]!, wanted: answers.map((answer) => rightness(row, answer)) }))
        .filter(({ wanted }) => wanted.some(Boolean)),
      answers: answers.map((answer) => answer.map((output) => OUTPUTS.indexOf(output))),
      outputs: OUTPUTS.length,
      dropout: names.map((name) => treatmentOf(name).dropout),
    };
    fit(problem, settings.epochs, settings.rate).forEach((weight, slot) => weights[slot]! += weight);
  }

  const learned = names.map((name, at) => ({
    name,
    rows: counts.get(name)!,
    weights: Object.fromEntries(OUTPUTS.map((output, offset) => [
      output,
      weights[at * OUTPUTS.length + offset]! + (settings.lean[name]?.[output] ?? 0),
    ])) as Scores,
  }));
  return { groups, table: buildTable([...entries, ...pack(learned, settings.budget)]) };
}
