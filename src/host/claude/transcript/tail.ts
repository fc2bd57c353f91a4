import { statIfExists } from "../../../store/files.ts";
import { stringOf } from "../../../store/json.ts";
import { linesOf, WINDOWS } from "../../transcript/lines.ts";
import { modelMessage, parseRow } from "./rows.ts";

/** The model of the latest message on the main thread, from the file's tail alone. */
export function lastModelId(path: string): string | undefined {
  const info = statIfExists(path);
  if (!info?.isFile) return undefined;
  for (const window of WINDOWS) {
    let last: string | undefined;
    for (const line of linesOf(path, Math.max(0, info.size - window), info.size)) {
      const row = parseRow(line, true);
      const message = row && !row.isSidechain && modelMessage(row);
      if (message) last = stringOf(message.model) ?? last;
    }
    if (last !== undefined || window >= info.size) return last;
  }
  return undefined;
}
