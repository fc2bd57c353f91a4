import { join } from "pathe";
import { listFolder, statIfExists } from "../../../store/files.ts";
import { objectOf, stringOf } from "../../../store/json.ts";
import type { Archive } from "../../transcript/archive.ts";
import { linesOf } from "../../transcript/lines.ts";
import { lastRow } from "./ending.ts";
import { latestFile } from "./files.ts";
import { headerOf, kindOf, parseRow, textOf } from "./rows.ts";
import { INTERRUPT } from "./thread.ts";

export const archive: Archive = {
  folders: (hostFolder) => [
    ...foldersIn(join(hostFolder, "sessions")).flatMap(foldersIn).flatMap(foldersIn),
    join(hostFolder, "archived_sessions"),
  ],
  transcriptOf: (hostFolder, sessionId) => latestFile(join(hostFolder, "sessions"), sessionId),
  startingFolder: (transcript) => stringOf(headerOf(transcript).cwd),
  isOfAgent: (transcript) => "subagent" in objectOf(headerOf(transcript).source),
  lastModel: (transcript) => stringOf(lastRow(transcript, ["turn_context"])?.payload.model),
  holdsHookOutput,
  isInterrupt: (text) => text === INTERRUPT,
  isHostCommand: () => false,
};

function foldersIn(folder: string): string[] {
  return listFolder(folder).filter(({ isFile }) => !isFile).map(({ name }) => join(folder, name));
}

/** A hook's context is a message in the developer's role. The host's own messages of that role open with a tag. */
function holdsHookOutput(path: string, text: string): boolean {
  for (const line of linesOf(path, 0, statIfExists(path)?.size ?? 0)) {
    const message = kindOf(line) === "message" && line.head.includes('"developer"') && parseRow(line)?.payload;
    const words = message ? textOf(message.content) : "";
    if (!words.startsWith("<") && words.includes(text)) return true;
  }
  return false;
}
