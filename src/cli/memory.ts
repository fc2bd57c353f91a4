import { readRoutes } from "../history/routes.ts";
import { enclosingSessionId } from "../host/places.ts";
import { memoryCommand } from "../inventory/command.ts";
import { type MemoryAnswer, MemoryUsageError } from "../inventory/selection.ts";
import { recordBeforeCorrection } from "../session/answers/memory.ts";
import { readSession, sessionIdOf } from "../session/store.ts";
import { listFolder } from "../store/files.ts";
import { type CommandLine, UsageError } from "./command.ts";
import { print, printJson } from "./output.ts";
import { commandPlaces, withConversation } from "./places.ts";

export async function run(call: CommandLine): Promise<void> {
  const { words, switches, values } = call;
  const places = commandPlaces();
  if (/^(?:export|import)$/i.test(words[0]!)) return (await import("./memory_archive.ts")).runArchive(places, call);
  if (words[0]?.toLowerCase() === "outcome" && !values.kind && !switches.has("all")) {
    const id = enclosingSessionId() ?? sessionWithUnrecordedEnd(places.center);
    if (id) await withConversation(places, id, (conversation) => recordBeforeCorrection(conversation, words));
  }
  const options = { kind: values.kind, all: switches.has("all") };
  await printAnswer(memoryCommand(places, words, options), switches.has("json"));
}

export async function printAnswer(answer: Promise<MemoryAnswer>, asJson: boolean): Promise<void> {
  try {
    const { text, data } = await answer;
    if (asJson) printJson(data);
    else print(text);
  } catch (error) {
    throw error instanceof MemoryUsageError ? new UsageError(error.message) : error;
  }
}

/** The session that holds the last mission, if that has ended but waits for the next prompt to be recorded. */
function sessionWithUnrecordedEnd(center: string): string | undefined {
  const lastRecorded = Date.parse(readRoutes(center).at(-1)?.ts ?? "") || 0;
  const ends = listFolder(center).flatMap(({ name }) => sessionIdOf(name) ?? []).flatMap((id) => {
    const { mission } = readSession(center, id);
    return mission?.closing && !mission.recorded ? [{ id, time: mission.lastActive }] : [];
  });
  return ends.filter(({ time }) => time >= lastRecorded).sort((a, b) => b.time - a.time)[0]?.id;
}
