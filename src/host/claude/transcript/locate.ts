import { join } from "pathe";
import { listFolder, MEGABYTE } from "../../../store/files.ts";
import { stringOf } from "../../../store/json.ts";
import { isInside, realPath } from "../../../store/project.ts";
import type { Places } from "../../places.ts";
import { linesOf } from "../../transcript/lines.ts";
import { parseRow } from "./rows.ts";

/** The host cuts longer folder names here and adds a hash. */
const MAX_FOLDER_NAME = 200;

/** The transcripts of the conversations that began in the project or below it. */
export function projectTranscripts({ claude, project }: Places): string[] {
  const prefix = project.normalize("NFC").replace(/[^a-zA-Z0-9]/g, "-").slice(0, MAX_FOLDER_NAME);
  const root = join(claude, "projects");
  const folders = listFolder(root).filter(({ name }) => name.startsWith(prefix));
  // The folder's name is lossy: "app" and "app-old", or any two Thai names of one length, look alike.
  return folders.flatMap(({ name }) => transcriptsIn(join(root, name))).filter((path) => {
    const start = startingFolder(path);
    return start !== undefined && isInside(project, start);
  });
}

export function transcriptsIn(folder: string): string[] {
  return listFolder(folder).filter(({ name }) => name.endsWith(".jsonl")).map(({ name }) => join(folder, name));
}

export function startingFolder(transcript: string): string | undefined {
  for (const line of linesOf(transcript, 0, 64 * MEGABYTE)) {
    const cwd = stringOf(parseRow(line)?.cwd);
    if (cwd) return realPath(cwd);
  }
  return undefined;
}
