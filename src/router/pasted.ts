import { replaceCode } from "../store/fences.ts";
import { isOutput } from "./output_lines.ts";

export interface SetAside {
  text: string;
  reason: string;
}

/** Stands where pasted lines stood: that something was pasted is evidence, though what it says is not. */
export const PASTED = "_pasted";

// People ask before or after what they paste, so the middle of a huge prompt is never read.
const HEAD = 8000;
const TAIL = 2000;

const ECHO =
  /\[kasidit\] (?:routing (?:→|->) \w+(?: recommended)?\.?|unclear mission\. Using lite\.)(?: [/$]kasi [^.\n]{0,60}\.)?(?: \w+=\S+| \[unsure, low-history\])*|\[kasidit[^\n]*/gi;

export function clipped(text: string): string {
  return text.length > HEAD + TAIL ? `${text.slice(0, HEAD)}\n${text.slice(-TAIL)}` : text;
}

function withoutFences(text: string, setAside: SetAside[]): string {
  return replaceCode(text, ({ inside, isClosed }) => {
    // A fence that never closes marks nothing off: its lines are judged one by one.
    if (!isClosed) return inside;
    if (inside.trim()) setAside.push({ text: inside.trim(), reason: "code block" });
    return `\n${PASTED}\n`;
  }, true);
}

/** The lines that the user wrote, with `PASTED` for each run of the others. Adds those others to `setAside`. */
export function ownLines(prompt: string, setAside: SetAside[]): string[] {
  let text = withoutFences(clipped(prompt), setAside);
  if (text.toLowerCase().includes("[kasidit")) {
    text = text.replace(ECHO, (echo) => {
      setAside.push({ text: echo, reason: "Kasidit's own output" });
      return "";
    });
  }
  const lines = text.split("\n").filter((line) => line.trim());
  // A prompt of one line is the user's, even if it opens with an error message.
  if (lines.length === 1) return [lines[0]!.trim()];
  const own: string[] = [];
  for (const line of lines) {
    const afterOutput = own.at(-1) === PASTED;
    if (line !== PASTED && !isOutput(line, afterOutput)) {
      own.push(line.trim());
      continue;
    }
    if (line !== PASTED) setAside.push({ text: line.trim(), reason: "pasted output" });
    if (!afterOutput) own.push(PASTED);
  }
  return own;
}
