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
const MANIFEST =
  /(?:^|\/)(?:(?:package|composer|deno|jsr)\.json|(?:Cargo|pyproject)\.toml|setup\.(?:py|cfg)|_{0,2}(?:init|version|about)_{0,2}\.py)$/;
/** What a package says of itself. A version begins with a digit, unlike the `version` script of a package.json. */
const SELF_DESCRIPTION =
  /^[ \t]{0,8}"?(?:(?:version|__version__)"? ?[:=] ?["']?\d[\w.+-]{0,40}["']?|(?:description|license|author|homepage)"? ?[:=] ?"[^"\n]{0,500}"|(?<=")[\w -]{1,40}"),?[ \t\r]{0,8}$/gm;

/** Directives that can only take errors away. */
const SUPPRESSION = /@ts-(?:ignore|nocheck)|type: ?ignore/;
/** Where indentation means nothing: white space and trailing commas. */
const LAYOUT = /,(?=\s{0,200}[)\]}])|\s/g;
const IMPORT = /^(?:import .{1,300} from |import [\w.]{1,100}$|from [\w.]{1,100} import |use [\w:]{1,200};)/;

/**
 * Whether an edit changes only comments, blank lines, where lines are wrapped, the order of imports, or a package's own
 * version.
 */
export function isCosmetic(path: string, removed: string, added: string): boolean {
  if (removed === "" || removed.length + added.length > MAX_TEXT) return false;
  const comments = HASHED_FILES.test(extname(path)) ? HASHED : SLASHED;
  const matters = (comment: string): boolean =>
    DIRECTIVE.test(comment) && (!SUPPRESSION.test(comment) || SUPPRESSION.test(removed));
  const codeOf = (text: string): string => {
    const lines = (MANIFEST.test(path) ? text.replace(SELF_DESCRIPTION, "") : text)
      .replace(
        comments,
        (comment, string?: string) => string?.replaceAll(" ", "\0") ?? (matters(comment) ? comment : ""),
      )
      .split("\n").map((line) => line.trimEnd()).filter(Boolean);
    const imports = lines.filter((line) => IMPORT.test(line)).sort();
    const code = [...imports, ...lines.filter((line) => !IMPORT.test(line))].join("\n");
    return comments === HASHED ? unwrapped(code) : code.replace(LAYOUT, "");
  };
  return codeOf(removed) === codeOf(added);
}

/** Whether a command replaces a manifest's own version, as `sed -i 's/"version": "1.2"/…/' package.json` does. */
export function bumpsVersion(path: string, { how, text }: { how: string; text: string }): boolean {
  return how === "in-place" && MANIFEST.test(path) && /\bs[/|#]\W{0,4}version\b/.test(text);
}

/** Joins the lines that a formatter breaks inside brackets. */
function unwrapped(code: string): string {
  return code.replace(/,?\n[ \t]{0,80}([)\]}])/g, (_, bracket) => bracket === "}" ? " }" : bracket)
    .replace(/([([])\n[ \t]{0,80}/g, "$1")
    .replace(/([,{])\n[ \t]{0,80}/g, "$1 ");
}
