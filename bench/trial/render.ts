import { textOf } from "../../tests/support/model.ts";

interface Block {
  type: string;
  text?: string;
  name?: string;
  id?: string;
  tool_use_id?: string;
  is_error?: boolean;
  content?: Content;
  source?: { media_type: string; data: string };
}

type Content = string | Block[];

/** The body of a Messages API request. */
export interface ModelRequest {
  model: string;
  system?: Content;
  tools?: { name: string; description?: string; input_schema?: object }[];
  messages: { role: string; content: Content }[];
}

/** Puts what cannot be printed in a file, and gives its path. */
export type Save = (extension: string, content: Uint8Array | string) => string;

/** What a thread's first request holds besides its messages. An agent's system prompt is its definition, so it stays. */
export function renderOpening({ system, tools = [] }: ModelRequest, isMain: boolean, brief: boolean): string {
  const schemas = tools.map(({ name, description, input_schema }) =>
    `## ${name}\n${description}\n${JSON.stringify(input_schema)}`
  );
  return [
    ...(isMain && brief ? [] : [`--- system\n${textOf(system)}`]),
    `--- tools\n${brief || !isMain ? tools.map(({ name }) => name).join(", ") : schemas.join("\n\n")}`,
  ].join("\n");
}

/** The messages since the model last spoke. */
export function renderNews({ messages }: ModelRequest, save: Save): string {
  const last = messages.findLastIndex(({ role }) => role === "assistant");
  const calls = blocksOf(messages[last]?.content).filter(({ type }) => type === "tool_use");
  const render = (content?: Content): string =>
    blocksOf(content).map((block) => {
      if (block.source) {
        const bytes = Uint8Array.from(atob(block.source.data), (char) => char.charCodeAt(0));
        return `[${block.type}: ${save(block.source.media_type.split("/")[1]!, bytes)}]`;
      }
      if (block.type !== "tool_result") return block.text ?? JSON.stringify(block);
      const index = calls.findIndex(({ id }) => id === block.tool_use_id);
      const outcome = block.is_error ? "error" : "result";
      return `--- ${outcome} of call ${index + 1} (${calls[index]?.name})\n${render(block.content)}`;
    }).join("\n");
  return messages.slice(last + 1).map(({ role, content }) => `--- ${role}\n${render(content)}`).join("\n");
}

function blocksOf(content: Content = []): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}
