import { extname } from "pathe";

const MAX_TEXT = 100_000;
const STRING = String.raw`"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'`;
/** Strings come first, so that a URL in one is no comment. An edit may begin inside a block, on a line with a star. */
const SLASHED = new RegExp(
  String.raw`(${STRING})|(?<![:\\])//.*|/\*[^]*?(?:\*/|(?![^]))|^[ \t]{0,40}\*(?: .*|/|$)`,
  "gm",
);
const HASHED = new RegExp(String.raw`^[ \t]{0,40}"""[^]*?(?:"""|(?![^]))|(${STRING})|(?<!\S)#(?![!{[]).*`, "gm");
const HASHED_FILES = /^(?:\.(?:pyi?|rb|sh|bash|zsh|pl|r|exs?|toml|ya?ml|tf|mk|cfg|ini))?$/;
/** Comments that a compiler, a type checker or a runner obeys. */
const DIRECTIVE = /@ts-|\/\/ ?(?:go:|\+build|Output:)|type: ?ignore|@jsx|-environment |>>> |```|<reference /;

/** Whether an edit changes only comments, blank lines or the space at the end of lines. */
export function isCosmetic(path: string, removed: string, added: string): boolean {
  if (removed === "" || removed.length + added.length > MAX_TEXT) return false;
  const comments = HASHED_FILES.test(extname(path)) ? HASHED : SLASHED;
  const codeOf = (text: string): string =>
    text.replace(comments, (comment, string?: string) => string ?? (DIRECTIVE.test(comment) ? comment : ""))
      .split("\n").map((line) => line.trimEnd()).filter(Boolean).join("\n");
  return codeOf(removed) === codeOf(added);
}
