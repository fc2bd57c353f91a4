import type { Prompt } from "../prompt.ts";

/** Not installed, since it hands each stage to another of Anthropic's models. Typed all the same, it is plain words. */
export const UNAVAILABLE = ["kasi-cascade"];

const INJECTED = /^<(?:hook_prompt|turn_aborted|subagent_notification)[ >]/;
/** With an editor attached, the host puts the open files and the selection before this heading. */
const REQUEST_HEADING = /^## My request for Codex:\s*/m;
/** `$name`, or the link that a picker makes of it. */
const SKILL = /^(?:\$([\w:-]+)|\[\$([\w:-]+)\]\([^)\n]*\))(?:\s+|$)/;
/** `$user is null` and `$PATH` are about code, but no variable has a hyphen or a colon in its name. */
const SKILL_NAME = /^kasi$|^[a-z]\w*[-:]\w/;

export function parsePrompt(raw: string): Prompt {
  const heading = raw.startsWith("# ") ? REQUEST_HEADING.exec(raw) : null;
  const text = raw.slice(heading ? heading.index + heading[0].length : 0).trim();
  if (INJECTED.test(text)) return { type: "injected" };
  const skill = SKILL.exec(text);
  const name = (skill?.[1] ?? skill?.[2])?.toLowerCase();
  if (!skill || !name || !SKILL_NAME.test(name) || UNAVAILABLE.includes(name)) return { type: "words", text };
  const args = text.slice(skill[0].length);
  return { type: "command", name, args, text: `$${name} ${args}`.trimEnd() };
}
