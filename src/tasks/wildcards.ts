export function hasWildcard(pattern: string): boolean {
  return pattern.includes("*");
}

/** Whether `text` fits a pattern in which `*` is any text. Linear: each fixed part is taken where it first fits. */
export function fits(pattern: string, text: string): boolean {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === undefined) return pattern === text;
  let offset = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, offset);
    if (found < 0) return false;
    offset = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && offset <= text.length - last.length;
}

/** The same for a name of several parts, where `*` stays within a part and `**` spans any number. */
export function fitsParts(pattern: string, name: string, separator: string): boolean {
  const [wanted, parts] = [pattern.split(separator), name.split(separator)];
  if (!pattern.includes("**")) {
    return wanted.length === parts.length && wanted.every((part, index) => fits(part, parts[index] ?? ""));
  }
  const spanning = pattern.replaceAll(`**${separator}`, "*");
  return fits(spanning, name) || fits(spanning, name + separator);
}
