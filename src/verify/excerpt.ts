import { maskSecrets } from "../store/secrets.ts";
import { MASK } from "../store/secrets/values.ts";
import { clip } from "../store/text.ts";

const WORD = /[^\s!-/:-@[-`{-~…“”‘’\uE000]+/g;

/** Text from a transcript, made safe to store and to show on one line. */
export function excerpt(text: string, limit: number): string {
  // deno-lint-ignore no-control-regex
  return clip(maskSecrets(text.slice(0, limit + 1000)).replace(/[\s\x00-\x1f\x7f-\x9f]+/g, " ").trim(), limit);
}

/**
 * Masks pieces of `sources` that may have lost a password's label, as a sentence without its quotations or a word of a
 * shell line has. The sources are masked whole, and the words that this takes out of them are taken out of a piece too,
 * apart from those in `harmless`.
 */
export function pieceMasker(sources: string[], harmless = ""): (piece: string) => string {
  const hidden = new Set(sources.flatMap((source) => {
    const masked = maskSecrets(source);
    if (masked === source) return [];
    const kept = new Set(`${masked} ${harmless}`.match(WORD));
    return source.match(WORD)?.filter((word) => !kept.has(word)) ?? [];
  }));
  const isHidden = (word: string, isCut: boolean): boolean =>
    hidden.has(word) || (isCut && [...hidden].some((whole) => whole.startsWith(word)));
  const hide = (text: string): string =>
    text.replace(WORD, (word, at) => isHidden(word, text[at + word.length] === "…") ? MASK : word);
  return (piece) => hidden.size === 0 || hide(piece) === piece ? piece : hide(maskSecrets(piece));
}
