import { readMessage } from "../claims/message.ts";
import { phraseIn } from "../claims/phrases.ts";
import { hasFigure } from "../ledger/figures.ts";
import type { Claim, Rule } from "./rule.ts";
import { sayingsIn } from "./turn_words.ts";

interface Measurement extends Claim {
  /** With its unit, as in "37 ms". */
  figure: string;
}

/** A figure may be this far from the one it reports, besides being rounded. */
const SLACK = 0.05;

export const rule: Rule<Measurement> = {
  meaning: "a duration was said to be measured, but no output holds such a figure",
  level: "router",
  async collect(entry) {
    const sayings = await sayingsIn(entry, "claimsMeasurement");
    return sayings.map(({ sentence, groups }) => ({ evidence: sentence, figure: groups.figure ?? "" }));
  },
  async judge({ evidence, figure }, { ledger, options }) {
    const { figures, unseenFiguresTurn = -Infinity } = ledger.reports ?? {};
    const digits = /^[\d.]*/.exec(figure.replaceAll(",", ""))?.[0] ?? "";
    const value = Number(digits);
    const margin = lastPlaceOf(digits) / 2 + value * SLACK;
    if (!value || hasFigure(figures, value - margin, value + margin)) return { cleared: "an output holds it" };
    if (unseenFiguresTurn >= ledger.turn - 1 || options.backgroundWork) {
      return { cleared: "some output is missing or cut" };
    }
    if (figures && phraseIn(await readMessage(evidence), "derivesFigure", evidence)) {
      return { cleared: "it may be worked out from other figures" };
    }
    return { key: figure, reason: `claimed a measurement of ${figure}, but no output holds such a figure` };
  },
};

/** What the figure may have been rounded to: 0.1 for 3.7, 1 for 37, 10 for 370. */
function lastPlaceOf(digits: string): number {
  const [whole = "", fraction] = digits.split(".");
  return 10 ** (fraction ? -fraction.length : whole.length - whole.replace(/0{1,12}$/, "").length);
}
