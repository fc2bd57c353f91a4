// Edits that touch only the member they add or remove. `modify` of jsonc-parser also reformats the neighbours.
import { applyEdits, createScanner, type Node, parseTree } from "jsonc-parser";

type Span = [start: number, end: number];

export function treeOf(text: string): Node | undefined {
  return parseTree(text, [], { allowTrailingComma: true });
}

/** An object's value for `key`. Of two with the same key the last counts, as in `JSON.parse`. */
export function member(object: Node | undefined, key: string): Node | undefined {
  if (object?.type !== "object") return undefined;
  return object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

export function items(list: Node | undefined): Node[] {
  return list?.type === "array" ? list.children ?? [] : [];
}

export function lineEnding(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** Adds a value at the end of a list, or under `key` at the end of an object, laid out like the rest of the file. */
export function append(text: string, container: Node, value: unknown, key?: string): string {
  const unit = indentUnit(text);
  const outer = unit && lineEnding(text) + indentAt(text, container.offset);
  const last = container.children?.at(-1);
  const label = key === undefined ? "" : `${JSON.stringify(key)}:${unit && " "}`;
  const added = `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll("\n", outer + unit);
  const closer = endOf(container) - 1;
  // After any comment, so that it stays beside the member it describes.
  const offset = spaceBefore(text, closer);
  const closing = last || text.slice(offset, closer).includes("\n") ? "" : outer;
  const hasComma = last && commaAfter(text, last);
  const edits = [{ offset, length: 0, content: added + (hasComma ? "," : "") + closing }];
  if (last && !hasComma) edits.unshift({ offset: endOf(last), length: 0, content: "," });
  return applyEdits(text, edits);
}

/** Takes values out of their lists and objects: the inverse of `append`. No node may lie inside another. */
export function remove(text: string, values: Node[]): string {
  const doomed = new Set(values.map((node) => (node.parent?.type === "property" ? node.parent : node)));
  const containers = new Set([...doomed].flatMap((node) => node.parent ?? []));
  const spans = [...containers].flatMap((container) => spansToCut(text, container, doomed));
  const commentEnds = lineCommentEnds(text);
  let [result, position, inComment] = ["", 0, false];
  for (const [start, end] of [...spans.sort((a, b) => a[0] - b[0]), [text.length, text.length] as Span]) {
    if (start > position) {
      // The line break that closed a comment went with the value; without one the comment would swallow what follows.
      if (inComment && !/[\r\n]/.test(text.charAt(position))) result += lineEnding(text);
      result += text.slice(position, start);
      inComment = commentEnds.has(start);
    }
    position = end;
  }
  return result;
}

function spansToCut(text: string, container: Node, doomed: Set<Node>): Span[] {
  const children = container.children ?? [];
  const spans = children.filter((child) => doomed.has(child)).flatMap((child): Span[] => [
    [spaceBefore(text, child.offset), endOf(child)],
    ...commaSpan(text, child),
  ]);
  const [last, survivor] = [children.at(-1) as Node, children.findLast((child) => !doomed.has(child))];
  const closer = endOf(container) - 1;
  if (!survivor) return [...spans, [spaceBefore(text, closer), closer]];
  return survivor === last || commaAfter(text, last) ? spans : [...spans, ...commaSpan(text, survivor)];
}

function commaSpan(text: string, node: Node): Span[] {
  const offset = commaAfter(text, node);
  return offset ? [[offset, offset + 1]] : [];
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Where the white space before `offset` starts. Blanks that end a line stay with that line. */
function spaceBefore(text: string, offset: number): number {
  let start = offset;
  while (/[ \t\r\n]/.test(text.charAt(start - 1))) start--;
  return start + Math.max(0, text.slice(start, offset).search(/[\r\n]/));
}

function lineCommentEnds(text: string): Set<number> {
  const scanner = createScanner(text);
  const ends = new Set<number>();
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    if (text.startsWith("//", scanner.getTokenOffset())) ends.add(scanner.getPosition());
  }
  return ends;
}

/** One step of the file's indentation; none for a file on one line. */
function indentUnit(text: string): string {
  const body = text.trim();
  if (!body.includes("\n") && body.includes('"')) return "";
  return /^[ \t]{1,8}(?=")/m.exec(text)?.[0] ?? "  ";
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function endOf(node: Node): number {
  return node.offset + node.length;
}
