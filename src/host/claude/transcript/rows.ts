import { isObject, type JsonObject, objectOf, parseObject, stringOf } from "../../../store/json.ts";
import { type Line, MAX_ROW_BYTES } from "../../transcript/lines.ts";

const FIRST_TYPE = /"type":"([\w-]+)"/;
/** The first `type` in a row is its own, its message's, its attachment's or its first block's. */
const SPEECH_TYPES = ["assistant", "message", "text", "thinking", "redacted_thinking", "tool_use"];
const ALL_TYPES = [
  ...SPEECH_TYPES,
  ...["user", "tool_result", "image", "document", "attachment", "file", "edited_text_file", "queued_command"],
];

/** A row that may be a message. Most are not, and are told by their first bytes, unparsed. */
export function parseRow(line: Line, speechOnly = false): JsonObject | undefined {
  const type = FIRST_TYPE.exec(line.head)?.[1];
  if (type && !(speechOnly ? SPEECH_TYPES : ALL_TYPES).includes(type)) return undefined;
  return line.end - line.start > MAX_ROW_BYTES ? undefined : parseObject(line.text());
}

export function blocksOf(content: unknown): JsonObject[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(isObject) : [];
}

export function textsOf(content: unknown): string[] {
  return blocksOf(content).map((block) => block.type === "text" && stringOf(block.text) || "").filter(Boolean);
}

/** The message of a row that the model wrote; the host writes some in its name. */
export function modelMessage(row: JsonObject): JsonObject | undefined {
  const message = objectOf(row.message);
  const byHost = message.model === "<synthetic>" || row.isApiErrorMessage || row.isMeta || row.isCompactSummary;
  return row.type === "assistant" && !byHost ? message : undefined;
}

export function tokensOf(message: JsonObject): number {
  const { input_tokens, output_tokens, cache_creation_input_tokens } = objectOf(message.usage);
  return [input_tokens, output_tokens, cache_creation_input_tokens]
    .reduce<number>((sum, tokens) => sum + (typeof tokens === "number" && tokens > 0 ? tokens : 0), 0);
}

/** The text inside the first `<tag>` of a message that the host composed. */
export function tagged(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.indexOf(`</${tag}>`, start);
  return start < 0 || end < 0 ? undefined : text.slice(start + `<${tag}>`.length, end);
}
