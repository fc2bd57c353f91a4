import type { Places } from "../host/places.ts";
import { linesOf } from "../host/transcript/lines.ts";
import { keptTranscripts, startingFolder } from "../host/transcript/locate.ts";
import type { PastConversations } from "../report/conversation_summary.ts";
import { replayConversation, type ReplayedConversation } from "../session/replay.ts";
import { messageOf } from "../store/errors.ts";
import { MEGABYTE, statIfExists } from "../store/files.ts";
import { parseObject } from "../store/json.ts";
import { isInside, mainCheckout } from "../store/project.ts";
import { readTranscripts } from "./transcripts.ts";

export interface Filter {
  /** 0 for all time. */
  since: number;
  project?: string;
}

/** Replays the conversations of every project that the hosts have kept. One that fails does not stop the rest. */
export async function readConversations(places: Places, filter: Filter): Promise<PastConversations> {
  const errors: string[] = [];
  const paths = keptTranscripts((folder, error) => errors.push(`cannot read "${folder}": ${messageOf(error)}`));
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

/** A host also leaves files with rows and no message, which are no fault. */
function hasRows(path: string): boolean {
  for (const line of linesOf(path, 0, MEGABYTE)) if (parseObject(line.text())?.type) return true;
  return false;
}
