import { listFolder, statIfExists } from "../store/files.ts";
import { bestOf } from "./ranking.ts";
import { isUnspaced, type Query, termsOf } from "./terms.ts";

const MAX_OPENED = 24;
const OPENING_BYTES = 2048;

/** The Markdown file of a folder that best answers a query: by name, else by how it opens. Links are left out. */
export function bestKnowledge(folder: string, query: Query): string | undefined {
  if (!statIfExists(folder)?.isDirectory) return undefined;
  const names = listFolder(folder).filter(({ name, isFile }) => isFile && /\.md$/i.test(name)).map(({ name }) => name);
  const [named] = bestOf(names, (name) => name, query);
  if (named) return named;
  const subjects = names.slice(0, MAX_OPENED).map((name) => ({ name, text: subjectOf(`${folder}/${name}`, query) }));
  return bestOf(subjects, ({ text }) => text, query)[0]?.name;
}

/** A page mentions many things in passing: its body counts only where it shares two telling words with the query. */
function subjectOf(path: string, query: Query): string {
  const text = opening(path);
  const { sieve, weights } = query(isUnspaced(text));
  const lines = text.split("\n").filter((line) => sieve.test(line));
  const shared = [...termsOf(lines.join("\n"))].filter((term) => weights.get(term) === 1);
  return lines.filter((line) => shared.length > 1 || line.startsWith("#")).join("\n");
}

function opening(path: string): string {
  const file = Deno.openSync(path);
  try {
    const bytes = new Uint8Array(OPENING_BYTES);
    return new TextDecoder().decode(bytes.subarray(0, file.readSync(bytes) ?? 0));
  } finally {
    file.close();
  }
}
