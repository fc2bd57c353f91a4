import { DEFAULT_HOST, spellCommands } from "../host/hosts.ts";
import { enclosingHost, variable } from "../host/places.ts";
import { withoutEscapes } from "../store/text.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const PROGRESS_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = { terminal: 100, log: 2000 };

// deno-lint-ignore no-control-regex
const STYLE = /(\x1b\[(?:0|1|2|3[123])m)/;

/** Stored text may hold escape sequences that would drive the terminal. Only the styles of `paint` pass. */
export function print(text: string): void {
  const parts = hasColour() ? text.split(STYLE) : [text];
  console.log(parts.map((part, at) => at % 2 ? part : withoutEscapes(part)).join(""));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function warn(text: string): void {
  console.error(`kasidit: ${withoutEscapes(spellCommands(text, enclosingHost() ?? DEFAULT_HOST))}`);
}

export function paint(style: keyof typeof STYLES, text: string): string {
  return hasColour() ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

function hasColour(): boolean {
  return Deno.stdout.isTerminal() && !variable("NO_COLOR");
}

/** Runs `work`, showing on stderr what it reports once it has taken long enough to wonder about. */
export async function withProgress<T>(work: (report: (status: string) => void) => T | Promise<T>): Promise<T> {
  const terminal = Deno.stderr.isTerminal();
  const write = (text: string): number => Deno.stderr.writeSync(new TextEncoder().encode(text));
  let due = Date.now() + PROGRESS_DELAY_MS;
  let shown = false;
  try {
    return await work((status) => {
      if (Date.now() < due) return;
      due = Date.now() + PROGRESS_INTERVAL_MS[terminal ? "terminal" : "log"];
      shown = true;
      write(terminal ? `\r${status}\x1b[K` : `${status}\n`);
    });
  } finally {
    if (shown && terminal) write("\r\x1b[K");
  }
}
