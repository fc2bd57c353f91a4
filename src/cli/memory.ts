import { enclosingSessionId } from "../host/places.ts";
import { memoryCommand } from "../inventory/command.ts";
import { MemoryUsageError } from "../inventory/selection.ts";
import { recordBeforeCorrection } from "../session/answers/memory.ts";
import { sessionWithUnrecordedEnd } from "../session/unrecorded.ts";
import { type Call, UsageError } from "./command.ts";
import { print, printJson } from "./output.ts";
import { commandPlaces, withConversation } from "./places.ts";

export async function run({ words, switches, values }: Call): Promise<void> {
  const places = commandPlaces();
  if (words[0]?.toLowerCase() === "outcome" && !values.kind && !switches.has("all")) {
    const id = enclosingSessionId() ?? sessionWithUnrecordedEnd(places.center);
    if (id) await withConversation(places, id, (conversation) => recordBeforeCorrection(conversation, words));
  }
  try {
    const { text, data } = await memoryCommand(places, words, { kind: values.kind, all: switches.has("all") });
    if (switches.has("json")) printJson(data);
    else print(text);
  } catch (error) {
    throw error instanceof MemoryUsageError ? new UsageError(error.message) : error;
  }
}
