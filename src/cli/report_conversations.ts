import { join } from "pathe";
import type { Places } from "../host/places.ts";
import { linesOf } from "../host/transcript/lines.ts";
import { startingFolder, transcriptsIn } from "../host/claude/transcript/locate.ts";
import type { PastConversations } from "../report/conversation_summary.ts";
import { replayConversation, type ReplayedConversation } from "../session/replay.ts";
import { messageOf } from "../store/errors.ts";
import { listFolder, MEGABYTE, statIfExists } from "../store/files.ts";
import { parseObject } from "../store/json.ts";
import { isInside, mainCheckout } from "../store/project.ts";
import { readTranscripts } from "./transcripts.ts";

export interface Filter {
  /** 0 for all time. */
  since: number;
  project?: string;
}

/** Replays the conversations of every project that Claude Code has kept. One that fails does not stop the rest. */
export async function readConversations(places: Places, filter: Filter): Promise<PastConversations> {
  const errors: string[] = [];
  const listed = <T>(folder: string, list: (folder: string) => T[]): T[] => {
    try {
      return list(folder);
    } catch (error) {
      errors.push(`cannot read "${folder}": ${messageOf(error)}`);
      return [];
    }
  };
  const root = join(places.claude, "projects");
  const paths = listed(root, listFolder).flatMap(({ name, isFile }) =>
    isFile ? [] : listed(join(root, name), transcriptsIn)
  );
  const read = await readTranscripts(
    paths,
    "read",
    async (path, onProgress): Promise<ReplayedConversation[] | undefined> => {
      if (!isWanted(path, filter)) return [];
      const replayed = await replayConversation(path, { places, since: filter.since, onProgress });
      if (!replayed) return hasRows(path) ? [] : undefined;
      return replayed.turns || replayed.missions.length
        ? [{ ...replayed, project: mainCheckout(replayed.project) }]
        : [];
    },
  );
  return { conversations: read.results.flat(), errors: [...errors, ...read.errors] };
}

function isWanted(path: string, { since, project }: Filter): boolean {
  const info = statIfExists(path);
  if (!info?.size || Number(info.mtime ?? Infinity) < since) return false;
  if (!project) return true;
  const start = startingFolder(path);
  return start !== undefined && (isInside(project, start) || isInside(project, mainCheckout(start)));
}

/** Claude Code also leaves files with rows and no message, which are no fault. */
function hasRows(path: string): boolean {
  for (const line of linesOf(path, 0, MEGABYTE)) if (parseObject(line.text())?.type) return true;
  return false;
}
