import { shellWord } from "../host/setup/commands.ts";
import type { Form, FrameworkFile } from "../host/setup/form.ts";
import { AGENT_TEMPLATES } from "./agents.ts";
import { COMMAND_TEMPLATES } from "./commands.ts";
import { withParts } from "./template.ts";

/** The commands and agents in a host's form, calling `executable`. */
export function frameworkFiles(form: Form, executable: string): FrameworkFile[] {
  return ([["command", COMMAND_TEMPLATES], ["agent", AGENT_TEMPLATES]] as const).flatMap(([kind, templates]) =>
    Object.entries(templates).flatMap(([name, template]) =>
      form.render({ kind, name, text: withParts(template, form.parts) }, shellWord(executable))
    )
  );
}
