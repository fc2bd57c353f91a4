import { HOST_NAMES } from "../hosts.ts";
import type { Host } from "../interface.ts";
import { inheritedSessionId, OUTER_SESSIONS, variable } from "../places.ts";
import { parseEvent, parseStatusInput } from "./events.ts";
import { parsePrompt } from "./prompt.ts";
import { formatReply, roomAfter } from "./reply.ts";

export const host: Host = {
  name: "claude",
  parseEvent,
  parsePrompt,
  parseStatusInput,
  formatReply,
  roomAfter,
  markOuterSessions,
  readEnding: async (path) => (await import("./transcript/ending.ts")).readEnding(path),
  wasRewound: async (path, offset) => (await import("./transcript/ending.ts")).wasRewound(path, offset),
  lastModel: async (path) => (await import("./transcript/tail.ts")).lastModelId(path),
};

/** The host runs this file before each of the model's commands. */
function markOuterSessions(): void {
  const ids = HOST_NAMES.filter((name) => name !== host.name).flatMap((name) => inheritedSessionId(name) ?? [])
    .filter((id) => /^[\w-]+$/.test(id));
  const script = ids.length > 0 && variable("CLAUDE_ENV_FILE");
  if (script) Deno.writeTextFileSync(script, `export ${OUTER_SESSIONS}="${ids.join(" ")}"\n`, { append: true });
}
