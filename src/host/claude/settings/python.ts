// What the earlier Python plugin left in settings.json.
import { join, normalize } from "pathe";
import type { Places } from "../../places.ts";
import { commandOf } from "../../setup/commands.ts";

const MAX_COMMAND_LENGTH = 1000;
const INTERPRETER = /^(?:\S*\/)?(?:env +)?(?:python[\d.]*|py|bash|sh)(?:\.exe)?(?: +-\w+)* +/;
const SCRIPT = /^(.+)\/hooks\/(kasi(?:dit)?-(?:route|verify|record|log|drift-check|update-check)\.(?:py|sh))(?= |$)/;
const SILENCERS = /^(?: +(?:[12]?> ?\/dev\/null|2>&1|\|\| *true))* *$/;
/** Settings travel between machines in dotfiles, so the home may be another machine's. */
const ANY_HOME = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%|\/root|(?:\/home|(?:\w:|\/\w)?\/Users)\/[^/]+)\/\.claude$/;

/** The script that an entry of the Python plugin runs; undefined for any other entry. */
export function pythonScript(entry: unknown, { home, base }: Pick<Places, "home" | "base">): string | undefined {
  const { command = "", args = [] } = commandOf(entry) ?? {};
  const line = [command, ...args].join(" ");
  if (line.length > MAX_COMMAND_LENGTH) return undefined;
  const call = unquote(line).trim().replace(INTERPRETER, "");
  const [matched, folder, name] = SCRIPT.exec(call) ?? [];
  if (!matched || !folder || !name || !SILENCERS.test(call.slice(matched.length))) return undefined;
  const usual = join(home, ".claude");
  const config = [usual, base].find((known) => unquote(known) === normalize(folder));
  return config || ANY_HOME.test(folder) ? join(config ?? usual, "hooks", name) : undefined;
}

function unquote(text: string): string {
  return text.replace(/\\(?=[ '"$])|["']/g, "").replaceAll("\\", "/");
}
