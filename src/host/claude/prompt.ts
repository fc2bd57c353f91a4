import type { Prompt } from "../prompt.ts";

const INJECTED =
  /^(?:<(?:task-notification|teammate-message|agent-message|cross-session-message|channel|bash-input|bash-stdout|bash-stderr|local-command-\w+)[ >]|\[Request interrupted by user|This session is being continued from a previous conversation|Stop hook feedback:)/;
const PREFIX = /^<(ide_\w+|system[_-]instructions?|system-reminder)>/;
const COMMAND = /^\/(?:kasidit:)?([\w:.-]+)(?:\s+|$)/i;
const TYPED_SOURCES = [undefined, "user", "sdk"];

/** Finds what the user typed in a prompt, without what an editor or the host put around it. */
export function parsePrompt(raw: string, source?: string): Prompt {
  const text = unwrapCommand(stripPrefixes(raw)) || attachmentsIn(raw);
  if (!TYPED_SOURCES.includes(source) || INJECTED.test(text) || (!text && raw.trim())) return { type: "injected" };
  const command = COMMAND.exec(text);
  if (!command?.[1]) return { type: "words", text };
  return { type: "command", name: command[1].toLowerCase(), args: text.slice(command[0].length), text };
}

/** In a transcript: the user stopped the turn. */
export function isInterrupt(raw: string): boolean {
  return raw.startsWith("[Request interrupted by user");
}

/** In a transcript: a command such as `/model`, which the host carries out itself. Others open with their message. */
export function isHostCommand(raw: string): boolean {
  return raw.startsWith("<command-name>");
}

function stripPrefixes(raw: string): string {
  let text = raw.trim();
  for (let tag = PREFIX.exec(text)?.[1]; tag; tag = PREFIX.exec(text)?.[1]) {
    const end = text.indexOf(`</${tag}>`);
    if (end < 0) break;
    text = text.slice(end + `</${tag}>`.length).trimStart();
  }
  return text;
}

/** An editor names the files that the user attached. With no words beside them, they are the request. */
function attachmentsIn(raw: string): string {
  const blocks = raw.split(/<system[_-]instructions?>/).slice(1).map((block) => block.split("</system")[0]!);
  const lines = blocks.filter((block) => /\battached\b/.test(block)).flatMap((block) => block.split("\n"));
  const paths = lines.map((line) => line.trim()).filter((line) => /^- (?:[/~]|[A-Za-z]:[\\/])/.test(line));
  return paths.map((path) => `@${path.split(/[\\/]/).at(-1)!.replaceAll(" ", "_")}`).join(" ");
}

function unwrapCommand(text: string): string {
  const name = text.startsWith("<command-") && between(text, "command-name");
  return name ? `/${name.replace(/^\//, "")} ${between(text, "command-args") ?? ""}`.trim() : text;
}

function between(text: string, tag: string): string | undefined {
  const [start, end] = [text.indexOf(`<${tag}>`), text.lastIndexOf(`</${tag}>`)];
  return start < 0 || end < start ? undefined : text.slice(start + `<${tag}>`.length, end).trim();
}
