import { join, relative } from "pathe";
import { HOSTS } from "../hosts.ts";
import { folderOfHost } from "../places.ts";
import { COMMITS_ONLY, shellWord } from "../setup/commands.ts";
import { withHooks, withoutHooks } from "../setup/edit.ts";
import { hintFor, portableCommand } from "../setup/portable.ts";
import { installCommand, type Setup } from "../setup/setup.ts";
import { codexForm } from "./form.ts";
import { REGISTRATIONS } from "./registration.ts";
import { checkApproval, SESSION_END_SECONDS } from "./settings/approval.ts";
import { obstacles } from "./settings/obstacles.ts";
import { chooseSkillFolder, skillFolders } from "./settings/skills.ts";

const SHELL_CALL = { tool_name: "Bash", tool_input: { command: "echo commit" }, tool_use_id: "sample" };

const configFolder = (): string => folderOfHost("codex");

export const setup: Setup = {
  name: "codex",
  title: HOSTS.codex.title,
  flags: ["--host", "codex"],
  client: { program: "codex", oldest: "0.177.3", update: "run `codex update`" },
  scopes: ["user", "project"],
  folder: configFolder,
  settingsPath: ({ project }, scope) => join(scope === "user" ? configFolder() : join(project, ".codex"), "hooks.json"),

  registrations: REGISTRATIONS,
  command({ executable, scope }, { event, hooks, matcher }) {
    const args = ["hook", ...setup.flags, ...hooks];
    const hint = event === "SessionStart" ? hintFor(installCommand(setup, scope)) : undefined;
    if (scope === "project") return { command: portableCommand(args, hint) };
    const sifts = matcher === "Bash" && Deno.build.os !== "windows";
    return { command: `${sifts ? COMMITS_ONLY : ""}${shellWord(executable)} ${args.join(" ")}` };
  },
  timeout: ({ event }) => event === "SessionEnd" ? SESSION_END_SECONDS : 30,
  approvesByPosition: true,
  withKasidit: (content, target) => withHooks(content, setup, target),
  withoutKasidit: (content, original) => withoutHooks(content, setup, original),
  refuseStatusLine: () => "Codex's cannot run a command",

  form: (places) => codexForm(relative(configFolder(), chooseSkillFolder(places))),
  formFolders: (places) => [...skillFolders(places), join(configFolder(), "agents")],
  sampleFields: (event) => event === "PreToolUse" ? SHELL_CALL : {},
  obstacles,
  checkApproval,
  nextSteps: (_, isApproved) =>
    isApproved
      ? "Start Codex and work as usual. $kasi shows the level."
      : "One step is left: start Codex, and approve " +
        "Kasidit's hooks when it asks, or in /hooks. It runs none until then.\nAfter that, $kasi shows the level.",
};
