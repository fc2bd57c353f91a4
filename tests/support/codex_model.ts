import { relative } from "pathe";

const message = (text) => ({ type: "message", role: "assistant", content: [{ type: "output_text", text }] });
/** A call of one of Codex's own tools. */
export const codexTool = (name, input, namespace = undefined) => ({
  type: "function_call",
  name,
  namespace,
  arguments: JSON.stringify(input),
});
/** The default models reach the shell and the editor only through JavaScript. */
export const script = (input) => ({ type: "custom_tool_call", name: "exec", input });
export const patch = (body) =>
  script(`text(await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n${body}\n*** End Patch`)}))`);
const shell = (cmd) => script(`text(await tools.exec_command(${JSON.stringify({ cmd, yield_time_ms: 30_000 })}))`);
const marked = (sign, text) => text.replace(/\n$/, "").replace(/^/gm, sign);

/** How Codex's models do what Claude Code's tools do, so that one script serves both clients. */
const TOOLS = {
  Bash: ({ command }) => shell(command),
  Read: ({ file_path }, cwd) => shell(`cat ${relative(cwd, file_path)}`),
  Write: ({ file_path, content }) => patch(`*** Add File: ${file_path}\n${marked("+", content)}`),
  Edit({ file_path, old_string, new_string }) {
    const old = Deno.readTextFileSync(file_path).split("\n").find((line) => line.includes(old_string)) ?? old_string;
    const changed = old.replace(old_string, () => new_string);
    return patch(`*** Update File: ${file_path}\n@@\n${marked("-", old)}\n${marked("+", changed)}`);
  },
  Agent: ({ prompt }) =>
    codexTool("spawn_agent", { task_name: `task_${++count}`, message: prompt, fork_turns: "none" }, "collaboration"),
};

let count = 0;

/** A scripted Responses API on loopback. It takes the replies that `startModel` takes, and Codex's own items. */
export function startCodexModel(cwd = "/") {
  const model = { replies: [], agents: {}, requests: [], agentRequests: [] };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (request.method !== "POST" || !request.url.endsWith("/responses")) return new Response(null, { status: 404 });
    const body = await request.json();
    const next = scriptFor(model, body).shift() ?? "ok";
    const reply = typeof next === "function" ? await next(body) : next;
    const items = [reply].flat().map((block) => itemOf(block, cwd));
    return new Response(eventStream(items), { headers: { "content-type": "text/event-stream" } });
  });
  return Object.assign(model, { url: `http://127.0.0.1:${server.addr.port}`, close: () => server.shutdown() });
}

/** Every piece of text in a request's input but the system prompt, joined. */
export function inputText(value) {
  if (typeof value === "string") return value.startsWith("You are Codex") ? "" : value;
  if (Array.isArray(value)) return value.map(inputText).join("\n");
  if (!value || value.call_id && !value.output) return "";
  return inputText(value.input ?? value.content ?? value.output ?? value.text ?? value.encrypted_content);
}

function itemOf(block, cwd) {
  if (typeof block === "string" || block.type === "text") return message(block.text ?? block);
  return block.type === "tool_use" ? TOOLS[block.name](block.input, cwd) : block;
}

function scriptFor(model, body) {
  const isAgent = "x-openai-subagent" in (body.client_metadata ?? {});
  (isAgent ? model.agentRequests : model.requests).push(body);
  if (!isAgent) return model.replies;
  return Object.entries(model.agents).find(([marker]) => inputText(body).includes(marker))?.[1] ?? [];
}

function eventStream(items) {
  const id = `resp_${++count}`;
  const usage = {
    input_tokens: 140,
    input_tokens_details: { cached_tokens: 40 },
    output_tokens: 20,
    total_tokens: 160,
  };
  const events = [
    { type: "response.created", response: { id } },
    ...items.map((item) => ({
      type: "response.output_item.done",
      item: { ...item, ...item.type === "message" ? { id: `msg_${++count}` } : { call_id: `call_${++count}` } },
    })),
    { type: "response.completed", response: { id, usage } },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}
