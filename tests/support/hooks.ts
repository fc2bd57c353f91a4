import assert from "node:assert/strict";
import { REGISTRATIONS } from "../../src/host/claude/registration.ts";
import type { Box } from "./sandbox.ts";

/** Each event's own fields. `tests/client/payloads_test.ts` holds them to what the real client sends. */
export const PAYLOADS: Record<string, object> = {
  SessionStart: { source: "startup" },
  UserPromptSubmit: { prompt: "hello" },
  Stop: { model: "claude-sonnet-4-5", stop_hook_active: false, last_assistant_message: "ok", background_tasks: [] },
  SessionEnd: { reason: "other" },
  PreToolUse: {
    model: "claude-sonnet-4-5",
    tool_name: "Agent",
    tool_input: { prompt: "look" },
    tool_use_id: "toolu_1",
  },
  PostToolUseFailure: { tool_name: "Agent", tool_use_id: "toolu_1", error: "Agent type 'nope' not found." },
  SubagentStart: { agent_id: "a1", agent_type: "general-purpose" },
  SubagentStop: { agent_id: "a1", agent_type: "general-purpose" },
};

export function payload(box: Box, event: string, fields = {}, id = "s1") {
  const common = {
    session_id: id,
    transcript_path: `${box.root}/${id}.jsonl`,
    cwd: box.project,
    hook_event_name: event,
  };
  return JSON.stringify({ ...common, ...PAYLOADS[event], ...fields });
}

export const hookArguments = (
  event: string,
) => ["hook", ...REGISTRATIONS.find((entry) => entry.event === event)!.hooks];

/** One session of the compiled hooks, without the client. */
export function hookSession(box: Box, id = "s1", env = {}) {
  async function fire(event: string, fields = {}) {
    const options = { stdin: payload(box, event, fields, id), env: { CLAUDE_PROJECT_DIR: box.project, ...env } };
    const { code, stdout } = await box.run(hookArguments(event), options);
    assert.equal(code, 0);
    const { hookSpecificOutput: specific = {}, systemMessage = "", stopReason = "", reason = stopReason } = JSON.parse(
      stdout || "{}",
    );
    const denial = specific.permissionDecisionReason ?? "";
    return { stdout, context: specific.additionalContext ?? "", notices: systemMessage, answer: reason, denial };
  }
  return {
    fire,
    say: (prompt: string) => fire("UserPromptSubmit", { prompt }),
    stop: (message = "ok", fields = {}) => fire("Stop", { last_assistant_message: message, ...fields }),
    status: async () => JSON.parse((await box.run(["status", "--json", "--session", id])).stdout),
    /** Changes the stored state, as time or damage would. */
    tamper(change: (state: object) => void) {
      const path = `${box.center}/session-${id}.json`;
      const state = JSON.parse(box.read(path));
      change(state);
      box.write(path, JSON.stringify(state));
    },
  };
}

/** The rule layers in a text, in order, once for each time that they occur. */
export const layersIn = (text: string) =>
  [...text.matchAll(/\[kasidit\] (lite|full|ultra) rules/g)].map((match) => match[1]);

export const routes = (box: Box) => box.records(`${box.center}/route-memory.jsonl`);
