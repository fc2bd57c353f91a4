// The command in a project's shared settings. It names nobody's home, and any teammate's shell may get it.
import { STAMPED_RELEASES_URL } from "../../version.ts";

/** Made, in the home folder, when a teammate without Kasidit is told how to get it. */
export const HINT_STAMP = ".cache/kasidit-hinted";

const FIND = 'PATH="${KASIDIT_BIN_DIR:-$HOME/.local/bin}:$PATH"; ';
const POWERSHELL_FIND =
  "$env:PATH = @($env:KASIDIT_BIN_DIR; $HOME + '/.local/bin'; $env:PATH) -ne $null -join [IO.Path]::PathSeparator; ";
/** As release 1.0 wrote it, for `sh` alone. */
const FIRST_FORM = `${FIND}! command -v kasidit >/dev/null || KASIDIT_SCOPE=project exec kasidit `;

/** What a teammate without the executable is told. `command` is the one that sets it up. */
export function hintFor(command: string): string {
  const repository = /^https:\/\/api\.github\.com\/repos\/([\w.-]+\/[\w.-]+)/.exec(STAMPED_RELEASES_URL)?.[1];
  const source = repository ? `https://github.com/${repository}/releases` : "whoever set it up";
  return `[kasidit] This project uses Kasidit, which you lack. Get the executable from ${source}, then ${command}`;
}

/**
 * One line for both `sh` and PowerShell, which runs hooks on Windows without Git Bash: PowerShell takes the first half
 * for a `<# … #>` comment, and `sh` the second for a `#` comment. `KASIDIT_SCOPE` tells such a run from one that the
 * user's own settings start with the same executable.
 */
export function portableCommand(args: string[], hint?: string): string {
  const call = `kasidit ${args.join(" ")}`;
  const say = `echo '${JSON.stringify({ systemMessage: hint })}'`;
  const sh = `${FIND}command -v kasidit >/dev/null && KASIDIT_SCOPE=team exec ${call}; ` +
    (hint ? `[ ! -e ~/${HINT_STAMP} ] && mkdir -p ~/${HINT_STAMP} 2>/dev/null && ${say}; ` : "");
  const powershell = `${POWERSHELL_FIND}if (gcm kasidit -ea Ignore) { $env:KASIDIT_SCOPE = 'team'; ${call} }` +
    (hint ? ` elseif (ni ~/${HINT_STAMP} -Type Directory -ea Ignore) { ${say} }` : "");
  return `echo \\'' <#' >/dev/null; ${sh}exit 0 #> >$null; ${powershell}; exit 0`;
}

/** The arguments of a command that is exactly as some release writes it, whatever plain words its hint has. */
export function portableArguments(command: string): string[] | undefined {
  if (command.startsWith(FIRST_FORM)) return /^[a-z][a-z -]*$/.exec(command.slice(FIRST_FORM.length))?.[0].split(" ");
  const args = / exec kasidit ([a-z][a-z -]*);/.exec(command)?.[1]?.split(" ");
  return args && command === portableCommand(args, hintIn(command)) ? args : undefined;
}

/** Builds know different addresses, which is no reason for one teammate to rewrite another's entry. */
export function withoutHint(command: string): string {
  const hint = hintIn(command);
  return hint ? command.replaceAll(hint, "") : command;
}

function hintIn(command: string): string | undefined {
  return /"systemMessage":"([\w [\]`.,:/-]+)"/.exec(command)?.[1];
}
