import { isPlanApproval } from "../caution.ts";
import { extensionOf } from "../mentions.ts";
import { PASTED } from "../pasted.ts";
import type { Reading } from "../reading.ts";
import { endsClause, isDigit } from "../words.ts";

/**
 * What a prompt consists of. A `reference` is only paths or addresses, and a `proposal` is the model's offer that the
 * user accepted.
 */
export type Form = "words" | "command" | "proposal" | "plan" | "picture" | "log" | "reference";

const SHORTEST_PLAN = 400;
const REFERENCES = ["_url", "_path", "_file", "_doc", "_style", "_keys", "_image", PASTED];
/** A program's words, even in the middle of the user's line. */
const ERROR_LABELS = ["Error: ", "error: ", "ERROR", "Exception: ", '"error":', "FAIL", "✖", "panic: ", "fatal: "];
/** These count only in pasted lines. */
const ERROR_WORDS = ["failed", "failing", "failure", "traceback", "err!", "error ts", "error[", "not found"];

/** A picture reaches a hook as no text at all, or as "[Image #1]". */
function isPicture(text: string, words: readonly string[]): boolean {
  if (words.length === 0) return text.trim() === "";
  const isLabel = text.startsWith("[Image");
  return words.every((word) => word === "_image" || (isLabel && (word === "image" || isDigit(word[0]))));
}

export function formOf(text: string, reading: Reading): Form {
  const isDocument = text.length > SHORTEST_PLAN && text.startsWith("# ") && text.includes("\n## ");
  if (isDocument || isPlanApproval(reading)) return "plan";
  const words = reading.words.filter((word) => !endsClause(word));
  if (isPicture(text, words)) return "picture";
  if (words.length === 0 || !words.every((word) => REFERENCES.includes(word))) return "words";
  const namesLog = reading.files.some((name) => extensionOf(name) === "log");
  return namesLog || words.includes(PASTED) ? "log" : "reference";
}

export function pastesError(text: string, { setAside }: Reading): boolean {
  if (ERROR_LABELS.some((label) => text.includes(label))) return true;
  const pasted = setAside.filter(({ reason }) => reason === "pasted output" || reason === "code block")
    .map((each) => each.text).join("\n").toLowerCase();
  return ERROR_WORDS.some((word) => pasted.includes(word));
}
