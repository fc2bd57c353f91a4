import { segments, UNSPACED_RUN } from "../recall/terms.ts";

const WORD = /\d+(?:\.\d+){1,3}|[\p{L}\p{M}\p{N}]{1,64}/gu;
const FILLERS = new Set("a an and are do does for how i in is it of on or our the to we what where with".split(" "));

export interface Query {
  /** Stems of the words in spaced scripts. */
  words: string[];
  /** Text in unspaced scripts, which is found inside any sentence. */
  runs: string[];
}

export function parseQuery(text: string): Query {
  const runs = (text.match(UNSPACED_RUN) ?? []).map(fold);
  const all = wordsOf(text);
  const telling = all.filter((word) => !FILLERS.has(word));
  return {
    words: [...new Set((telling.length + runs.length > 0 ? telling : all).map(stem))],
    runs: [...new Set(runs)],
  };
}

/** The dictionary words of a run, for when no text holds all of it. */
export function splitRun(run: string): string[] {
  return segments(run).map(fold).filter((word) => word.length > 1);
}

/** A text's terms: all of its words, and those runs of the query that it holds. */
export function termsOf(text: string, { runs }: Query): string[] {
  const folded = runs.length > 0 ? fold(text) : "";
  return [...wordsOf(text).map(stem), ...runs.filter((run) => folded.includes(run))];
}

/** Lower case without accents, in the one form that Unicode has for each letter. */
export function fold(text: string): string {
  return text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
}

/** An identifier counts both whole and by its parts: `retryWrapper` is also "retry" and "wrapper". */
function wordsOf(text: string): string[] {
  const parts = (text.match(/\b[A-Za-z][a-z]{0,30}[A-Z]\w{0,60}/g) ?? []).map((name) =>
    name.replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, "$& ")
  );
  return fold([text, ...parts.filter((name) => name.includes(" "))].join(" ")).replace(UNSPACED_RUN, " ").match(WORD) ??
    [];
}

/** Enough of a stem for "caching" to find "cache" and "retries" to find "retry". */
function stem(word: string): string {
  return word.replace(/(?<=.{3})(?:i?e[sd]|ing|[ey]|(?<!s)s)$/, "");
}
