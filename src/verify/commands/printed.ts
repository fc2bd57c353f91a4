/** What Turborepo, pnpm, Bun, mise, Docker Compose and `grep -n` put before a line. */
const PREFIX =
  /^(?:[\w@/.-]{1,60}:[a-z][\w:.-]{0,40}:(?: |$)|[\w@/.-]{1,60} (?:test|build|lint|type|check)[\w:.-]{0,40}:(?: |$)|\[[a-z\d][\w:./@-]{0,60}\](?: |$)|[\w.-]{1,60}-\d +\| |\d+:(?!\d+ +(?:error|warning|✖)))/;

/** A step's output as patterns see it: trimmed lines, none of them blank. */
export interface Printed {
  /** Without prefixes, and with the lines of each package together, since parallel tasks interleave theirs. */
  text: string;
  /** As it came. */
  raw: string;
}

const known = new WeakMap<string[], Printed>();

export function printedIn(lines: string[]): Printed {
  if (!known.has(lines)) known.set(lines, sortOut(lines));
  return known.get(lines)!;
}

function sortOut(lines: string[]): Printed {
  const groups: string[][] = [];
  const byPrefix = new Map<string, string[]>();
  for (const line of lines) {
    const prefix = PREFIX.exec(line)?.[0].trim() ?? "";
    const group = byPrefix.get(prefix) ?? [];
    if (group.length === 0) groups.push(group);
    if (prefix) byPrefix.set(prefix, group);
    group.push(line.slice(prefix.length));
  }
  const join = (all: string[]): string => all.map((line) => line.trim()).filter(Boolean).join("\n") + "\n";
  return { text: join(groups.flat()), raw: join(lines) };
}
