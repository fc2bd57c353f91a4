import type { Places } from "../../host/places.ts";
import { linesOf } from "../../host/transcript/lines.ts";
import { startingFolder } from "../../host/transcript/locate.ts";
import { replayConversation, type ReplayedConversation } from "../../session/replay.ts";
import { MEGABYTE, statIfExists } from "../../store/files.ts";
import { parseObject } from "../../store/json.ts";
import { isInside, mainCheckout } from "../../store/project.ts";

export interface Filter {
  /** 0 for all time. */
  since: number;
  project?: string;
}

/** The conversation, or nothing where the filter leaves it out or it is empty. */
export async function read(
  path: string,
  { places, ...filter }: Filter & { places: Places },
  onProgress: (offset: number) => void,
): Promise<ReplayedConversation[] | undefined> {
  if (!isWanted(path, filter)) return [];
  const replayed = await replayConversation(path, { places, since: filter.since, onProgress });
  if (!replayed) return hasRows(path) ? [] : undefined;
  return replayed.turns || replayed.missions.length ? [{ ...replayed, project: mainCheckout(replayed.project) }] : [];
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
