// The commands that Kasidit stores in a host's settings, and how to tell them from everyone else's.
import { isObject, stringOf } from "../../store/json.ts";
import { singleQuoted } from "../../store/text.ts";
import { portableArguments } from "./portable.ts";

/** With `args` the host starts `command` itself; without, it hands `command` to a shell. */
export interface HookCommand {
  command: string;
  args?: string[];
}

const EXECUTABLE = /(?:^|[\\/])kasidit(?:\.exe)?$/i;
const SHELL_CALL = /^((?:"[^"]*"|'[^']*'|\\.|[^\s"';&|\\])+) ([a-z][a-z -]*)$/;
const MAX_CALL_LENGTH = 5000;

/** Goes before a call, for a host that runs the entry on every shell line: most then start no executable. */
export const COMMITS_ONLY = 'event=$(cat); case $event in *commit*) ;; *) exit 0;; esac; printf %s "$event" | ';

/**
 * A path as the first word of a shell line. One of Windows must suit both Git Bash and PowerShell, which would print a
 * word that starts with a quote, knows no `\'`, and takes curly apostrophes for quotes.
 */
export function shellWord(path: string): string {
  if (/^[\w/:.+-]+$/.test(path)) return path;
  const [, root, rest = ""] = /^([a-z]:\/|\/(?=\/))(.*)$/i.exec(path) ?? [];
  return root ? `${root}'${rest.replace(/['‘’‚‛]+/g, `'"$&"'`)}'` : singleQuoted(path);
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
  if (command.length > MAX_CALL_LENGTH) return [];
  const [, program = "", words = ""] = SHELL_CALL.exec(command.replace(COMMITS_ONLY, "")) ?? [];
  return EXECUTABLE.test(program.replace(/["']/g, "")) ? words.split(" ") : portableArguments(command) ?? [];
}

export function isPortable({ command, args }: HookCommand): boolean {
  return !args && portableArguments(command) !== undefined;
}

/** The executable that one of Kasidit's commands names, as it is written there. */
export function programOf({ command, args }: HookCommand): string {
  return args ? command : SHELL_CALL.exec(command.replace(COMMITS_ONLY, ""))?.[1] ?? "kasidit";
}

export function isKasiditHook(entry: unknown): boolean {
  return kasiditArguments(entry)[0] === "hook";
}
