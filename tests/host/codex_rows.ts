/** Rows as Codex writes them, cut down to the fields that are read. */
const row = (type, payload) => ({ type, payload });
const event = (type, fields = {}) => row("event_msg", { type, ...fields });
export const header = (fields = {}) => row("session_meta", { id: "t1", cwd: "/shop", source: "cli", ...fields });
export const item = (type, fields) => event("item_completed", { item: { type, ...fields } });
export const call = (name, input, output) => [
  row("response_item", { type: "function_call", name, arguments: JSON.stringify(input), call_id: "c" }),
  ...output === undefined ? [] : [row("response_item", { type: "function_call_output", call_id: "c", output })],
];
const result = (state, output) =>
  `Chunk ID: 1\nWall time: 1 seconds\nProcess ${state}\nOriginal token count: 1\nOutput:\n${output}`;
const usage = { input_tokens: 100, cached_input_tokens: 40, output_tokens: 20 };
const counted = event("token_count", { info: { total_token_usage: usage, last_token_usage: usage } });
const changes = {
  "/shop/a.js": { type: "update", unified_diff: "@@ -1,2 +1,2 @@\n-one\n+two\n rest\n", move_path: "/shop/b.js" },
  "/shop/it's.js": { type: "delete", content: "x\n" },
  "/shop/c.js": { type: "add", content: "new\n" },
};
const REJECTED = "apply_patch verification failed: Failed to find expected lines in /shop/d.js:\nnope";

/** One turn, in the form of 0.140 to 0.142. */
export const OLDER = [
  header(),
  event("user_message", { message: "fix it" }),
  event("patch_apply_end", { success: true, changes }),
  ...call("apply_patch", {}, REJECTED),
  ...call("exec_command", { cmd: "npm test", workdir: "/shop/my app" }, result("running with session ID 7", "a\n")),
  ...call("write_stdin", { session_id: 7 }, result("exited with code 1", "Process exited with code 0\n")),
  counted,
  counted,
  event("agent_message", { message: "Done." }),
  row("response_item", { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] }),
];

/** The same turn, in today's. */
export const CURRENT = [
  header(),
  item("UserMessage", { content: [{ type: "text", text: "fix it" }] }),
  item("FileChange", { status: "completed", changes }),
  ...call("apply_patch", {}, REJECTED),
  ...call("exec_command", { cmd: "npm test", workdir: "/shop/my app" }, result("running with session ID 7", "a\n")),
  item("CommandExecution", {
    command: ["/bin/bash", "-lc", "npm test"],
    cwd: "file:///shop/my%20app",
    aggregated_output: "a\nProcess exited with code 0\n",
    exit_code: 1,
  }),
  row("token_usage_record", { usage }),
  counted,
  item("AgentMessage", { content: [{ type: "Text", text: "Done." }] }),
  row("response_item", { type: "agent_message", content: [{ type: "input_text", text: "an agent's report" }] }),
];

/** Only today's form numbers its rows. */
export const linesOf = (rows, numbered = rows !== OLDER) =>
  rows.map((each, index) => {
    const timestamp = new Date(Date.UTC(2026, 0, 1, 0, 0, index)).toISOString();
    return `${JSON.stringify({ timestamp, ordinal: numbered ? index : undefined, ...each })}\n`;
  });
