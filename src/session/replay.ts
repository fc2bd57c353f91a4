import { loadHost } from "../host/load.ts";
import type { HostName } from "../host/hosts.ts";
import type { Places } from "../host/places.ts";
import type { Reply } from "../host/reply.ts";
import type { TranscriptEvent } from "../host/transcript/events.ts";
import { archiveOf, startingFolder } from "../host/transcript/locate.ts";
import { hasMessages, hostOfTranscript, streamEvents } from "../host/transcript/read.ts";
import { readLayers } from "../mode/resolve.ts";
import { projectStack } from "../scaffold/stack.ts";
import { findProject } from "../store/project.ts";
import { type MissionList, missionList, type ReplayedFinding, type ReplayedMission } from "./replay/missions.ts";
import { type ReplayedPrompt, startPlayer } from "./replay/player.ts";
import { savedBans } from "./standing_rules.ts";

export type { ReplayedMission };

export interface ReplayedConversation {
  path: string;
  host: HostName;
  project: string;
  /** The typed prompts from `since` on. */
  turns: number;
  /** Its hooks' output is in the transcript. */
  withKasidit: boolean;
  missions: ReplayedMission[];
  /** All, also those outside missions. */
  findings: ReplayedFinding[];
}

export interface ReplayOptions {
  places: Places;
  /** Missions that were over by then, and earlier findings, are left out. */
  since?: number;
  onProgress?: (offset: number) => void;
  onPrompt?: (prompt: ReplayedPrompt) => void;
  onStop?: (turn: number, reply: Reply) => void;
}

/** Runs a past conversation through the core, under `router` and without history. Undefined: the file holds none. */
export async function replayConversation(
  path: string,
  options: ReplayOptions,
): Promise<ReplayedConversation | undefined> {
  const { places, since = 0, onProgress } = options;
  const [host, archive] = [await loadHost(hostOfTranscript(path)), archiveOf(path)];
  const project = findProject(startingFolder(path) ?? places.project, places.home);
  const layers = await readLayers({ ...places, project });
  const list: MissionList = missionList(since);
  const bans = await savedBans({ places: { ...places, project } });
  const setting = { project, layers, bans, stack: projectStack(project), model: archive.lastModel(path) };
  const player = startPlayer(setting, list);
  let turns = 0;
  /** The model's words, while nothing has followed them. */
  let lastWords: (TranscriptEvent & { type: "text" }) | undefined;
  const stop = async (): Promise<void> => {
    const reply = lastWords && await player.stop(lastWords.text, lastWords.time);
    if (reply) options.onStop?.(player.turn(), reply);
    lastWords = undefined;
  };

  const events = await streamEvents(path, undefined, { onProgress });
  let next = events.next();
  for (; !next.done; next = events.next()) {
    const event = next.value;
    if (event.type === "prompt" && !event.agent) {
      // The host fires no stop at an interrupt, and no hook for a command of its own.
      if (archive.isInterrupt(event.text)) lastWords = undefined;
      await stop();
      const prompt = event.from === "user" && !archive.isHostCommand(event.text)
        ? host.parsePrompt(event.text)
        : undefined;
      const played = prompt && prompt.type !== "injected" ? await player.prompt(prompt, event.time) : undefined;
      if (played && event.time >= since) turns++;
      if (played) options.onPrompt?.({ ...played, turn: player.turn() + 1, time: event.time });
    } else if (!event.agent && event.type !== "usage" && !(event.type === "run" && event.started !== undefined)) {
      lastWords = event.type === "text" ? event : undefined;
    }
    await player.take(event);
  }
  await stop();
  await player.end();
  if (!next.value || !hasMessages(next.value)) return undefined;
  return {
    path,
    host: host.name,
    project,
    turns,
    withKasidit: archive.holdsHookOutput(path, "[kasidit"),
    ...list.result(),
  };
}
