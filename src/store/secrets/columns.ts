import { matchAt, type Span, valueAt } from "./values.ts";

const HEADING = /^[\s*`"]*(?:\w{1,20}[ _])?(?:pass(?:word|wd)|pwd|รหัสผ่าน)[\s*`"]*$/i;
const INSERT = /\(([^()]{1,500})\)\s{0,80}values(?=\s{0,80}\()/gi;
const TUPLE = /\s{0,80},?\s{0,80}\((?:'[^'\n]{0,200}'|\((?:[^()]|\([^()]{0,50}\)){0,200}\)|[^()']){1,500}\)/y;
const FIELD = /(?:'[^']*'|\((?:[^()]|\([^()]*\))*\)|[^,'()])+/g;

/** The values of a column of passwords in SQL's `INSERT`. */
export function insertedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: head, 1: names = "", index = 0 } of text.matchAll(INSERT)) {
    const column = names.split(",").findIndex((name) => HEADING.test(name));
    if (column < 0) continue;
    for (let at = index + head.length, tuple; (tuple = matchAt(TUPLE, text, at)?.[0]); at += tuple.length) {
      const start = tuple.indexOf("(") + 1;
      const field = [...tuple.slice(start).matchAll(FIELD)][column];
      const quote = /^\s*(?:\w+\(\s*)?N?(?=["'])/.exec(field?.[0] ?? "")?.[0].length ?? -1;
      const value = quote >= 0 && valueAt(text, at + start + field!.index! + quote);
      if (value) spans.push(value.span);
    }
  }
  return spans;
}

/** The same in a table with a rule under its headings, as Markdown and database clients draw one. */
export function tabledSecrets(text: string): Span[] {
  const spans: Span[] = [];
  let [column, at, above] = [-1, 0, ""];
  for (const line of text.split("\n")) {
    const cells = line.split("|");
    if (line.includes("--") && /^[\s|:+-]+$/.test(line)) {
      column = above.split("|").findIndex((cell) => above.includes("|") && HEADING.test(cell));
    } else if (cells.length === 1) column = -1;
    else if (cells[column] && /^\S+$/.test(cells[column]!.trim())) {
      const start = at + cells.slice(0, column).join("|").length + Math.sign(column) + cells[column]!.search(/\S/);
      if (valueAt(text, start)) spans.push([start, start + cells[column]!.trim().length]);
    }
    [at, above] = [at + line.length + 1, line];
  }
  return spans;
}
