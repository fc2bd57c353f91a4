export interface Reply {
  thread?: string;
  text?: string;
  tools: { name: string; input: Record<string, unknown> }[];
}

export const REPLY_FORM = '{"thread": "main", "text": "…", "tools": [{"name": "Bash", "input": {"command": "ls"}}]}';

/** One reply, or a list with one for each thread. */
export function parseReplies(json: string): Reply[] {
  return [JSON.parse(json)].flat().map((value) => {
    const { thread, text, tools = [], ...unknown } = value ?? {};
    const isCall = (call?: Reply["tools"][0]): boolean =>
      typeof call?.name === "string" && call.input instanceof Object;
    const isWhole = Array.isArray(tools) && tools.every(isCall) && typeof (text ?? "") === "string" &&
      (text || tools.length > 0);
    if (!isWhole || Object.keys(unknown).length > 0) throw new Error(`a reply has text, tools or both: ${REPLY_FORM}`);
    return { thread, text, tools };
  });
}
