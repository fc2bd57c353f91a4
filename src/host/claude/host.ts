import type { Host } from "../interface.ts";
import { CONTEXT_BUDGET } from "../reply.ts";
import { parseEvent, parseStatusInput } from "./events.ts";
import { parsePrompt } from "./prompt.ts";
import { formatReply } from "./reply.ts";

export const host: Host = {
  name: "claude",
  parseEvent,
  parsePrompt,
  parseStatusInput,
  formatReply,
  roomAfter: (context) => CONTEXT_BUDGET - context.length,
  readEnding: async (path) => (await import("./transcript/ending.ts")).readEnding(path),
  wasRewound: async (path, offset) => (await import("./transcript/ending.ts")).wasRewound(path, offset),
  lastModel: async (path) => (await import("./transcript/tail.ts")).lastModelId(path),
};
