import type { Labelled } from "../scripts/train/corpus.ts";
import { parsePrompt } from "../src/host/claude/prompt.ts";
import { readPrompt } from "../src/mission/read_prompt.ts";
import { classifyWith } from "../src/router/classify.ts";
import { ROUTED_LEVELS, type RoutedLevel } from "../src/router/model/levels.ts";
import type { Model } from "../src/router/model/model.ts";

export interface Outcome extends Labelled {
  routed: RoutedLevel;
}

export interface Measure {
  name: string;
  hits: number;
  of: number;
}

export function outcomesOf(model: Model, rows: readonly Labelled[]): Outcome[] {
  return rows.map((row) => ({ ...row, routed: classifyWith(model, row.prompt).level }));
}

/** Each row as the prompt that opens a conversation. */
export function firstPromptOutcomes(rows: readonly Labelled[]): Outcome[] {
  return rows.map((row) => ({ ...row, routed: readPrompt(parsePrompt(row.prompt), {}).level }));
}

export function isRight({ mode, also, routed }: Outcome): boolean {
  return routed === mode || also.includes(routed);
}

export function measuresOf(outcomes: readonly Outcome[]): Measure[] {
  const measure = (name: string, among: (outcome: Outcome) => boolean, hit = isRight): Measure => {
    const rows = outcomes.filter(among);
    return { name, hits: rows.filter(hit).length, of: rows.length };
  };
  const toUltra = ({ routed }: Outcome): boolean => routed === "ultra";
  return [
    measure("level right", () => true),
    ...ROUTED_LEVELS.map((level) => measure(`right on ${level}`, ({ mode }) => mode === level)),
    measure("plainly high-stakes sent to ultra", ({ mode, also }) => mode === "ultra" && also.length === 0, toUltra),
    measure("others sent to ultra", ({ mode, also }) => mode !== "ultra" && !also.includes("ultra"), toUltra),
    measure("Thai and mixed right", ({ prompt }) => /[\u0e01-\u0e4e]/.test(prompt)),
  ];
}

export function percent({ hits, of }: Measure): string {
  return of ? `${(100 * hits / of).toFixed(1)}%` : "-";
}

/** The measures and the confusion table, as Markdown. */
export function report(outcomes: readonly Outcome[]): string {
  const row = (...cells: (string | number)[]): string => `| ${cells.join(" | ")} |`;
  const count = (label: RoutedLevel, level: RoutedLevel): number =>
    outcomes.filter(({ mode, routed }) => mode === label && routed === level).length;
  return [
    row("Measure", "Share", "Prompts"),
    row("---", "---", "---"),
    ...measuresOf(outcomes).map((measure) => row(measure.name, percent(measure), `${measure.hits}/${measure.of}`)),
    "",
    row("Label \\ routed to", ...ROUTED_LEVELS),
    row("---", ...ROUTED_LEVELS.map(() => "---")),
    ...ROUTED_LEVELS.map((label) => row(label, ...ROUTED_LEVELS.map((level) => count(label, level)))),
  ].join("\n");
}
