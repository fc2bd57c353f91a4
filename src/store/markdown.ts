import { replaceCode } from "./fences.ts";

const CODE = "\0";

export interface MarkdownLine {
  /** The line as written, but for HTML comments. */
  text: string;
  /** A heading's level, else 0. */
  depth: number;
  isCode: boolean;
}

export interface Section {
  title: string;
  body: string;
  /** Line indexes: the heading's, and the one after the body's last text. */
  start: number;
  end: number;
}

export function markdownLines(markdown: string): MarkdownLine[] {
  const page = markdown.replace(/\r\n?/g, "\n");
  const marked = replaceCode(page, ({ whole }) => whole.replace(/^/gm, CODE)).split("\n");
  let inComment = false;
  return page.split("\n").map((line, index) => {
    if (!inComment && marked[index] !== line) return { text: line, depth: 0, isCode: true };
    let text = line;
    // Only a comment that starts its line counts: one further in is more often quoted than meant.
    if (inComment || line.trimStart().startsWith("<!--")) {
      const end = line.indexOf("-->");
      inComment = end < 0;
      text = inComment ? "" : line.slice(end + 3);
    }
    return { text, depth: /^(#{1,6})[ \t]+\S/.exec(text)?.[1]?.length ?? 0, isCode: false };
  });
}

/** Each heading that has text of its own, with its subsections. The page's title and bare group headings have none. */
export function sectionsOf(markdown: string): Section[] {
  const lines = markdownLines(markdown);
  const headings = lines.flatMap(({ depth }, index) => depth ? [{ depth, index }] : []);
  const textOf = (from: number, to?: number): string[] => lines.slice(from, to).map((line) => line.text);
  const sections: Section[] = [];
  for (let at = headings[0]?.depth === 1 ? 1 : 0; at < headings.length; at++) {
    const { depth, index: start } = headings[at]!;
    if (!textOf(start + 1, headings[at + 1]?.index).some((text) => text.trim())) continue;
    while ((headings[at + 1]?.depth ?? 0) > depth) at++;
    const body = textOf(start + 1, headings[at + 1]?.index);
    const end = start + 2 + body.findLastIndex((text) => text.trim());
    const title = lines[start]!.text.slice(depth).replace(/[`*]/g, "").trim();
    sections.push({ title, body: body.join("\n").trim(), start, end });
  }
  return sections;
}

/** The list items and plain lines of a page, an item's wrapped lines joined. */
export function statementsOf(markdown: string): string[] {
  const statements: string[] = [];
  let continues = false;
  for (const { text, depth, isCode } of markdownLines(markdown)) {
    const bullet = /^\s*(?:[-*+]|\d+[.)])\s+/.exec(text)?.[0];
    const isProse = !depth && !isCode && /[^\s|=*_-]/.test(text);
    if (isProse && continues && !bullet && /^\s/.test(text)) statements.push(`${statements.pop()} ${text.trim()}`);
    else if (isProse) statements.push(text.slice(bullet?.length).trim());
    continues = isProse;
  }
  return statements;
}
