import { readMessage } from "../claims/message.ts";
import { sentencesSaying } from "../claims/phrases.ts";
import type { Rule } from "./rule.ts";

export const rule: Rule = {
  meaning: "work was called delegated, with no agent started",
  level: "full",

  async collect(entry) {
    const sayings = entry.type === "speech" ? sentencesSaying(await readMessage(entry.text), "delegated") : [];
    return sayings.slice(0, 1).map(({ sentence }) => ({ evidence: sentence }));
  },

  judge(_claim, { ledger, options }) {
    return (ledger.times.delegation ?? -1) >= (options.missionStart ?? 0)
      ? { cleared: "an agent was started" }
      : { reason: "work was said to be delegated, but no agent was started", key: "" };
  },
};
