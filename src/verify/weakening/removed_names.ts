import { basename } from "pathe";
import type { Entry } from "../ledger/entry.ts";
import { hasHashedWord, withHashedWords } from "../ledger/hashed_words.ts";
import { holdsTests } from "../source.ts";

const MAX_NAMES = 80;
const MAX_READ = 100_000;
const NAME = /[A-Za-z_]\w{2,80}/g;
const DECLARED = new RegExp(
  [
    /\b(?:function\*?|def|fn|func(?: \([^)\n]{0,80}\))?|class|struct|enum|interface|type|trait|module) (?:self\.)?(\w{3,80})/,
    /^(?:export |pub )?(?:(?:const|let|var|static) |(?:module\.)?exports\.)(\w{3,80})/,
    /^[ \t]{0,12}(?:public|protected|internal|static|async) [^=(\n]{0,80}?\b(\w{3,80}) ?\(/,
    /^[ \t]{2,4}(?!if|for|while|switch|catch)(\w{3,80})\([^()\n]{0,200}\)[^;=\n]{0,80}\{\r?$/,
  ].map(({ source }) => source).join("|"),
  "gm",
);

/** Adds what an edit took out of the code: a function, a class, a constant or a whole file. */
export function withRemovedNames(hashes = "", { path, edit, shell }: Entry<"edit">): string {
  if (holdsTests(path)) return hashes;
  const names = shell?.deleted && !shell.movedTo ? [stemOf(path)] : [];
  if (edit?.removed) {
    const kept = declaredIn(edit.added);
    names.push(...[...declaredIn(beforeInlineTests(edit.removed))].filter((name) => !kept.has(name)));
  }
  return withHashedWords(hashes, names.map((name) => name.toLowerCase()), MAX_NAMES);
}

/** Whether a test, given by its text and its file, uses something that was taken out of the code. */
export function usesRemovedName(hashes: string | undefined, path: string, text: string): boolean {
  const names = new Set([stemOf(path), ...text.slice(0, MAX_READ).match(NAME) ?? []]);
  return !!hashes && [...names].some((name) => hasHashedWord(hashes, name.toLowerCase()));
}

/** Rust's tests follow the code in the same file. */
export function beforeInlineTests(text: string): string {
  return text.split(/#\[(?:cfg\(test\)|(?:\w{1,12}::)?test\b)/, 1)[0] ?? "";
}

function declaredIn(text: string): Set<string> {
  return new Set([...text.slice(0, MAX_READ).matchAll(DECLARED)].map((match) => match.slice(1).join("")));
}

function stemOf(path: string): string {
  return basename(path).replace(/\..*/, "").replace(/^test[_-]|[_-](?:test|spec)$|(?:Tests?|Spec)$/, "");
}
