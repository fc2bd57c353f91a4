import { statIfExists } from "../../../store/files.ts";
import { linesOf, MAX_ROW_BYTES } from "../../transcript/lines.ts";

const HOOK_ROW = /"type":"hook_(?:additional_context|system_message|success)"/;

/** Whether a hook printed `text` anywhere in a conversation. A prompt or a tool that quotes it does not count. */
export function holdsHookOutput(path: string, text: string): boolean {
  for (const line of linesOf(path, 0, statIfExists(path)?.size ?? 0)) {
    if (HOOK_ROW.test(line.head) && line.end - line.start <= MAX_ROW_BYTES && line.text().includes(text)) return true;
  }
  return false;
}
