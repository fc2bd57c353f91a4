import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { CLIENT } from "../../scripts/client.ts";
import { clientEnv, clientFlags } from "../../tests/support/client.ts";
import { startModel, text, textOf, tool } from "../../tests/support/model.ts";
import type { Box } from "../../tests/support/sandbox.ts";
import { type ModelRequest, renderNews, renderOpening, type Save } from "./render.ts";
import type { Reply } from "./replies.ts";

export interface Settings {
  project: string;
  model?: string;
  /** Leaves out Claude Code's own system prompt and tool schemas. */
  brief: boolean;
}

interface Thread {
  name: string;
  requests: number;
  /** The client owes this thread a request or an end. */
  working: boolean;
  /** Its last reply started agents, and may be held until they end. */
  delegated?: boolean;
  waiting?: { request: ModelRequest; shown: boolean; answer: (blocks: object[]) => void };
}

interface ClientEvent {
  type: string;
  subtype?: string;
  task_id?: string;
  task_type?: string;
  stdout?: string;
  result?: string;
}

const MAIN = "main";
const QUIET_MS = 700;
/** Under the two minutes that an agent's shell call usually gets. */
const PATIENCE_MS = 100_000;
/** An outside model may take far longer over one answer than the client would wait. */
const SLOW_MODEL = Object.fromEntries(
  ["API_TIMEOUT_MS", "CLAUDE_STREAM_IDLE_TIMEOUT_MS", "CLAUDE_ASYNC_AGENT_STALL_TIMEOUT_MS"]
    .map((name) => [name, "3600000"]),
);

/** The real client, with each of its requests held until a reply is given. */
export class Conversation {
  #threads = new Map<string, Thread>();
  #toolCalls: string[] = [];
  /** The prompt of each agent call, until its agent starts. */
  #unstarted: (string | undefined)[] = [];
  #notices: string[] = [];
  #hookAnswer = "";
  #requestsBeforePrompt = 0;
  #lastActivity = Date.now();
  #api = startModel((request: ModelRequest, agentId: string | null) => this.#hold(request, agentId ?? MAIN));
  #client;
  #closed;

  constructor(box: Box, private settings: Settings, private save: Save) {
    this.#client = spawn(CLIENT, [...clientFlags(), ...(settings.model ? ["--model", settings.model] : [])], {
      cwd: settings.project,
      env: { ...clientEnv(box, this.#api.url), ...SLOW_MODEL, PATH: `${box.home}/.local/bin:${Deno.env.get("PATH")}` },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#closed = once(this.#client, "close");
    createInterface({ input: this.#client.stdout }).on("line", (line) => this.#observe(JSON.parse(line)));
  }

  say(prompt: string): void {
    const main = this.#thread(MAIN);
    if (main.waiting) throw new Error("main is waiting for a reply: end its turn first");
    main.working = true;
    this.#requestsBeforePrompt = main.requests;
    this.#client.stdin.write(`${JSON.stringify({ type: "user", message: { role: "user", content: prompt } })}\n`);
  }

  /** Sends all of the replies or, if one has no request to answer, none. */
  reply(replies: Reply[]): void {
    const waiting = this.#waiting();
    const threads = replies.map(({ thread }) =>
      waiting.find(({ name }) => thread ? name === thread : waiting.length === 1)
    );
    if (threads.includes(undefined) || new Set(threads).size < threads.length) {
      throw new Error(`each reply needs its own "thread", of those waiting: ${namesOf(waiting) || "none"}`);
    }
    replies.forEach(({ text: words, tools }, index) => {
      const thread = threads[index]!;
      thread.waiting!.answer([...(words ? [text(words)] : []), ...tools.map(({ name, input }) => tool(name, input))]);
      const names = tools.map(({ name }) => name);
      Object.assign(thread, { waiting: undefined, working: true, delegated: names.includes("Agent") });
      this.#toolCalls.push(...names);
      this.#unstarted.push(...tools.filter(({ name }) => name === "Agent").map(({ input }) => String(input.prompt)));
    });
  }

  /** Waits until the client needs the model or the user, and gives what has not been shown yet. */
  async news(): Promise<string> {
    const deadline = Date.now() + PATIENCE_MS;
    const exited = (): boolean => this.#client.exitCode !== null || this.#client.signalCode !== null;
    do await sleep(50); while (
      !exited() && Date.now() < deadline && (this.#working().length > 0 || Date.now() - this.#lastActivity < QUIET_MS)
    );
    if (exited()) throw new Error("the client has exited");
    const parts = this.#waiting().filter(({ waiting }) => !waiting!.shown).map((thread) => this.#show(thread));
    if (this.#hookAnswer) parts.push(`=== answered with no request\n${this.#hookAnswer}`);
    this.#hookAnswer = "";
    const [waiting, working] = [namesOf(this.#waiting()), namesOf(this.#working())];
    if (working) parts.push(`=== still working: ${working}; use wait`);
    if (waiting) parts.push(`=== waiting for a reply: ${waiting}`);
    if (!working && !waiting) parts.push("=== the turn is over; use say or stop");
    return parts.join("\n\n");
  }

  /** The counts, and what hooks showed to the user, which the model has not seen. */
  summary(): string {
    const threads = this.#inOrder();
    const byTool = [...Map.groupBy(this.#toolCalls, (name) => name)].map(([name, calls]) => `${name} ${calls.length}`);
    const detail = (parts: string[]): string => parts.length > 0 ? ` (${parts.join(", ")})` : "";
    return [
      `requests: ${threads.reduce((sum, { requests }) => sum + requests, 0)}` +
      detail(threads.map(({ name, requests }) => `${name} ${requests}`)),
      `agents: ${threads.filter(({ name }) => name !== MAIN).length}`,
      `tool calls: ${this.#toolCalls.length}${detail(byTool)}`,
      `hook notices: ${this.#notices.length}`,
      ...this.#notices.map((notice) => notice.replace(/^/gm, "  ")),
    ].join("\n");
  }

  async close(): Promise<void> {
    this.#client.kill();
    await this.#closed;
    for (const { waiting } of this.#waiting()) waiting!.answer([]);
    await this.#api.close();
  }

  #hold(request: ModelRequest, id: string): string | Promise<object[]> {
    // A request with no tools is the client's own chore, such as naming the session.
    if (!request.tools?.length) return "ok";
    const thread = this.#thread(id);
    if (id !== MAIN && thread.requests === 0) thread.name = this.#nameAgent(request);
    const retried = thread.waiting;
    retried?.answer([]);
    if (!retried) thread.requests++;
    thread.working = false;
    this.#lastActivity = Date.now();
    return new Promise((answer) => thread.waiting = { request, answer, shown: retried?.shown ?? false });
  }

  /** Agents start in any order, so each is numbered by the call whose prompt it was given. */
  #nameAgent(request: ModelRequest): string {
    const words = `\n${textOf(request)}\n`;
    let index = this.#unstarted.findIndex((prompt) => prompt !== undefined && words.includes(`\n${prompt.trim()}\n`));
    if (index < 0) index = this.#unstarted.length;
    this.#unstarted[index] = undefined;
    return `agent${index + 1}`;
  }

  #observe({ type, subtype, task_id = "", task_type, stdout, result = "" }: ClientEvent): void {
    this.#lastActivity = Date.now();
    const main = this.#thread(MAIN);
    if (type === "result") {
      main.working = false;
      if (main.requests === this.#requestsBeforePrompt) this.#hookAnswer = result;
    } else if (subtype === "init") {
      main.working = !main.waiting;
    } else if (subtype === "task_started" && task_type === "local_agent") {
      const agent = this.#thread(task_id);
      agent.working = !agent.waiting;
    } else if (subtype === "task_notification" && this.#threads.has(task_id)) {
      const agent = this.#thread(task_id);
      agent.waiting?.answer([]);
      Object.assign(agent, { working: false, waiting: undefined });
    } else if (subtype === "hook_response" && stdout?.startsWith("{")) {
      const { systemMessage } = JSON.parse(stdout);
      if (systemMessage) this.#notices.push(systemMessage);
    }
  }

  #show({ name, requests, waiting }: Thread): string {
    const { request } = waiting!;
    waiting!.shown = true;
    return [
      `=== ${name}, request ${requests} (${request.model})`,
      ...(requests === 1 ? [renderOpening(request, name === MAIN, this.settings.brief)] : []),
      renderNews(request, this.save),
    ].join("\n");
  }

  #thread(id: string): Thread {
    if (!this.#threads.has(id)) this.#threads.set(id, { name: id, requests: 0, working: false });
    return this.#threads.get(id)!;
  }

  #inOrder(): Thread[] {
    const rank = ({ name }: Thread): number => Number(/^agent(\d+)$/.exec(name)?.[1] ?? 0);
    return [...this.#threads.values()].sort((a, b) => rank(a) - rank(b));
  }

  #waiting(): Thread[] {
    return this.#inOrder().filter(({ waiting }) => waiting);
  }

  #working(): Thread[] {
    const agentsWait = this.#waiting().length > 0;
    return this.#inOrder().filter(({ working, delegated }) => working && !(delegated && agentsWait));
  }
}

function namesOf(threads: Thread[]): string {
  return threads.map(({ name }) => name).join(", ");
}
