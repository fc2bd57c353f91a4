import { normalize } from "pathe";
import { type JsonObject, objectOf, stringOf } from "../../../store/json.ts";
import { fingerprint } from "../../../store/text.ts";
import { parsePrompt } from "../prompt.ts";
import type { Happening } from "../../transcript/events.ts";
import { blocksOf, tagged, textsOf } from "./rows.ts";
import { backgroundRun, shownLines, type ToolCall, toolEvents, type ToolResult } from "./tools.ts";

/** A call whose outcome is still to come. `row` is the offset at which a later read finds it again. */
export interface OpenCall extends ToolCall {
  row: number;
  background?: boolean;
  /** The calls with the same id that came after it. */
  later?: OpenCall[];
}

/** By the fingerprint of the call's id. */
export type OpenCalls = Map<string, OpenCall>;

/** Results whose call has not been read: the host may write the two rows in the wrong order, or tear the first. */
export type EarlyResults = Map<string, ToolResult>;

const USER_SHELL = "!";
const PEER = /^<(?:teammate-message|agent-message|cross-session-message|channel)[ >]/;
const MAX_BACKGROUND_CALLS = 8;
const MAX_WAITING_CALLS = 50;
const MAX_EARLY_RESULTS = 8;

export function callsIn(message: JsonObject, place: { row: number; cwd: string; time: number }): [string, OpenCall][] {
  return blocksOf(message.content).filter((block) => block.type === "tool_use").map((block) => [
    fingerprint(stringOf(block.id) ?? ""),
    { name: stringOf(block.name) ?? "", input: objectOf(block.input), ...place },
  ]);
}

/** A transcript that was scrubbed for sharing may give every call one id. Such calls wait in line for their results. */
export function openCall(open: OpenCalls, id: string, call: OpenCall): void {
  const waiting = open.get(id);
  if (!waiting || waiting.background) open.set(id, call);
  else if (!waiting.later || waiting.later.length < MAX_WAITING_CALLS) (waiting.later ??= []).push(call);
}

/** The model has gone on, so the results that are still missing were lost. */
export function abandonCalls(open: OpenCalls): Happening[] {
  const lost = [...open].filter(([, call]) => !call.background);
  for (const [id] of lost) open.delete(id);
  for (const id of [...open.keys()].slice(0, -MAX_BACKGROUND_CALLS)) open.delete(id);
  return lost.flatMap(([, call]) => [call, ...call.later ?? []]).flatMap((call) => toolEvents(call));
}

/** The events of a row that the model did not write: tool results, prompts, notices and attached files. */
export function incomingEvents(row: JsonObject, open: OpenCalls, early: EarlyResults): Happening[] {
  if (row.type === "attachment") return attachmentEvents(objectOf(row.attachment), open);
  if (row.type !== "user" || row.isMeta || row.isCompactSummary) return [];
  const { content } = objectOf(row.message);
  const results = blocksOf(content).filter((block) => block.type === "tool_result");
  if (results.length === 0) return promptEvents(textsOf(content).join("\n"), row, open);
  for (const block of results) {
    early.set(fingerprint(stringOf(block.tool_use_id) ?? ""), {
      text: textsOf(block.content).join("\n"),
      failed: block.is_error === true,
      details: objectOf(results.length === 1 && row.toolUseResult),
    });
  }
  return [...answeredCalls(open, early), ...early.size > MAX_EARLY_RESULTS ? abandonResults(early) : []];
}

/** The events of the calls whose results have been read. */
export function answeredCalls(open: OpenCalls, early: EarlyResults): Happening[] {
  return [...early].flatMap(([id, result]) => {
    const call = open.get(id);
    if (!call) return [];
    const events = toolEvents(call, result);
    call.background = events.some((event) => event.type === "run" && event.status === "background");
    const [next, ...later] = call.later ?? [];
    if (next) open.set(id, { ...next, later });
    else if (!call.background) open.delete(id);
    early.delete(id);
    return events;
  });
}

/** The conversation has gone on, so the calls that are still missing were lost. */
export function abandonResults(early: EarlyResults): Happening[] {
  const lost = [...early.values()];
  early.clear();
  return lost.map(({ text }) => lostResult(text));
}

export function lostResult(output: string): Happening {
  return { type: "lookup", name: "", input: "", output, foreign: true };
}

function attachmentEvents(attachment: JsonObject, open: OpenCalls): Happening[] {
  const { type, filename, content, prompt } = attachment;
  if (type === "queued_command") return promptEvents(textsOf(prompt).join("\n"), attachment, open);
  if (typeof filename !== "string" || (type !== "file" && type !== "edited_text_file")) return [];
  const { file } = objectOf(content);
  return [{ type: "read", path: normalize(filename), lines: shownLines(file), text: stringOf(objectOf(file).content) }];
}

function promptEvents(text: string, row: JsonObject, open: OpenCalls): Happening[] {
  if (text.startsWith("<bash-")) return userShellEvents(text, stringOf(row.cwd) ?? "/", open);
  const sender = objectOf(row.origin).kind ?? "human";
  const typed = sender === "human" && row.promptSource !== "system" && parsePrompt(text).type !== "injected";
  if (typed || PEER.test(text)) return [{ type: "prompt", text, from: typed ? "user" : "peer" }];
  const ended = text.split("<task-notification>").flatMap((notice) => {
    const id = fingerprint(tagged(notice, "tool-use-id") ?? "");
    const call = open.get(id);
    return call?.background && open.delete(id) ? [backgroundRun(call, notice)] : [];
  });
  return [...ended, { type: "prompt", text, from: "host" }];
}

/** A command that the user ran with `!` takes two rows, and the host keeps no exit status. */
function userShellEvents(text: string, cwd: string, open: OpenCalls): Happening[] {
  const command = tagged(text, "bash-input");
  if (command) open.set(USER_SHELL, { name: "Bash", input: { command }, cwd, time: 0, row: 0 });
  const call = open.get(USER_SHELL);
  if (!call || !text.includes("<bash-stdout>")) return [];
  open.delete(USER_SHELL);
  const output = [tagged(text, "bash-stdout"), tagged(text, "bash-stderr")].join("\n");
  return toolEvents(call, { text: output, failed: false, details: {} }).map((event) => ({ ...event, byUser: true }));
}
