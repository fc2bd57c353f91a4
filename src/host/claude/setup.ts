import { join } from "pathe";
import { HOSTS } from "../hosts.ts";
import { withHooks, withoutHooks } from "../setup/edit.ts";
import { SCOPES } from "../setup/file.ts";
import { hintFor, portableCommand } from "../setup/portable.ts";
import { installCommand, type Setup } from "../setup/setup.ts";
import { CLAUDE_FORM } from "./form.ts";
import { enabledPlugin } from "./plugin/setup.ts";
import { REGISTRATIONS } from "./registration.ts";
import { obstacles } from "./settings/obstacles.ts";
import { pythonScript } from "./settings/python.ts";
import { refuseStatusLine, withoutStatusLine, withStatusLine } from "./settings/status_line.ts";

const AGENT_CALL = { tool_name: "Agent", tool_input: { description: "a task", prompt: "look" }, tool_use_id: "sample" };
const TOOL_SAMPLES: Record<string, object> = {
  PreToolUse: AGENT_CALL,
  PostToolUseFailure: { ...AGENT_CALL, error: "interrupted" },
};

export const setup: Setup = {
  name: "claude",
  title: HOSTS.claude.title,
  flags: [],
  client: { program: "claude", oldest: "2.1.163", update: "run `claude update`" },
  scopes: SCOPES,
  folder: ({ base }) => base,
  settingsPath({ base, project }, scope) {
    if (scope === "user") return join(base, "settings.json");
    return join(project, ".claude", scope === "project" ? "settings.json" : "settings.local.json");
  },

  registrations: REGISTRATIONS,
  command({ executable, scope }, { event, hooks }) {
    const args = ["hook", ...hooks];
    if (scope !== "project") return { command: executable, args };
    const hint = event === "SessionStart" ? hintFor(installCommand(setup, scope)) : undefined;
    return { command: portableCommand(args, hint) };
  },
  timeout: () => 30,
  pythonScript,
  withKasidit: (content, target) => withStatusLine(withHooks(content, setup, target), target),
  withoutKasidit: (content, original) => withoutHooks(withoutStatusLine(content), setup, original),
  refuseStatusLine,

  form: () => CLAUDE_FORM,
  formFolders: ({ base }) => [base],
  sampleFields: (event) => TOOL_SAMPLES[event] ?? {},
  obstacles: (survey) => obstacles(setup, survey),
  plugin: (survey) => enabledPlugin(setup.folder(survey.places), survey),
  nextSteps({ places, installed }) {
    const everywhere = installed.some(({ scope }) => scope !== "project");
    const where = everywhere ? "" : ` in "${places.project}", not in a subfolder,`;
    return `Start Claude Code${where} and work as usual. /kasi shows the level.`;
  },
};
