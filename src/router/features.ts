import { ACTIONS, EDITING, GENERAL, POSITIONAL, STAKES } from "./concepts.ts";
import type { Feature } from "./model/model.ts";
import type { RequestText, Term } from "./reading.ts";
import { endsClause, endsSentence, isDigit, isUnspaced } from "./words.ts";

/** How many earlier concepts of its sentence a concept is paired with. */
const PAIR_REACH = 3;
/** The start of a long word stands for its misspellings and its forms in other languages. */
const PREFIX_LENGTH = 5;

/** Feature names with the words behind them, so that a repeated word counts once. */
type FoundFeatures = Map<string, string>;
type Families = Record<"words" | "runs" | "concepts" | "pairs" | "shape", FoundFeatures>;

function addWords({ words, runs }: Families, terms: readonly Term[]): void {
  let previous = "^";
  let beforeThat = "^";
  for (const { stems, text } of terms) {
    if (stems.length > 1) words.set(`word ${stems.join(" ")}`, text);
    for (const written of stems) {
      const stem = isDigit(written[0]) && isDigit(written.at(-1)) ? "_number" : written;
      runs.set(`run ${previous} ${stem}`, text);
      if (isUnspaced(stem)) runs.set(`run ${beforeThat} ${previous} ${stem}`, text).set(`run ${stem}`, text);
      else words.set(`word ${stem}`, text);
      if (stem.length > PREFIX_LENGTH) runs.set(`run ${stem.slice(0, PREFIX_LENGTH)}-`, text);
      beforeThat = previous;
      previous = stem;
    }
  }
}

function sentencesOf(terms: readonly Term[]): Term[][] {
  const sentences: Term[][] = [[]];
  for (const term of terms) {
    const ends = endsSentence(term.text);
    if (!ends || term.text === "?") sentences[sentences.length - 1]!.push(term);
    if (ends) sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length);
}

/**
 * A clause's first word past the pleasantries says most about whether it asks, orders or reports.
 * Returns the concept that the sentence opens with.
 */
function addOpenings({ concepts, runs }: Families, sentence: readonly Term[]): string {
  const asks = sentence[sentence.length - 1]!.text === "?";
  let opening: string | undefined;
  let atStart = true;
  let polite = false;
  for (const { text, stems, concepts: own } of sentence) {
    polite ||= own.includes("polite");
    if (endsClause(text) || own.includes("polite") || own.includes("conjunction")) atStart = true;
    else if (atStart && !own.includes("filler")) {
      atStart = false;
      if (own[0] && ACTIONS.includes(own[0])) concepts.set(`order ${own[0]}`, text);
      if (opening) continue;
      opening = own[0] ?? "other";
      concepts.set(`opening ${opening}`, text);
      runs.set(`run ^^ ${stems.join(" ")}`, text);
      if (asks) concepts.set(`asking ${polite ? "polite" : opening}`, `${text} … ?`);
    }
  }
  return opening ?? "other";
}

function addConcepts(families: Families, sentence: readonly Term[]): void {
  const opening = addOpenings(families, sentence);
  const earlier: { concept: string; text: string }[] = [];
  for (const { concepts, text } of sentence) {
    const partners = earlier.slice(-PAIR_REACH);
    for (const concept of concepts) {
      if (POSITIONAL.includes(concept)) continue;
      families.concepts.set(`concept ${concept}`, text);
      families.pairs.set(`pair ^${opening} ${concept}`, text);
      if (STAKES.includes(concept)) families.pairs.set(`pair ^${opening} stakes`, text);
      for (const { concept: partner, text: partnerText } of partners) {
        const pair = partner < concept ? `pair ${partner} ${concept}` : `pair ${concept} ${partner}`;
        families.pairs.set(pair, `${partnerText} … ${text}`);
      }
      earlier.push({ concept, text });
    }
  }
}

/** Whether the term names a thing, where the others order, point or chat. */
function isSpecific({ text, concepts }: Term): boolean {
  return !endsClause(text) && !concepts.some((concept) => GENERAL.includes(concept) || EDITING.includes(concept));
}

function addShape({ shape, concepts }: Families, { terms, listItems, files }: RequestText): void {
  // 0, 1 to 2, 3 to 6, 7 to 14, …
  const bucket = (count: number): number => Math.floor(Math.log2(count + 1));
  const last = terms[terms.length - 1];
  const stakes = STAKES.filter((concept) => concepts.has(`concept ${concept}`)).length;
  shape.set("bias", "");
  // Only brevity tells: routine requests ramble as much as heavy ones.
  shape.set(`length ${Math.min(bucket(terms.length), 3)}`, "(length)");
  shape.set(`stakes ${Math.min(stakes, 3)}`, "(signs of risk)");
  shape.set(`specific ${Math.min(terms.filter(isSpecific).length, 2)}`, "(things named)");
  if (files.length) shape.set(`files ${bucket(files.length)}`, "(number of files)");
  if (listItems) shape.set(`items ${bucket(listItems)}`, "(number of list items)");
  if (last) shape.set(`last ${last.concepts[0] ?? last.stems[0]}`, last.text);
}

/** Everything that the model weighs. A family past its usual size is scaled down, so that rambling decides nothing. */
export function featuresOf(reading: RequestText): Feature[] {
  const families: Families = {
    words: new Map(),
    runs: new Map(),
    concepts: new Map(),
    pairs: new Map(),
    shape: new Map(),
  };
  addWords(families, reading.terms);
  for (const sentence of sentencesOf(reading.terms)) addConcepts(families, sentence);
  addShape(families, reading);

  const features: Feature[] = [];
  const add = (found: FoundFeatures, strength: number, usualSize: number): void => {
    const value = strength * Math.sqrt(usualSize / Math.max(found.size, usualSize));
    found.forEach((text, name) => features.push({ name, value, text }));
  };
  add(families.shape, 1, 6);
  add(families.words, 1.6, 10);
  add(families.runs, 0.8, 20);
  add(families.concepts, 1.2, 12);
  add(families.pairs, 0.4, 24);
  return features;
}
