import brief from "../../framework/parts/brief.md" with { type: "text" };
import calling from "../../framework/parts/calling.md" with { type: "text" };
import dispatch from "../../framework/parts/dispatch.md" with { type: "text" };
import editing from "../../framework/parts/editing.md" with { type: "text" };
import labels from "../../framework/parts/labels.md" with { type: "text" };
import quoting from "../../framework/parts/quoting.md" with { type: "text" };
import unanswered from "../../framework/parts/unanswered.md" with { type: "text" };
import { shellWord } from "../host/setup/commands.ts";
import type { Form, FrameworkFile } from "../host/setup/form.ts";
import { AGENT_TEMPLATES } from "./agents.ts";
import * as COMMAND_TEMPLATES from "./commands.ts";

/** Passages that several templates share, each written there as `{{name}}`. */
const PARTS: Record<string, string> = { brief, calling, dispatch, editing, labels, quoting, unanswered };

/** The commands and agents in a host's form, calling `executable`. */
export function frameworkFiles(form: Form, executable: string): FrameworkFile[] {
  return ([["command", COMMAND_TEMPLATES], ["agent", AGENT_TEMPLATES]] as const).flatMap(([kind, templates]) =>
    Object.entries(templates).flatMap(([name, template]) =>
      form.render({ kind, name, text: withParts(template, form.parts) }, shellWord(executable))
    )
  );
}

/** Fills in the shared passages, in a host's `own` wording where it has one. */
function withParts(template: string, own: Record<string, string> = {}): string {
  return template
    .replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => (own[name] ?? PARTS[name])?.trimEnd() ?? placeholder)
    .replaceAll("\r\n", "\n");
}
