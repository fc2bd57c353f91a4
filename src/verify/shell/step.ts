import { isAbsolute, join } from "pathe";
import { maskSecrets } from "../../store/secrets.ts";
import { EXPANSION, type Redirect } from "./tokens.ts";

const SECRET_OPTION = /^-[\w.-]{0,60}(?:key|pass(?:word|wd)?|pwd|token|secret|auth|credentials?|dsn|url)$/i;

export type Exit = "ok" | "failed";

/** One simple command of a shell line. */
export interface Step {
  /** As written, with known variables filled in. */
  written: string[];
  /** The program's name and arguments, without wrappers. */
  name: string;
  args: string[];
  /** The program as it was called, such as `./ci.sh`. */
  program: string;
  place: Place;
  redirects: Redirect[];
  /** The commands that its output flows through, in order. */
  pipedTo: Step[];
  piped: boolean;
  gate?: Gate;
  /** What `$?` stands for here. */
  previous?: Pipeline;
  /** Inside a branch, a loop or a group that the shell may have passed over. */
  conditional: boolean;
  background: boolean;
  /** Inside `$(…)`: its output went to the shell. */
  captured: boolean;
}

export interface Pipeline {
  first?: Step;
  /** The steps that decide its exit status. None if that cannot be told, as for a loop. */
  deciders: Step[];
  gate?: Gate;
}

/** What `&&`, `||` or `if` requires before a command runs. */
export interface Gate {
  after: Pipeline;
  on: Exit;
}

export interface Place {
  cwd: string;
  /** After `cd "$UNKNOWN"`, or in a container, `cwd` is only a guess. */
  guessed: boolean;
}

/** The absolute form of a word, unless it depends on something that only the shell knew. */
export function pathOf(word: string, { cwd }: Place): string | undefined {
  if (word === "" || word === "-" || word.includes(EXPANSION)) return undefined;
  if (!word.startsWith("~")) return isAbsolute(word) ? join(word) : join(cwd, word);
  // Taken from the run's folder, not the environment, since a transcript may come from another machine.
  const home = /^(?:\/root|(?:\w:)?\/(?:home|Users)\/[^/]+)(?![^/])/.exec(join(cwd))?.[0];
  return home && (word === "~" || word[1] === "/") ? join(home, word.slice(1)) : undefined;
}

export function moveTo(folder: string, from: Place): Place {
  const cwd = pathOf(folder, from);
  return { cwd: cwd ?? from.cwd, guessed: !cwd || (from.guessed && !isAbsolute(folder)) };
}

/** The file that takes the step's standard output, if any. */
export function outputFile(step: Step): string | undefined {
  return step.redirects.find(({ operator }) => /^[1&]?>[>|]?$/.test(operator))?.target;
}

/** The command as findings quote it, without the values that are often secrets and seldom say what ran. */
export function commandText({ written, name, args }: Step): string {
  if (name === "git") return `git ${args[0]}`;
  const shown = written.map((word, at) => {
    const [key = ""] = word.split("=", 1);
    if (key !== word && (/^\w+$/.test(key) || SECRET_OPTION.test(key))) return `${key}=…`;
    return SECRET_OPTION.test(written[at - 1] ?? "") && !word.startsWith("-") ? "…" : word;
  });
  const text = maskedInQuotes(shown) ?? shown.join(" ");
  return text.replaceAll(`${EXPANSION}()`, "$(…)").replaceAll(EXPANSION, "$");
}

/** Once its quotes are gone, nothing shows where a password with a space or a sign in it ends. */
function maskedInQuotes(words: string[]): string | undefined {
  const needsQuotes = (word: string): boolean => /[\s"'`&;|]/.test(word);
  if (!words.some(needsQuotes)) return undefined;
  const quoted = words.map((word) =>
    needsQuotes(word) ? word.replaceAll("'", '"').replace(/^(-\w|[\w.@-]+:)?([^]*)/, "$1'$2'") : word
  ).join(" ");
  const masked = maskSecrets(quoted);
  return masked === quoted ? undefined : masked;
}
