import type { Places } from "../../host/places.ts";
import { replayConversation, type ReplayedConversation } from "../../session/replay.ts";

export function read(
  path: string,
  request: { places: Places; since: number },
  onProgress: (offset: number) => void,
): Promise<ReplayedConversation | undefined> {
  return replayConversation(path, { ...request, onProgress });
}
