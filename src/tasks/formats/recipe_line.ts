/** A line of a recipe as shell text: `@` only hides it, and `-` lets it fail. Empty for a comment. */
export function commandOf(line: string): string {
  const prefix = /^[\s@+-]*/.exec(line)?.[0] ?? "";
  const command = line.slice(prefix.length).trim();
  if (!command || command.startsWith("#")) return "";
  return prefix.includes("-") ? `${command} || true` : command;
}
