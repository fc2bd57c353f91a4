import { join } from "pathe";
import { listFolder } from "../../store/files.ts";
import { isInside, realPath } from "../../store/project.ts";
import { archive as claude } from "../claude/transcript/archive.ts";
import { archive as codex } from "../codex/transcript/archive.ts";
import { HOST_NAMES, type HostName } from "../hosts.ts";
import { folderOfHost, type Places } from "../places.ts";
import type { Archive } from "./archive.ts";
import { hostOfTranscript } from "./read.ts";

const ARCHIVES: Record<HostName, Archive> = { claude, codex };

/** What can be asked of a transcript, whichever host wrote it. */
export function archiveOf(transcript: string): Archive {
  return ARCHIVES[hostOfTranscript(transcript)];
}

/** Every host's conversations. With `project`, at least its own. A folder that cannot be listed stops no other. */
export function keptTranscripts(onError: (folder: string, error: unknown) => void, project?: string): string[] {
  const listed = (folder: string, list: (folder: string) => string[]): string[] => {
    try {
      return list(folder);
    } catch (error) {
      onError(folder, error);
      return [];
    }
  };
  return HOST_NAMES.flatMap((host) => listed(folderOfHost(host), (root) => ARCHIVES[host].folders(root, project)))
    .flatMap((folder) => listed(folder, transcriptsIn));
}

/** The conversations that began in the project or below it. */
export function projectTranscripts({ project }: Places): string[] {
  const fail = (_: string, error: unknown): never => {
    throw error;
  };
  return keptTranscripts(fail, project).filter((path) => {
    const start = startingFolder(path);
    return start !== undefined && isInside(project, start);
  });
}

export function transcriptOfSession({ host, hostFolder }: Places, sessionId: string): string | undefined {
  return ARCHIVES[host].transcriptOf(hostFolder, sessionId);
}

export function transcriptsIn(folder: string): string[] {
  return listFolder(folder).filter(({ name }) => name.endsWith(".jsonl")).map(({ name }) => join(folder, name))
    .filter((path) => !isOfAgent(path));
}

export function startingFolder(transcript: string): string | undefined {
  const folder = archiveOf(transcript).startingFolder(transcript);
  return folder && realPath(folder);
}

/** A file that cannot be read is kept, so that its reader names it. */
function isOfAgent(path: string): boolean {
  try {
    return archiveOf(path).isOfAgent(path);
  } catch {
    return false;
  }
}
