import type { TranscriptEvent } from "../../host/transcript/events.ts";
import { atLeast, type Level } from "../../mode/levels.ts";
import { hasCue } from "../languages/index.ts";
import { lazy } from "../lazy.ts";
import type { Project } from "../project.ts";
import { recordAnswer, recordBanEvidence } from "./ban_evidence.ts";
import type { Announce, Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import { recordReportEvidence } from "./report_evidence.ts";
import { recordWeakeningEvidence } from "./weakening_evidence.ts";

const wordsCode = lazy(() => import("./words.ts"));
const commandCode = lazy(() => import("./commands.ts"));
const toolCode = lazy(() => import("./tool_calls.ts"));

/**
 * The one way into the ledger. `visit` sees each entry with the ledger as it stood at that moment, which matters when
 * one shell line edits, tests and commits. What a turn does not need is never loaded.
 */
export async function record(
  ledger: Ledger,
  event: TranscriptEvent,
  project: Project,
  visit: (entry: Entry) => Promise<void>,
): Promise<void> {
  if (event.type === "usage" || (event.agent && (event.type === "text" || event.type === "prompt"))) return;
  if (event.type === "answer") return await recordAnswer(ledger, event, project);
  ledger.step++;
  const announce: Announce = async (body) => {
    const entry: Entry = { ...body, step: ledger.step, time: event.time, ...(event.agent && { byAgent: true }) };
    if (event.type === "run" && event.byUser) entry.byUser = true;
    await visit(entry);
    await recordBanEvidence(ledger, entry, project);
    await recordWeakeningEvidence(ledger, entry);
    recordReportEvidence(ledger, entry);
  };
  if (event.type === "text") {
    const failed = ledger.runs.findLast(({ outcome }) => outcome === "failed")?.step ?? 0;
    if (failed > (ledger.failureTold ?? 0) || failed > Math.max(ledger.turnStep, ledger.failureExcused ?? 0)) {
      await (await wordsCode()).recordToldFailure(ledger, event.text, failed);
    }
    await announce({ type: "speech", text: event.text });
  } else if (event.type === "prompt") {
    if (event.from === "host") return;
    if (event.from === "user") {
      Object.assign(ledger, { turn: ledger.turn + 1, turnStep: ledger.step, turnTime: event.time });
      if (hasCue("waiver", event.text)) await (await wordsCode()).recordWaiver(ledger, event.text);
    }
    await announce({ type: "prompt", text: event.text, from: event.from });
    if (hasCue("result", event.text)) await (await wordsCode()).recordReportedResults(ledger, event.text, announce);
  } else if (event.type === "run") await (await commandCode()).recordCommand(ledger, event, project, announce);
  else await (await toolCode()).recordToolCall(ledger, event, project.root, announce);
}

/** Changes remember whether they were made at a level that gates their commit. */
export function recordLevel(ledger: Ledger, level: Level): void {
  ledger.strict = atLeast(level, "full") || undefined;
}
