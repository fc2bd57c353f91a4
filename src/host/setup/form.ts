/** A command or an agent as `framework/` has it: front matter, then text in which `{{kasidit}}` is the executable. */
export interface Template {
  kind: "command" | "agent";
  name: string;
  text: string;
}

export interface FrameworkFile {
  /** Relative to the host's config folder, such as `commands/kasi-fix.md`; absolute on another drive. */
  path: string;
  text: string;
  /** The path of the file that this one belongs to. Where that is the user's own, this one is left out. */
  partOf?: string;
}

/** How a host wants its commands and agents. */
export interface Form {
  /** Its own wording for shared passages, by name. */
  parts?: Record<string, string>;
  /** None for a template that the host cannot carry out. `executable` is one word for the shell. */
  render(template: Template, executable: string): FrameworkFile[];
}

export const EXECUTABLE = "{{kasidit}}";

/** `head` is the front matter without its fences. */
export function splitTemplate(text: string): { head: string; body: string } {
  const [, head = "", body = ""] = /^---\n([^]*?)\n---\n([^]*)$/.exec(text) ?? [];
  return { head, body };
}
