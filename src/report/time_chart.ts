import { compact, counted, dateName, likelyRange, percent, whole } from "./format.ts";
import { type Content, type Markup, markup } from "./html.ts";
import { along, dotClass } from "./inline_charts.ts";
import type { Period, Timeline } from "./timeline.ts";

/** From the bottom of a column up. */
const OUTCOMES = ["pass", "partial", "fail"] as const;
/** A column's share of its period's width, and the most of the chart's width that it takes. */
const COLUMN = { fill: 0.72, widest: 0.08 };

/** Missions by outcome and their pass rate, one above the other on the same periods, and the figures as a table. */
export function timeChart(timeline: Timeline): Markup {
  const { periods, unit } = timeline;
  const top = axisTop(Math.max(...periods.map(({ missions }) => missions)));
  const width = Math.min(COLUMN.fill / periods.length, COLUMN.widest);
  const shapes = (draw: (period: Period, centre: number) => Content): Content =>
    periods.map((period, index) => period.missions > 0 && draw(period, (index + 0.5) / periods.length));

  const columns = shapes((period, centre) =>
    markup`<g><title>${dateName(period.start, unit)}: ${
      OUTCOMES.map((outcome) => `${whole(period[outcome])} ${outcome}`).join(", ")
    }</title>${column(period, centre - width / 2, width, top)}</g>`
  );
  const rates = shapes((period, centre) => {
    const [x, [low, high]] = [along(centre), period.interval];
    return markup`<g><title>${dateName(period.start, unit)}: ${percent(period.pass_rate)}, likely ${
      likelyRange(period)
    }</title>
      <line class="range" x1="${x}" x2="${x}" y1="${along(1 - low)}" y2="${along(1 - high)}"/>
      <circle class="${dotClass(period)}" cx="${x}" cy="${along(1 - period.pass / period.missions)}" r="3.5"/></g>`;
  });
  const legend = OUTCOMES.map((outcome) => markup`<li><span class="swatch ${outcome}"></span>${outcome}</li>`);
  return markup`
    <div class="chart-head"><h3>Missions per ${unit}</h3><ul class="legend">${legend}</ul></div>
    ${plot("columns", `Missions per ${unit}, by outcome`, (share) => compact(share * top), columns)}
    <div class="chart-head"><h3>Pass rate</h3></div>
    ${plot("rates", `Pass rate per ${unit}`, percent, rates)}
    ${dateAxis(timeline)}
    <details><summary>Figures for ${counted(periods.length, unit)}</summary>${periodTable(timeline)}</details>`;
}

/** The least round number that holds `amount` and has a whole half. */
function axisTop(amount: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(amount)));
  return Math.ceil(amount / step) * step;
}

function column(period: Period, left: number, width: number, top: number): Content {
  let stacked = 0;
  return OUTCOMES.filter((outcome) => period[outcome] > 0).map((outcome) => {
    stacked += period[outcome];
    const [y, height] = [along(1 - stacked / top), along(period[outcome] / top)];
    return markup`<rect class="${outcome}" x="${along(left)}" y="${y}" width="${along(width)}" height="${height}"/>`;
  });
}

function plot(name: string, label: string, tick: (share: number) => string, shapes: Content): Markup {
  const grid = [0, 0.5, 1].map((share) => {
    const y = along(1 - share);
    return markup`<line class="grid" x1="0" x2="100%" y1="${y}" y2="${y}"/>
      <text x="-8" y="${y}" dy="0.35em" text-anchor="end">${tick(share)}</text>`;
  });
  return markup`<svg class="plot ${name}" role="img" aria-label="${label}; the figures follow as a table">
    ${grid}${shapes}</svg>`;
}

function dateAxis({ periods, unit }: Timeline): Markup {
  const last = periods.length - 1;
  const shown = new Set([0, Math.floor(last / 2), last]);
  const labels = periods.map(({ start }, index) => {
    const place = index === 0 || index === last ? "end" : "middle";
    const x = along((index + 0.5) / periods.length);
    return shown.has(index) && markup`<text class="${place}" x="${x}" y="1em">${dateName(start, unit)}</text>`;
  });
  return markup`<svg class="plot dates" aria-hidden="true">${labels}</svg>`;
}

function periodTable({ periods, unit }: Timeline): Markup {
  const rows = periods.map((period) =>
    markup`<tr><th scope="row">${dateName(period.start, unit)}</th>${
      OUTCOMES.map((outcome) => markup`<td>${whole(period[outcome])}</td>`)
    }<td>${percent(period.pass_rate)}</td></tr>`
  );
  const headings = [unit === "week" ? "week of" : unit, ...OUTCOMES, "pass rate"];
  return markup`<table class="periods">
    <thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
