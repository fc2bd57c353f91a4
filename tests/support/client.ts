import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { CLIENT } from "../../scripts/client.ts";
import { type ScriptedReply, startModel, textOf } from "./model.ts";
import { type Box, linkExecutable, sandbox } from "./sandbox.ts";

const STREAMING = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
const TOOLS = "Read,Edit,Write,Bash,Grep,Glob,Agent";

/** The client reads prompts and prints events as JSON lines, and is refused any tool outside `allow`. */
export function clientFlags(allow = TOOLS) {
  return [...STREAMING, "--include-hook-events", "--permission-mode", "default", "--allowedTools", allow];
}

/** The oldest supported client is the one under test. */
export const IS_OLDEST = CLIENT.includes("2.1.163");

/** A sandbox with the compiled executable installed in its home. */
export async function installed(files = {}, flags: string[] = []) {
  const box = sandbox(files);
  linkExecutable(`${box.home}/.local/bin/kasidit`);
  const { code, stderr } = await box.run(["install", ...flags]);
  assert.equal(code, 0, stderr);
  return box;
}

export const clientEnv = (box: Box, url: string) => ({
  ...box.env,
  TMPDIR: box.root,
  ANTHROPIC_BASE_URL: url,
  ANTHROPIC_API_KEY: "dummy",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
});

/** The real Claude Code in a sandbox, talking to a scripted model: `await using client = openClient(box)`. */
export function openClient(box: Box, { args = [] as string[], env = {}, cwd = box.project, allow = TOOLS } = {}) {
  const model = startModel();
  const child = spawn(CLIENT, [...clientFlags(allow), ...args], {
    cwd,
    env: { ...clientEnv(box, model.url), ...env },
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 600_000,
  });
  const exited = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
  let seen = "";

  const client = {
    sessionId: "",
    /** Types a prompt and waits for the turn to end. See `startModel` for the form of `replies` and `agents`. */
    say(prompt: string, replies: ScriptedReply[] = [], agents = {}) {
      Object.assign(model, { replies: [], agents });
      send({ type: "user", message: { role: "user", content: prompt } });
      return client.nextTurn(replies);
    },
    /** Waits for a turn that the host starts by itself, as it does when a background agent ends. */
    async nextTurn(replies: ScriptedReply[] = []) {
      model.replies.push(...replies);
      const events = [];
      while (events.at(-1)?.type !== "result") {
        const line = await lines.next();
        assert.ok(!line.done, "the client exited during a turn");
        events.push(JSON.parse(line.value));
      }
      client.sessionId = events.at(-1).session_id;
      const [requests, agentRequests] = [model.requests.splice(0), model.agentRequests.splice(0)];
      const context = textOf(requests.at(-1));
      const added = requests.length ? linesAdded(seen, context) : "";
      if (requests.length) seen = context;
      const replied = events.filter((event) => event.subtype === "hook_response" && event.stdout.trim());
      const printed = (field: string) =>
        replied.map((event) => JSON.parse(event.stdout)[field]).filter(Boolean).join("\n");
      const notices = printed("systemMessage");
      // The oldest client leaves the reason for a blocked prompt out of its result.
      const result = events.at(-1).result || (IS_OLDEST ? printed("reason") : "");
      // context: all that the model holds; added: what is new in it; notices: what the user saw from hooks.
      return { requests, agentRequests, events, context, added, notices, result };
    },
    interrupt: () =>
      send({ type: "control_request", request_id: crypto.randomUUID(), request: { subtype: "interrupt" } }),
    async close() {
      child.stdin.end();
      while (!(await lines.next()).done);
      await exited;
      await model.close();
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
  return client;
}

export function linesAdded(before: string, after: string) {
  const unmatched = Map.groupBy(before.split("\n"), (line) => line);
  return after.split("\n").filter((line) => unmatched.get(line)?.pop() === undefined).join("\n");
}
