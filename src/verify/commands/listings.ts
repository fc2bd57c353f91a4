import { join } from "pathe";
import { isFileName } from "../glob.ts";
import { SEARCH_VALUED } from "../shell/view.ts";
import { hasOption, operands } from "../shell/words.ts";

/** A file as the output names it, and the lines of it that appear there. */
export interface Shown {
  word: string;
  lines?: [number, number][];
}

const HIT = /^((?:\w:)?[^:]+):(?:(\d+):)?/;
const CONTEXT = /^(.+?\.\w+)-(\d+)-/;
const LOCATION = /(?:^|[\s("])(?:file:\/\/)?((?:\w:)?[^\s:()"]+\.[a-z]{1,6})(?::|\(|", line )(\d+)/;

/** The matches and context lines that `grep` or `rg` printed. A named file with none was seen, but no line of it. */
export function searchHits(args: string[], lines: string[], piped: boolean): Shown[] {
  const targets = operands(args, SEARCH_VALUED).slice(args.includes("-e") || args.includes("-f") ? 0 : 1);
  if (args.includes("--files") || (piped && targets.length === 0)) return [];
  const hits = hasOption(args, "lLcq", "--files-with-matches --count --quiet") ? [] : hitsIn(args, targets, lines);
  const withoutHits = targets.filter((target) =>
    isFileName(target) && !hits.some(({ word }) => word === target) &&
    !lines.some((line) => line.includes(target) && line.includes("No such file"))
  );
  return [...hits, ...withoutHits.map((word): Shown => ({ word, lines: [[0, 0]] }))];
}

function hitsIn(args: string[], targets: string[], lines: string[]): Shown[] {
  const numbered = hasOption(args, "n", "--line-number --vimgrep");
  // Without names, a hit may be in any file that was searched.
  const nameless = hasOption(args, "h", "--no-filename");
  const searched = nameless && hasOption(args, "rR") ? targets.map((folder) => `${folder}/**/*`) : targets;
  const [only] = searched.length === 1 && (nameless || !searched[0]?.includes("*")) ? searched : [];
  const shown = new Map<string, Shown>();
  let heading = only;
  for (const line of lines) {
    const bare = numbered ? /^(\d+)[:-]/.exec(line) : null;
    const context = numbered && !bare ? CONTEXT.exec(line) : null;
    const [, word, number] = context && !context[1]?.includes(":") ? context : HIT.exec(line) ?? [];
    if (bare) {
      if (heading) note(shown, heading, Number(bare[1]));
    } else if (word && (numbered ? number : /^\S+[./]\w+$/.test(word)) && isWithin(word, targets)) {
      note(shown, word, numbered ? Number(number) : undefined);
    } else if (args.includes("--heading")) heading = line;
  }
  const printed = lines.some((line) => line !== "" && !line.includes("No such file"));
  return shown.size === 0 && only && printed && !numbered ? [{ word: only }] : [...shown.values()];
}

/** Other commands print into the same section, so a hit must lie where this one searched. */
function isWithin(word: string, targets: string[]): boolean {
  return targets.length === 0 ||
    targets.some((target) => word.startsWith(target.split(/[*?{[\uE000~]/, 1)[0] ?? "") || target === ".");
}

/** The new side of each hunk of a git diff. */
export function diffHunks(lines: string[], cwd: string): Shown[] {
  const shown = new Map<string, Shown>();
  let file: string | undefined;
  for (const line of lines) {
    if (line.startsWith("+++ ")) file = line.startsWith("+++ b/") ? fromRoot(line.slice(6), cwd) : undefined;
    const [, start, count = "1"] = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
    if (file && start) note(shown, file, Number(start), Number(start) + Math.max(Number(count) - 1, 0));
  }
  return [...shown.values()];
}

/** Git names files from the repository's root. Where the path repeats the end of `cwd`, that gives the root away. */
function fromRoot(path: string, cwd: string): string {
  const parts = path.split("/");
  for (let shared = parts.length - 1; shared > 0; shared--) {
    if (join(cwd).endsWith(`/${parts.slice(0, shared).join("/")}`)) return parts.slice(shared).join("/");
  }
  return path;
}

/** The places that diagnostics and stack traces point to. */
export function locations(lines: string[]): Shown[] {
  const shown = new Map<string, Shown>();
  let heading: string | undefined;
  for (const line of lines) {
    // ESLint names a file once, above its problems.
    if (line.startsWith("/")) heading = line;
    const [, word = heading, number = /^ +(\d+):\d+ /.exec(line)?.[1]] = LOCATION.exec(line) ?? [];
    if (word && number && !word.includes("node_modules")) note(shown, word, Number(number));
  }
  return [...shown.values()];
}

function note(shown: Map<string, Shown>, word: string, from?: number, to = from): void {
  const file = shown.get(word) ?? { word };
  shown.set(word, file);
  if (from === undefined || to === undefined) return;
  const last = (file.lines ??= []).at(-1);
  if (last && from >= last[0] && from <= last[1] + 1) last[1] = Math.max(last[1], to);
  else file.lines.push([from, to]);
}
