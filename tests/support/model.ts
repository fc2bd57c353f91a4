/** A piece of a message: words, or a tool call. */
export type Block = { type: string; text?: string; name?: string; input?: object };
export type ModelRequest = { model: string; messages: object[]; system?: unknown; tools?: object[] };
type Blocks = string | object | (string | object)[];
export type Answer<Request = ModelRequest> = (request: Request, agentId: string | null) => Blocks | Promise<Blocks>;
export type ScriptedReply = Blocks | Answer;

interface Script {
  replies: ScriptedReply[];
  agents: Record<string, ScriptedReply[]>;
  requests: ModelRequest[];
  agentRequests: ModelRequest[];
}

export const text = (value: string): Block => ({ type: "text", text: value });
export const tool = (name: string, input: object): Block => ({ type: "tool_use", name, input });
export const bash = (command: string, extra = {}) => tool("Bash", { command, ...extra });
export const agent = (prompt: string, extra = {}) =>
  tool("Agent", { description: "a task", prompt, subagent_type: "general-purpose", ...extra });

export const TOKENS_PER_MESSAGE = 120;

/**
 * A scripted Messages API on loopback. A reply is a string, a block, a list of blocks, or a function of the request that
 * gives one. The main agent gets `replies` in order, an agent those of the `agents` key that its prompt contains, and
 * everyone "ok" after that. With `answer`, a function of the request and the agent's id, there is no script.
 */
export function startModel<Request>(answer?: Answer<Request>) {
  const model: Script = { replies: [], agents: {}, requests: [], agentRequests: [] };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (new URL(request.url).pathname !== "/v1/messages") return new Response(null, { status: 404 });
    const body = await request.json();
    const agentId = request.headers.get("x-claude-code-agent-id");
    const next = answer ?? scriptFor(model, body, agentId !== null).shift() ?? "ok";
    const reply = typeof next === "function" ? await next(body, agentId) : next;
    const blocks = [reply].flat().map((block) => typeof block === "string" ? text(block) : block);
    return new Response(eventStream(body.model, blocks), { headers: { "content-type": "text/event-stream" } });
  });
  return Object.assign(model, { url: `http://127.0.0.1:${server.addr.port}`, close: () => server.shutdown() });
}

/** Every piece of text in a request's messages, joined. */
export function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(textOf).join("\n");
  const { messages, content, text } = Object(value);
  return value ? textOf(messages ?? content ?? text) : "";
}

function scriptFor(model: Script, body: ModelRequest, fromAgent: boolean): ScriptedReply[] {
  if (!body.tools?.length) return [];
  (fromAgent ? model.agentRequests : model.requests).push(body);
  if (!fromAgent) return model.replies;
  return Object.entries(model.agents).find(([marker]) => textOf(body).includes(marker))?.[1] ?? [];
}

function eventStream(model: string, blocks: Block[]): string {
  const id = (prefix: string) => `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;
  const usage = { input_tokens: TOKENS_PER_MESSAGE - 20, output_tokens: 1 };
  const stop_reason = blocks.some((block) => block.type === "tool_use") ? "tool_use" : "end_turn";
  const events = [
    {
      type: "message_start",
      message: { id: id("msg"), type: "message", role: "assistant", model, content: [], usage },
    },
    ...blocks.flatMap((block, index) => {
      const [content_block, delta] = block.type === "text"
        ? [text(""), { type: "text_delta", text: block.text }]
        : [{ ...block, id: id("toolu"), input: {} }, {
          type: "input_json_delta",
          partial_json: JSON.stringify(block.input),
        }];
      return [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 20 } },
    { type: "message_stop" },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}
