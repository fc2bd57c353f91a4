import { MEGABYTE } from "../../../store/files.ts";
import { isObject, type JsonObject, objectOf, parseObject, stringOf } from "../../../store/json.ts";
import { type Line, linesOf, MAX_ROW_BYTES } from "../../transcript/lines.ts";

export interface Row {
  time: number;
  payload: JsonObject;
}

const TYPES = /"type": ?"(\w+)", ?"payload": ?\{(?:"type": ?"(\w+)"(?:.*?"item": ?\{"type": ?"(\w+)")?)?/;
const ORDINAL = /^[^{]?\{"timestamp": ?"[^"]*", ?"ordinal": ?(\d+)/;

/** The most exact of a row's types: its item's, its payload's or its own. Told from its first bytes, unparsed. */
export function kindOf({ head }: Line): string {
  const [, row = "", payload, item] = TYPES.exec(head) ?? [];
  // Both a row for the user and one for the model go by this name.
  return payload === "agent_message" && row === "response_item" ? "" : item ?? payload ?? row;
}

/** Rows are numbered in today's form, which has an item for each finished action. The older form has only calls. */
export function ordinalOf({ head }: Line): number | undefined {
  const digits = ORDINAL.exec(head)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function parseRow(line: Line): Row | undefined {
  const row = line.end - line.start > MAX_ROW_BYTES ? undefined : parseObject(line.text());
  return row && { time: Date.parse(stringOf(row.timestamp) ?? "") || 0, payload: objectOf(row.payload) };
}

/** The first row, which describes the thread. */
export function headerOf(path: string): JsonObject {
  const [line] = linesOf(path, 0, 4 * MEGABYTE);
  return (line && parseRow(line)?.payload) ?? {};
}

/** The text of a message or a result, which is a string or a list of blocks. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return stringOf(content) ?? "";
  return content.filter(isObject).flatMap(({ text }) => stringOf(text) ?? []).join("\n");
}

/** The words of a row of kind `AgentMessage`, `UserMessage` or their older forms. */
export function wordsOf({ payload }: Row): string {
  return textOf(objectOf(payload.item).content ?? payload.message);
}
