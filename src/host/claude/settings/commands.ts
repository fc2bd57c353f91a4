// The commands that Kasidit stores in settings.json, and how to tell them from everyone else's.
import { isObject, stringOf } from "../../../store/json.ts";
import type { Scope } from "./file.ts";

/** With `args` Claude Code starts `command` itself; without, it hands `command` to a shell. */
export interface HookCommand {
  command: string;
  args?: string[];
}

const EXECUTABLE = /(?:^|[\\/])kasidit(?:\.exe)?$/i;
const PLAIN_WORD = /^[\w/:.+-]+$/;
const SHELL_CALL = /^("[^"]*"|'[^']*'(?:\\''[^']*')*|[^\s"';&|]+) ([a-z][a-z -]*)$/;

/**
 * A team shares the project's file, so its entries name nobody's home and do nothing for those without Kasidit.
 * `KASIDIT_SCOPE` tells such a run from one that the user's own settings start with the same executable.
 */
const PORTABLE = 'PATH="${KASIDIT_BIN_DIR:-$HOME/.local/bin}:$PATH"; ' +
  "! command -v kasidit >/dev/null || KASIDIT_SCOPE=project exec kasidit ";

export function hookCommand(executable: string, scope: Scope, hooks: string[]): HookCommand {
  const args = ["hook", ...hooks];
  return scope === "project" ? { command: PORTABLE + args.join(" ") } : { command: executable, args };
}

/** The status line has no form without a shell. */
export function statusLineCommand(executable: string): string {
  return `${PLAIN_WORD.test(executable) ? executable : `'${executable.replaceAll("'", "'\\''")}'`} statusline`;
}

export function commandOf(entry: unknown): HookCommand | undefined {
  if (!isObject(entry) || typeof entry.command !== "string") return undefined;
  return Array.isArray(entry.args)
    ? { command: entry.command, args: entry.args.map((word) => stringOf(word) ?? "") }
    : { command: entry.command };
}

/** The arguments that an entry gives Kasidit; none where it runs anything else, or anything more. */
export function kasiditArguments(entry: unknown): string[] {
  const { command = "", args } = commandOf(entry) ?? {};
  if (args) return EXECUTABLE.test(command) ? args : [];
  const [, program = "", words = ""] = SHELL_CALL.exec(command.replace(PORTABLE, "kasidit ")) ?? [];
  return EXECUTABLE.test(program.replace(/^["']|["']$/g, "")) ? words.split(" ") : [];
}

export function isPortable({ command, args }: HookCommand): boolean {
  return !args && command.startsWith(PORTABLE) && isKasiditHook({ command });
}

export function isKasiditHook(entry: unknown): boolean {
  return kasiditArguments(entry)[0] === "hook";
}

export function isKasiditStatusLine(entry: unknown): boolean {
  return kasiditArguments(entry).join(" ") === "statusline";
}
