import { dirname, join } from "pathe";
import { frameworkFiles } from "../../src/framework/files.ts";
import { CLAUDE_FORM } from "../../src/host/claude/form.ts";
import { LAUNCHER, PLUGIN, withLongAgentNames } from "../../src/host/claude/plugin/names.ts";
import { REGISTRATIONS } from "../../src/host/claude/registration.ts";
import { VERSION } from "../../src/version.ts";
import { ROOT } from "../process.ts";

export const DESCRIPTION = "As much discipline as each task needs, and the model's claims checked against what it ran";
const AUTHOR = { name: "Kasidit" };
const LAUNCH = `"\${CLAUDE_PLUGIN_ROOT}/${LAUNCHER}"`;
const TIMEOUT_SECONDS = 30;

/** Writes all of the plugin but its executable. */
export function writePlugin(folder: string): void {
  const manifest = { name: PLUGIN, version: VERSION, description: DESCRIPTION, author: AUTHOR, license: "MIT" };
  writeJson(join(folder, ".claude-plugin/plugin.json"), manifest);
  writeJson(join(folder, "hooks/hooks.json"), { hooks: hookEntries() });
  for (const { path, text } of frameworkFiles(CLAUDE_FORM, "kasidit")) {
    write(join(folder, path), asPluginText(path, text));
  }
  write(join(folder, LAUNCHER), Deno.readTextFileSync(join(ROOT, "scripts/plugin/launcher.sh")), 0o755);
  Deno.copyFileSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
}

/** Writes the list that `claude plugin marketplace add` reads. `source` is a relative path or an npm package. */
export function writeCatalogue(path: string, source: string | object): void {
  const plugins = [{ name: PLUGIN, description: DESCRIPTION, source }];
  writeJson(path, { name: PLUGIN, owner: AUTHOR, metadata: { description: DESCRIPTION }, plugins });
}

export function writeJson(path: string, value: unknown): void {
  write(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** The entries go through a shell, because Windows cannot start the launcher by itself. */
function hookEntries(): Record<string, object[]> {
  const events: Record<string, object[]> = {};
  for (const { event, hooks, matcher, filter } of REGISTRATIONS) {
    const hook = {
      type: "command",
      if: filter,
      command: `${LAUNCH} hook ${hooks.join(" ")}`,
      timeout: TIMEOUT_SECONDS,
    };
    (events[event] ??= []).push({ matcher, hooks: [hook] });
  }
  return events;
}

/** An agent's own `name` stays short. A command needs one, or only `/kasidit:NAME` would find it. */
function asPluginText(path: string, text: string): string {
  const name = /([\w-]+)\.md$/.exec(path)?.[1];
  return withLongAgentNames(text.replace(/^name: .*\n/m, ""))
    .replace("---\n", `---\nname: ${name}\n`)
    // The user runs this one in a terminal, which lacks the plugin's `bin/`.
    .replace(/^( {4})kasidit(?= doctor$)/m, (_, indent) => indent + LAUNCH);
}

function write(path: string, text: string, mode = 0o644): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, text, { mode });
}
