import type { TranscriptEvent } from "../../host/transcript/events.ts";
import { CHECK_KINDS } from "../../mode/config.ts";
import { projectPath } from "../source.ts";
import { recordToolEdit } from "./edits.ts";
import type { Announce } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import { recordRead, searchHits } from "./reads.ts";
import {
  ALL_CHECKS,
  foreignKinds,
  holdsResults,
  isSavedResult,
  kindsOfGitWork,
  kindsOfResults,
  recordUnreadResult,
} from "./unread_results.ts";

const MAX_NAMED_FILES = 200;
const NAMED_FILE = /(?<![\w./-])[\w./-]{1,200}\.[a-z]{1,6}\b/g;

/** Enters the use of any tool but the shell. */
export async function recordToolCall(
  ledger: Ledger,
  event: TranscriptEvent,
  root: string,
  announce: Announce,
): Promise<void> {
  if (event.type === "failed-edit") return await announce({ type: "failed-edit", path: projectPath(root, event.path) });
  ledger.times.look = event.time;
  if (event.type === "edit") await recordToolEdit(ledger, event, root, announce);
  if (event.type === "read") {
    const path = projectPath(root, event.path);
    recordRead(ledger, path, event.lines && [event.lines]);
    // Before any edit, what a plan or a report says of the checks may be all that the model is passing on.
    const isReport = ledger.changes.length === 0 && /\.mdx?$/i.test(path) && holdsResults(event.text ?? "");
    if (isReport || isSavedResult(event.path, event.text)) {
      await recordUnreadResult(ledger, path, [...CHECK_KINDS, ...kindsOfGitWork(event.text ?? "")], announce);
    }
    await announce({ type: "output", source: path, text: event.text ?? "" });
  }
  if (event.type === "search") {
    for (const [path, lines] of searchHits(event.output, event.path, event.cwd)) {
      recordRead(ledger, projectPath(root, path), lines);
    }
    if (isSavedResult(event.path)) await recordUnreadResult(ledger, event.path, CHECK_KINDS, announce);
    await announce({ type: "output", source: "a search", text: event.output });
  }
  if (event.type === "lookup") {
    const source = event.name || "a call that the transcript lost";
    const kinds = [
      ...event.foreign ? foreignKinds(event.name) : [],
      ...kindsOfResults(event.output),
      ...kindsOfGitWork(event.output),
    ];
    await recordUnreadResult(ledger, source, [...new Set(kinds)], announce);
    const named = event.foreign ? `${event.input}\n${event.output}`.match(NAMED_FILE) ?? [] : [];
    for (const path of [...new Set(named)].slice(0, MAX_NAMED_FILES)) {
      recordRead(ledger, path.startsWith("/") ? projectPath(root, path) : path);
    }
    await announce({ type: "output", source, text: event.output });
  }
  if (event.type === "delegation") {
    ledger.times.delegation = event.time;
    if (event.recorded) return;
    ledger.times.unrecorded = event.time;
    await recordUnreadResult(ledger, "an agent without a transcript", ALL_CHECKS, announce);
  }
}
