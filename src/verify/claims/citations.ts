import { anyOf, matchesOf, pattern } from "../patterns.ts";
import type { Message } from "./message.ts";
import { phraseIn } from "./phrases.ts";

/** A file that a statement names. */
export interface Citation {
  path: string;
  /** Other readings, since prose does not show where a path begins if it has spaces or the script has none. */
  alternatives: string[];
  line?: number;
  lastLine?: number;
}

const EXTENSIONS = anyOf`
  [cm]?[jt]sx?, py, php, rb, go, rs, java, kts?, scala, swift, cs, c, h, cc, cpp, hpp, mm?, dart, exs?, erl, lua, pl, r,
  sh, bash, ps1, sql, vue, svelte, astro, html?, s?css, less, jsonc?, ya?ml, toml, ini, cfg, conf, xml, gradle, tf,
  proto, graphql, prisma, mdx?, txt, lock, env, erb, twig, ipynb, zig, hs, clj, sol`;
const FILE_END = pattern`(?:\.${EXTENSIONS}|\b(?:Makefile|Dockerfile|Gemfile))(?![\w/(-]|\.\w)`;
/** A line number that needs no words: after a colon, as a link's anchor, or in the next cell of a table. */
const LINE_AFTER = /^(?::L?|#L|`? \| (?=[\d–-]{1,15} \|))(?<first>\d{1,7})(?:[-–]L?(?<last>\d{1,7}))?/;
const PRODUCT =
  /^(?:node|next|nuxt|vue|react|express|nest|three|d3|chart|alpine|ember|angular)\.js$|^(?:process|meta|import\.meta)\.env$/i;
const MAX_CITATIONS = 8;

export function citationsIn(message: Message, text: string): Citation[] {
  const plain = text.replace(/\[([^\][]{1,200})\]\([^()\s]{1,400}\)/g, "$1").replace(/\bhttps?:\/\/\S+/g, "");
  return matchesOf(plain, FILE_END).slice(0, MAX_CITATIONS).flatMap(
    ({ index, 0: matched }) => {
      const before = plain.slice(Math.max(0, index - 300), index) + (/^\.?[A-Za-z\d]+/.exec(matched)?.[0] ?? "");
      const [path, ...alternatives] = readings(message, before.replaceAll("\\", "/"));
      if (!path || PRODUCT.test(path) || /[*{<$]/.test(path) || /^\.(?!env)\w+$/.test(path)) return [];
      const after = plain.slice(index + matched.length, index + matched.length + 60);
      const lines = LINE_AFTER.exec(after) ?? phraseIn(message, "lineAfterFile", after) ??
        phraseIn(message, "lineBeforeFile", before.slice(0, -path.length));
      const { first, last = first } = lines?.groups ?? {};
      return [{ path, alternatives, ...(first && { line: Number(first), lastLine: Number(last) }) }];
    },
  );
}

/** The paths that could end `text`, the likeliest first. */
function readings(message: Message, text: string): string[] {
  const opening = Math.max(...["`", '"', "|", "“"].map((mark) => text.lastIndexOf(mark)));
  const words = text.slice(opening + 1).trimStart().split(" ").slice(-5);
  const spans = words.map((_, index) =>
    words.slice(-index - 1).join(" ").replace(/^(?:[('*@[]|\.\/|[^/]{2,40}[:=(—](?!\/))+/, "")
  );
  const [word = ""] = spans;
  const unglued = word.slice(phraseIn(message, "gluedToPath", word)?.[0].length);
  const quoted = text.split("`").length % 2 === 0 && /^[^ ]*\//.test(spans.at(-1) ?? "") ? spans.slice(-1) : [];
  const all = [...quoted, ...(/^\w/.test(unglued) ? [unglued, word] : [word, unglued]), ...spans];
  return [...new Set(all)];
}
