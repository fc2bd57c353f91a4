import { resolve } from "pathe";
import { type JsonObject, objectOf, stringOf } from "../../../store/json.ts";
import type { Happening, Run } from "../../transcript/events.ts";
import { withoutMiddle } from "../../transcript/lines.ts";
import { patchEvents } from "./patches.ts";
import { textOf } from "./rows.ts";

const SHELL_OPTION = /^(?:-l?c|-command|\/c)$/i;

/** What the item of a finished action did, by its type. */
export const ITEMS: Record<string, (item: JsonObject, cwd: string) => Happening[]> = {
  CommandExecution: commandEvents,
  FileChange: ({ changes, status }, cwd) => patchEvents(changes, status === "completed", cwd),
  HookPrompt: ({ fragments }) => [{ type: "prompt", text: textOf(fragments), from: "host" }],
  McpToolCall: ({ server, tool, arguments: input, result }) => [
    lookup(`mcp__${stringOf(server)}__${stringOf(tool)}`, input, textOf(objectOf(result).content), true),
  ],
  DynamicToolCall: ({ tool, arguments: input, content_items: result }) => [
    lookup(stringOf(tool) ?? "", input, textOf(result), true),
  ],
  WebSearch: ({ query }) => [lookup("web_search", query, "", false)],
  ImageView: ({ path }, cwd) => [{ type: "read", path: pathOf(path, cwd) }],
  SubAgentActivity: (item) => agentsStarted(item).map((id) => ({ type: "delegation", id })),
  CollabAgentToolCall: (item) => agentsStarted(item).map((id) => ({ type: "delegation", id })),
};

export const AGENT_ITEMS = ["SubAgentActivity", "CollabAgentToolCall"];

/** The agents that an item set to work. */
export function agentsStarted({ kind, tool, agent_thread_id: one, receiver_thread_ids: many }: JsonObject): string[] {
  const starts = kind === "started" || kind === "interacted" || tool === "spawn_agent" || tool === "send_input";
  return starts ? [one ?? many].flat().flatMap((id) => stringOf(id) ?? []) : [];
}

export function lookup(name: string, input: unknown, output: string, foreign: boolean): Happening {
  const asked = withoutMiddle(JSON.stringify(input ?? ""));
  return { type: "lookup", name, input: asked, output: withoutMiddle(output), foreign };
}

/** The host reports a command that it stopped with a code below zero, and one that Ctrl-C stopped with 130. */
export function statusOf(exitCode: number): Run["status"] {
  return exitCode === 0 ? "ok" : exitCode < 0 || exitCode === 130 ? "interrupted" : "failed";
}

/** The line that a shell was given, or else the program and its arguments. */
export function commandLine(command: unknown): string {
  const words = [command].flat().flatMap((word) => stringOf(word) ?? []);
  return SHELL_OPTION.test(words.at(-2) ?? "") ? words.at(-1)! : words.join(" ");
}

function commandEvents(item: JsonObject, cwd: string): Happening[] {
  if (item.status === "declined") return [];
  return [{
    type: "run",
    command: commandLine(item.command),
    output: withoutMiddle(stringOf(item.aggregated_output) ?? ""),
    cwd: pathOf(item.cwd, cwd),
    status: typeof item.exit_code === "number" ? statusOf(item.exit_code) : "background",
    ...(item.source === "user_shell" && { byUser: true }),
  }];
}

function pathOf(pathOrUrl: unknown, cwd: string): string {
  const text = stringOf(pathOrUrl) ?? ".";
  if (!text.startsWith("file://")) return resolve(cwd, text);
  try {
    return resolve(cwd, decodeURIComponent(text.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, "")));
  } catch {
    return cwd;
  }
}
