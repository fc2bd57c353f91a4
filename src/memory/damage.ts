/** What happened to a line of a store, where it shows, and the cure. */
export function damageOf(line: string): string | undefined {
  if (/^(?:<{7}|>{7}|\|{7})(?: |$)/.test(line)) {
    return "it has git's conflict markers; both sides are read, so just delete the marker lines";
  }
  if (line.includes("\0") || line.includes("\ufffd")) return "it is not UTF-8 text; save it as UTF-8";
  if (/\r[^\n]/.test(line)) return "its lines end in CR alone; save it with LF or CRLF line ends";
}
