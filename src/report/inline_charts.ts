import { likelyRange } from "./format.ts";
import { type Markup, markup } from "./html.ts";
import type { Interval } from "./intervals.ts";
import { FEW_MISSIONS, type Measures } from "./measures.ts";

/** Charts use percentages and no `viewBox`, so that they stretch to any width while their text keeps its size. */
export function along(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** A pass rate's dot is hollow while it rests on few missions. */
export function dotClass({ missions }: Measures): string {
  return missions < FEW_MISSIONS ? "dot few" : "dot";
}

/** A pass rate and its interval, on a scale from 0 to 100%. */
export function inlineRate(measures: Measures): Markup {
  const { pass_rate, interval } = measures;
  if (pass_rate === null) return markup``;
  const caution = measures.missions < FEW_MISSIONS ? ", from few missions" : "";
  return markup`<svg class="rate" role="img"><title>likely ${likelyRange(measures)}${caution}</title>
    ${dotInRange(pass_rate, interval, measures.missions < FEW_MISSIONS)}</svg>`;
}

/** A value and its interval, as shares of the scale. It repeats the figures beside it. */
export function inlineRange(value: number, interval: Interval, isFew: boolean): Markup {
  return markup`<svg class="rate" aria-hidden="true">${dotInRange(value, interval, isFew)}</svg>`;
}

function dotInRange(value: number, [low, high]: Interval, isFew: boolean): Markup {
  return markup`<line class="grid" x1="0" x2="100%" y1="50%" y2="50%"/>
    <line class="range" x1="${along(low)}" x2="${along(high)}" y1="50%" y2="50%"/>
    <circle class="${isFew ? "dot few" : "dot"}" cx="${along(value)}" cy="50%" r="4"/>`;
}

/** A bar that repeats the figure beside it, and so is hidden from screen readers. */
export function inlineBar(amount: number | null, largest: number): Markup {
  return markup`<svg class="bar" aria-hidden="true">${
    amount !== null && markup`<rect width="${along(amount / largest)}" height="100%" rx="2"/>`
  }</svg>`;
}
