// The router's weights were trained on these very tokens, punctuation and all, and every prompt is split here. So it
// has a splitter and a stemmer of its own, apart from those of recall, which cost more to start.

// Thai has no spaces, and Intl.Segmenter takes 10 ms to start: a letter with its vowels and tone marks is the unit.
const THAI_CLUSTER = "[\u0e40-\u0e44]?[\u0e01-\u0e2e][\u0e30-\u0e3a\u0e47-\u0e4e]*";
const CJK_CHARACTER = "[\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3]";
const SPACED_WORD = "[\\w\u00c0-\u0dff\u1e00-\u1fff]+";
const PUNCTUATION = "[,;:.!?\\n\u3001\u3002]";
const ASCII_WORD = /\w+|[,;:.!?\n]/g;
const ANY_WORD = new RegExp(`${SPACED_WORD}|${PUNCTUATION}|${THAI_CLUSTER}|${CJK_CHARACTER}`, "g");

function isAscii(text: string): boolean {
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > 127) return false;
  return true;
}

/** Lower-case words and punctuation marks. In a script without spaces, a "word" is a character or a cluster. */
export function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().replaceAll("'", "");
  if (isAscii(plain)) return plain.match(ASCII_WORD) ?? [];
  return plain.replaceAll("’", "").replaceAll("？", "?").replaceAll("，", ",").match(ANY_WORD) ?? [];
}

export function isDigit(character = ""): boolean {
  return character >= "0" && character <= "9";
}

export function isUnspaced(word: string): boolean {
  const code = word.charCodeAt(0);
  return code > 0x3040 || (code >= 0x0e00 && code < 0x0e80);
}

export function endsSentence(word: string): boolean {
  return word.length === 1 && ".!?\n。".includes(word);
}

export function endsClause(word: string): boolean {
  return word.length === 1 && ",;:.!?\n、。".includes(word);
}

/** Joins words for showing, with no spaces where the script has none. */
export function phraseOf(words: readonly string[]): string {
  return words.reduce(
    (text, word) => text && !(isUnspaced(word) && isUnspaced(text.at(-1)!)) ? `${text} ${word}` : text + word,
    "",
  );
}

/** Words that folding would turn into a common word of another meaning: "redo", "fail", "commit". */
const UNFOLDED = ["does", "redos", "faille", "committed"];
const VOWELS = "aeiouy";

/** "cod", "rol" and "typ" are told from other words by a silent e, which "fix" and "add" never had. */
function takesSilentE(stem: string): boolean {
  return stem.length === 3 && !VOWELS.includes(stem[0]!) && VOWELS.includes(stem[1]!) && !"aeiouywx".includes(stem[2]!);
}

/** Folds English inflections: "caches", "cached" and "caching" all give "cach". */
export function stemOf(word: string): string {
  if (word.length < 4 || word.charCodeAt(0) < 97 || word.charCodeAt(0) > 122 || UNFOLDED.includes(word)) return word;
  if (word.endsWith("ies") || word.endsWith("ied")) return `${word.slice(0, -3)}y`;
  const singular = word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
  let end = singular.length;
  if (end > 5 && singular.endsWith("ing")) end -= 3;
  else if (end > 4 && singular.endsWith("ed")) end -= 2;
  else if (end > 3 && singular.endsWith("e")) end -= 1;
  if (end < singular.length && takesSilentE(singular.slice(0, end))) return `${singular.slice(0, end)}e`;
  while (end > 3 && singular[end - 1] === singular[end - 2]) end--;
  return singular.slice(0, end);
}
