/** A set of figures as one character for each step of about 2%. Units that differ by thousands share a place. */
const PLACES = 300;
const NUMBER =
  /(?<![\w.])(?:(\d{1,4})(?:m ?|:))?(\d[\d,]{0,14}(?:\.\d{1,12})?)( ?(?:[mµμun]?s\b|(?:milli|micro|nano)?sec|user|elapsed))?/g;
const TIMING = /time|took|elapsed|duration|latency|mean|median|\bavg|\bp\d\d\b|\breal\b|(?:\b|_)[mun]s\b|Ms\b|sec/i;
const DURATION = /\d ?(?:[mµμun]?s\b|(?:milli|micro|nano)?sec)/;
const SHORT_OUTPUT = 600;

/** Adds each number that could be a duration: it has a unit, or stands in a short text or near a word for time. */
export function withFigures(figures: string | undefined, text: string): string | undefined {
  const isShort = text.length <= SHORT_OUTPUT;
  if (!isShort && !DURATION.test(text) && !TIMING.test(text)) return figures;
  let places = figures;
  for (const { 1: minutes, 2: digits = "", 3: unit, index = 0 } of text.matchAll(NUMBER)) {
    if (!unit && !isShort && !digits.includes(".") && !TIMING.test(text.slice(Math.max(0, index - 30), index))) {
      continue;
    }
    const value = Number(digits.replaceAll(",", ""));
    places = withFigure(places ?? "0".repeat(PLACES), value);
    if (minutes) places = withFigure(places, value + 60 * Number(minutes));
  }
  return places;
}

function withFigure(places: string, value: number): string {
  const at = stepOf(value) % PLACES;
  return value <= 0 || places[at] === "1" ? places : `${places.slice(0, at)}1${places.slice(at + 1)}`;
}

/** Whether a figure from `low` to `high` was seen, in any unit. */
export function hasFigure(figures: string | undefined, low: number, high: number): boolean {
  for (let step = stepOf(low); step <= stepOf(high); step++) if (figures?.[step % PLACES] === "1") return true;
  return false;
}

/** Counted from 1e-15, so that no step is negative. */
function stepOf(value: number): number {
  return Math.round((Math.log10(value) + 15) * PLACES / 3);
}
