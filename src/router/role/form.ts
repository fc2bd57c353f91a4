import { isPlanApproval } from "../caution.ts";
import { includesAny } from "../includes_any.ts";
import { extensionOf } from "../mentions.ts";
import { PASTED } from "../pasted.ts";
import type { RequestText } from "../reading.ts";
import { endsClause, isDigit } from "../words.ts";

/**
 * What a prompt consists of. A `reference` is only paths or addresses, and a `proposal` is the model's offer that the
 * user accepted.
 */
export type PromptForm = "words" | "command" | "proposal" | "plan" | "picture" | "log" | "reference";

const SHORTEST_PLAN = 400;
const PICTURE_LABEL = "[Image";
const REFERENCES = ["_url", "_path", "_file", "_doc", "_style", "_keys", "_image", PASTED];
const PASTES = ["pasted output", "code block"];
/** A program's words, even in the middle of the user's line. */
const ERROR_LABELS = [
  "Error: ",
  "error: ",
  "ERROR",
  "Exception: ",
  '"error":',
  "FAIL",
  "✖",
  "panic: ",
  "fatal: ",
  "error TS",
  "error[",
  "Uncaught ",
  "Unhandled ",
  "Warning: ",
  "Failed to ",
  "Cannot find ",
  "Cannot read ",
  "command not found",
  "No such file or",
  "Permission denied",
  "Segmentation fault",
  "make: ***",
  "npm ERR",
  "net::ERR",
  "ECONNREFUSED",
  "ENOENT",
  "blocked by CORS",
  "(Not Found)",
  "(Bad Request)",
  "(Unauthorized)",
  "(Forbidden)",
  "Internal Server Error",
  "with exit code",
];
/** These count only in pasted lines. */
const ERROR_WORDS = ["failed", "failing", "failure", "traceback", "err!", "error ts", "error[", "not found"];

/** A picture reaches a hook as no text at all, or as "[Image #1]". */
function isPicture(text: string, words: readonly string[]): boolean {
  if (words.length === 0) return text.trim() === "";
  const isLabel = text.startsWith(PICTURE_LABEL);
  return words.every((word) => word === "_image" || (isLabel && (word === "image" || isDigit(word[0]))));
}

export function formOf(text: string, reading: RequestText): PromptForm {
  const isDocument = text.length > SHORTEST_PLAN && text.startsWith("# ") && text.includes("\n## ");
  if (isDocument || isPlanApproval(reading)) return "plan";
  const words: string[] = [];
  for (const word of reading.words) {
    if (endsClause(word)) continue;
    if (!REFERENCES.includes(word) && !text.startsWith(PICTURE_LABEL)) return "words";
    words.push(word);
  }
  if (isPicture(text, words)) return "picture";
  if (words.length === 0 || text.startsWith(PICTURE_LABEL)) return "words";
  const namesLog = reading.files.some((name) => extensionOf(name) === "log");
  return namesLog || words.includes(PASTED) ? "log" : "reference";
}

export function pastesError(text: string, { setAside }: RequestText): boolean {
  if (includesAny(text, ERROR_LABELS)) return true;
  for (const { reason, text: pasted } of setAside) {
    if (PASTES.includes(reason) && includesAny(pasted.toLowerCase(), ERROR_WORDS)) return true;
  }
  return false;
}
