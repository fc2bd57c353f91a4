import { type Citation, citationsIn } from "./citations.ts";
import type { Message } from "./message.ts";
import { phraseIn } from "./phrases.ts";
import { type ProseLine, sentencesOf } from "./prose.ts";

/** A statement labelled `[high]`. */
export interface HighClaim {
  sentence: string;
  citations: Citation[];
}

const HIGH = /(?<![\w\]])\[high\](?!\()/i;
const ANY_LABEL = /(?<![\w\]])\[(?:high|medium|low|unsure)\]/gi;
const MAX_CLAIMS = 100;

export function highClaims(message: Message): HighClaim[] {
  const { lines } = message;
  const hasLegend = lines.some(({ text }) => phraseIn(message, "explainsLabels", text));
  const claims: HighClaim[] = [];
  for (const [index, line] of lines.entries()) {
    if (claims.length < MAX_CLAIMS) claims.push(...claimsOn(message, line, lines[index + 1]));
  }
  return claims.filter(({ citations }) => citations.length > 0 || !hasLegend);
}

function claimsOn(message: Message, { text, under, listed }: ProseLine, next?: ProseLine): HighClaim[] {
  const labels = text.match(ANY_LABEL)?.length ?? 0;
  if (labels === 0) {
    const inherits = listed && under.split("\n").some((lead) => phraseIn(message, "headsLabelledList", lead));
    return inherits ? [claimOf(message, text)].filter(({ citations }) => citations.length > 0) : [];
  }
  if (phraseIn(message, "headsLabelledList", text) && !listed && next?.listed) return [];
  if (labels > 1) return splitAtLabels(text).flatMap((part) => claimIn(message, part));
  return claimIn(
    message,
    text,
    next && phraseIn(message, "givesLocation", next.text) && !next.text.match(ANY_LABEL) ? next.text : undefined,
  );
}

/** The label's file is in its own sentence, else elsewhere in its part of the line, else on the line below. */
function claimIn(message: Message, part: string, below = ""): HighClaim[] {
  if (!HIGH.test(part)) return [];
  const own = claimOf(message, sentencesOf(part).find((sentence) => HIGH.test(sentence)) ?? part);
  const claim = [own, claimOf(message, part), claimOf(message, below)].find(({ citations }) => citations.length > 0) ??
    own;
  const citesLine = claim.citations[0]?.line !== undefined;
  if (phraseIn(message, "mentionsLabel", part) && !(citesLine && /\[high\]\W{0,3}$/.test(part))) return [];
  // In capitals it is as often a severity, which promises nothing until it cites a line.
  return part.includes("[high]") || citesLine ? [claim] : [];
}

function claimOf(message: Message, sentence: string): HighClaim {
  return { sentence, citations: citationsIn(message, sentence.replace(ANY_LABEL, " ")) };
}

/** Labels lead their statements if the first one opens its sentence, and else follow them. */
function splitAtLabels(text: string): string[] {
  const leading = /(?:^|[:.] )\W{0,3}$/.test(text.slice(0, text.search(ANY_LABEL)));
  return text.split(leading ? /(?=\[(?:high|medium|low|unsure)\])/i : /(?<=\[(?:high|medium|low|unsure)\])/i);
}
