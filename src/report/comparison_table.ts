import { COMPARED, type Compared, type ConversationMeasures, type Difference, isFew } from "./conversation_measures.ts";
import type { ConversationSummary } from "./conversation_summary.ts";
import { compact, decimal, percent, perHundred, whole } from "./format.ts";
import { type Content, type Markup, markup } from "./html.ts";
import type { Estimate } from "./intervals.ts";
import { inlineRange } from "./inline_charts.ts";

export const FIGURES: Record<Compared, { title: string; unit: string; show: (value: number | null) => string }> = {
  unchecked_commits: { title: "Unchecked commits", unit: "no check since the last edit", show: percent },
  findings: { title: "Findings", unit: "per 100 missions", show: perHundred },
  complaints: { title: "Complaints", unit: "of yours, per 100 missions", show: perHundred },
  turns: { title: "Turns", unit: "per mission", show: decimal },
  tokens: { title: "Tokens", unit: "per mission, without cache reads", show: compact },
};
const DIFFERENCES: Record<Difference, string> = {
  "higher": "higher with Kasidit",
  "lower": "lower with Kasidit",
  "unclear": "no clear difference",
  "too-few": "too few to compare",
};
/** A scale ends at this multiple of the larger figure, so that one very wide range does not flatten both. */
const MAX_SCALE = 10;

/** Each figure without Kasidit and with it, on one scale from 0. */
export function comparisonTable(summary: ConversationSummary): Markup {
  const sides = [["without", summary.without_kasidit], ["with", summary.with_kasidit]] as const;
  const groups = COMPARED.map((name) => {
    const { title, unit } = FIGURES[name];
    const top = scaleTop(sides.map(([, measures]) => measures[name]));
    const rows = sides.map(([side, measures]) => {
      const { value, interval } = measures[name];
      const [low, high] = interval ?? [value ?? 0, value ?? 0];
      const chart = value !== null && inlineRange(value / top, [low / top, Math.min(1, high / top)], isFew(measures));
      return markup`<tr class="${side}"><th scope="row">${side}</th>${cells(name, measures[name], chart)}</tr>`;
    });
    const difference = summary.differences[name];
    return markup`<tbody><tr><th scope="rowgroup" colspan="3"><div>
      <span>${title} <small>${unit}</small></span> <span class="${difference}">${DIFFERENCES[difference]}</span>
    </div></th></tr>${rows}</tbody>`;
  });
  return markup`<table class="comparison" aria-label="Without and with Kasidit">${head("Kasidit")}${groups}</table>`;
}

/** The same figures where there is only one side. */
export function baselineTable(measures: ConversationMeasures): Markup {
  const rows = COMPARED.map((name) => {
    const { title, unit } = FIGURES[name];
    return markup`<tr><th scope="row">${title} <small>${unit}</small></th>${cells(name, measures[name], false)}</tr>`;
  });
  return markup`<table class="baseline" aria-label="Past missions">${head("measure")}<tbody>${rows}</tbody></table>`;
}

function scaleTop(estimates: Estimate[]): number {
  const largest = Math.max(...estimates.map(({ value }) => value ?? 0));
  const highest = Math.max(...estimates.map(({ interval }) => interval?.[1] ?? 0), largest);
  return Math.min(highest, MAX_SCALE * largest || Infinity) || 1;
}

function head(first: string): Markup {
  const names = [first, "figure", "likely range"];
  return markup`<thead><tr>${names.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>`;
}

function cells(name: Compared, { amount, of, value, interval }: Estimate, chart: Content): Markup {
  const { show } = FIGURES[name];
  const commits = of ? `(${whole(amount)} of ${whole(of)})` : "no commits";
  const events = (name === "findings" || name === "complaints") && amount > 0 && `(${whole(amount)} in all)`;
  const range = interval ? `${show(interval[0])} to ${show(interval[1])}` : value !== null && "too few to say";
  return markup`<td><b>${show(value)}</b> <small>${name === "unchecked_commits" ? commits : events}</small></td>
    <td><div class="figure"><span>${range}</span>${chart}</div></td>`;
}
