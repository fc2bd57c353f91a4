import { join } from "pathe";
import { listFolder, MEGABYTE, statIfExists } from "../../../store/files.ts";
import { stringOf } from "../../../store/json.ts";
import type { Archive } from "../../transcript/archive.ts";
import { linesOf, MAX_ROW_BYTES } from "../../transcript/lines.ts";
import { isHostCommand, isInterrupt } from "../prompt.ts";
import { parseRow } from "./rows.ts";
import { lastModelId } from "./tail.ts";

/** The host cuts longer folder names here and adds a hash. */
const MAX_FOLDER_NAME = 200;
const HOOK_ROW = /"type":"hook_(?:additional_context|system_message|success)"/;

export const archive: Archive = {
  folders,
  transcriptOf: (hostFolder, sessionId) =>
    folders(hostFolder).map((folder) => join(folder, `${sessionId}.jsonl`)).find((path) => statIfExists(path)?.isFile),
  startingFolder,
  isOfAgent: () => false,
  lastModel: lastModelId,
  holdsHookOutput,
  isInterrupt,
  isHostCommand,
};

/** A folder's name is lossy: "app" and "app-old", or any two Thai names of one length, look alike. */
function folders(hostFolder: string, project = ""): string[] {
  const prefix = project.normalize("NFC").replace(/[^a-zA-Z0-9]/g, "-").slice(0, MAX_FOLDER_NAME);
  const root = join(hostFolder, "projects");
  return listFolder(root).filter(({ name, isFile }) => !isFile && name.startsWith(prefix)).map(({ name }) =>
    join(root, name)
  );
}

function startingFolder(transcript: string): string | undefined {
  for (const line of linesOf(transcript, 0, 64 * MEGABYTE)) {
    const cwd = stringOf(parseRow(line)?.cwd);
    if (cwd) return cwd;
  }
  return undefined;
}

function holdsHookOutput(path: string, text: string): boolean {
  for (const line of linesOf(path, 0, statIfExists(path)?.size ?? 0)) {
    if (HOOK_ROW.test(line.head) && line.end - line.start <= MAX_ROW_BYTES && line.text().includes(text)) return true;
  }
  return false;
}
