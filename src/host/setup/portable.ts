// The command in a project's shared settings. It names nobody's home, and any teammate's shell may get it.
import { STAMPED_RELEASES_URL } from "../../version.ts";

/** Made, in the home folder, when a teammate without Kasidit is told how to get it. */
export const HINT_STAMP = ".cache/kasidit-hinted";

const FIND = 'PATH="${KASIDIT_BIN_DIR:-$HOME/.local/bin}:$PATH"';
const POWERSHELL_FIND =
  "$env:PATH = @($env:KASIDIT_BIN_DIR; $HOME + '/.local/bin'; $env:PATH) -ne $null -join [IO.Path]::PathSeparator";

/** What a teammate without the executable is told. `command` is the one that sets it up. */
export function hintFor(command: string): string {
  const repository = /^https:\/\/api\.github\.com\/repos\/([\w.-]+\/[\w.-]+)/.exec(STAMPED_RELEASES_URL)?.[1];
  const source = repository ? `https://github.com/${repository}/releases` : "whoever set it up";
  return `[kasidit] This project uses Kasidit, which you lack. Get the executable from ${source}, then ${command}`;
}

/**
 * Teams read these in a pull request, so an entry has the long form only to carry the hint, or once someone installs on
 * Windows. `KASIDIT_SCOPE` tells its runs from those that the user's own settings start with the same executable.
 */
export function portableCommand(args: string[], hint?: string, system = Deno.build.os): string {
  return hint || system === "windows" ? forBothShells(args, hint) : forSh(args);
}

/** The arguments of a command that is exactly as some release writes it, whatever plain words its hint has. */
export function portableArguments(command: string): string[] | undefined {
  const args = / kasidit (hook[a-z -]*?)(?:$|;| 2>)/.exec(command)?.[1]?.split(" ");
  if (!args) return undefined;
  return [forSh(args), forBothShells(args, hintIn(command)), asInRelease1(args)].includes(command) ? args : undefined;
}

/** Teammates' builds know different addresses and run on different systems, which is no reason to rewrite an entry. */
export function standsFor(stored: string, wanted: string): boolean {
  const [args, hint] = [portableArguments(wanted), hintIn(stored)];
  return stored === wanted || Boolean(args && !hint === !hintIn(wanted) && stored === forBothShells(args, hint));
}

/** PowerShell finds no such command, and exits 0 too. */
function forSh(args: string[]): string {
  return `${FIND} KASIDIT_SCOPE=team kasidit ${args.join(" ")} 2>/dev/null; exit 0`;
}

/**
 * PowerShell runs hooks on Windows without Git Bash. It takes the first half for a `<# … #>` comment, and `sh` takes the
 * second for a `#` comment.
 */
function forBothShells(args: string[], hint: string | undefined): string {
  const call = `kasidit ${args.join(" ")}`;
  const say = `echo '${JSON.stringify({ systemMessage: hint })}'`;
  const sh = `${FIND}; command -v kasidit >/dev/null && KASIDIT_SCOPE=team exec ${call}; ` +
    (hint ? `[ ! -e ~/${HINT_STAMP} ] && mkdir -p ~/${HINT_STAMP} 2>/dev/null && ${say}; ` : "");
  const powershell = `${POWERSHELL_FIND}; if (gcm kasidit -ea Ignore) { $env:KASIDIT_SCOPE = 'team'; ${call} }` +
    (hint ? ` elseif (ni ~/${HINT_STAMP} -Type Directory -ea Ignore) { ${say} }` : "");
  return `echo \\'' <#' >/dev/null; ${sh}exit 0 #> >$null; ${powershell}; exit 0`;
}

function asInRelease1(args: string[]): string {
  return `${FIND}; ! command -v kasidit >/dev/null || KASIDIT_SCOPE=project exec kasidit ${args.join(" ")}`;
}

function hintIn(command: string): string | undefined {
  return /"systemMessage":"([\w [\]`.,:/-]+)"/.exec(command)?.[1];
}
