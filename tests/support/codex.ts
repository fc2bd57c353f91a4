import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { CODEX } from "../../scripts/client.ts";
import { linesAdded } from "./client.ts";
import { inputText, startCodexModel } from "./codex_model.ts";

/** Given on the command line, so that config.toml holds only what a test or an approval put there. */
const codexFlags = (url) =>
  [
    'model_provider="scripted"',
    `model_providers.scripted={name="scripted",base_url="${url}/v1",env_key="SCRIPTED_KEY",wire_api="responses"}`,
    'approval_policy="never"',
    'sandbox_mode="danger-full-access"',
    "check_for_update_on_startup=false",
    "analytics.enabled=false",
    "feedback.enabled=false",
    ...["apps", "plugins", "remote_plugin", "daemon_auto_start", "daemon_updates"].map((name) =>
      `features.${name}=false`
    ),
  ].flatMap((setting) => ["-c", setting]);

const codexEnv = (box) => ({ ...box.env, TMPDIR: `${box.root}/tmp`, SCRIPTED_KEY: "dummy" });

/**
 * The real Codex in a sandbox, talking to a scripted model: `await using client = await openCodex(box)`.
 * With `approve` it approves the sandbox's hooks, as a user does in `/hooks`. `resume` and `fork` take a session's id.
 */
export async function openCodex(box, options = {}) {
  const { args = [], env = {}, cwd = box.project, model: modelName, approve = true, resume, fork } = options;
  const folder = env.CODEX_HOME ?? box.env.CODEX_HOME ?? `${box.home}/.codex`;
  for (const path of [folder, `${box.root}/tmp`]) Deno.mkdirSync(path, { recursive: true });
  const model = startCodexModel(cwd);
  const child = spawn(CODEX, [...codexFlags(model.url), ...args, "app-server"], {
    cwd,
    env: { ...codexEnv(box), RUST_LOG: "off", ...env },
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 600_000,
  });
  const exited = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const events = [];
  let [lastId, seen] = [0, ""];

  async function until(isAwaited) {
    do {
      const line = await lines.next();
      assert.ok(!line.done, "the client exited");
      events.push(JSON.parse(line.value));
    } while (!isAwaited(events.at(-1)));
    return events.at(-1);
  }

  async function call(method, params) {
    const id = ++lastId;
    child.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
    const { result, error } = await until((event) => event.id === id && !event.method);
    assert.ok(!error, `${method}: ${error?.message}`);
    return result;
  }

  await call("initialize", { clientInfo: { name: "test", version: "1" } });
  const [listed] = (await call("hooks/list", { cwds: [cwd] })).data;
  for (const { key, currentHash, trustStatus } of approve ? listed.hooks : []) {
    const approval = `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`;
    if (trustStatus === "untrusted") box.write(`${folder}/config.toml`, approval, { append: true });
  }
  const opening = resume ? "thread/resume" : fork ? "thread/fork" : "thread/start";
  const { thread } = await call(opening, { cwd, model: modelName, threadId: resume ?? fork });
  const isOwn = (method) => (event) => event.method === method && event.params.threadId === thread.id;

  async function turn(method, params, replies = [], agents = {}) {
    Object.assign(model, { replies: [...replies], agents });
    await call(method, { threadId: thread.id, ...params });
    await until(isOwn("turn/completed"));
    const [happened, requests, agentRequests] = [events, model.requests, model.agentRequests].map((all) =>
      all.splice(0)
    );
    const context = inputText(requests.at(-1));
    const added = requests.length ? linesAdded(seen, context) : "";
    if (requests.length) seen = context;
    const entries = happened.filter(({ method }) => method === "hook/completed").flatMap(({ params }) =>
      params.run.entries
    );
    const printed = (kind) => entries.filter((entry) => entry.kind === kind).map(({ text }) => text).join("\n");
    assert.equal(printed("error"), "", "Codex refused a hook's reply");
    const items = happened.filter(isOwn("item/completed")).map(({ params }) => params.item);
    const result = items.findLast(({ type }) => type === "agentMessage")?.text ?? printed("stop");
    return { requests, agentRequests, events: happened, context, added, notices: printed("warning"), result };
  }

  const client = {
    sessionId: thread.id,
    transcript: thread.path,
    /** What Codex made of the hook files, before any approval: `hooks`, `warnings` and `errors`. */
    listed,
    call,
    /** As `openClient`'s. */
    say: (prompt, replies, agents) => turn("turn/start", { input: [{ type: "text", text: prompt }] }, replies, agents),
    compact: () => turn("thread/compact/start", {}),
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
