import { statIfExists } from "../../../store/files.ts";
import { objectOf, stringOf } from "../../../store/json.ts";
import type { Ending } from "../../interface.ts";
import { isInterrupt } from "../prompt.ts";
import { linesOf, WINDOWS } from "../../transcript/lines.ts";
import { modelMessage, parseRow, textsOf } from "./rows.ts";

const SHORT_ROW = 2000;
const MODEL_CHOICE = /"content":"<local-command-stdout>Set model to [^<]{0,200}?(opus|sonnet|haiku)/i;

/** Undefined where there is no transcript. */
export function readEnding(path: string): Ending | undefined {
  const info = statIfExists(path);
  if (!info?.isFile) return undefined;
  let ending: Ending = { answeredAt: 0 };
  for (const window of WINDOWS) {
    ending = endingBetween(path, Math.max(0, info.size - window), info.size);
    if (ending.message !== undefined || window >= info.size) break;
  }
  return ending;
}

/** Whether the conversation was taken back to an earlier point after `offset`. The host says so with the next prompt. */
export function wasRewound(path: string, offset: number): boolean {
  for (const { head } of linesOf(path, offset, statIfExists(path)?.size ?? 0)) {
    if (head.startsWith('{"type":"last-prompt"') && head.includes('"explicit":true')) return true;
  }
  return false;
}

function endingBetween(path: string, from: number, to: number): Ending {
  const ending: Ending = { answeredAt: 0 };
  for (const line of linesOf(path, from, to)) {
    const short = line.end - line.start < SHORT_ROW ? line.text() : "";
    if (short.includes("Set model to")) {
      ending.chosenModel = MODEL_CHOICE.exec(short)?.[1]?.toLowerCase() ?? ending.chosenModel;
    }
    const row = parseRow(line, !short.includes("interrupted"));
    if (!row || row.isSidechain) continue;
    const [message, text] = [modelMessage(row), textsOf(objectOf(row.message).content).at(-1)];
    if (message) Object.assign(ending, { message: text ?? ending.message, chosenModel: undefined });
    if (message || isInterrupt(text ?? "")) ending.answeredAt = Date.parse(stringOf(row.timestamp) ?? "") || Infinity;
  }
  return ending;
}
