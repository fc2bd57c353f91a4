import { basename } from "pathe";
import { ROOT } from "../../scripts/process.ts";
import { checksPath } from "../../src/checks/results.ts";
import { listFolder } from "../../src/store/files.ts";

const HOMES = `${ROOT}/tests/fixtures/homes`;
const DATE = /\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z/g;

export const RELEASES = listFolder(HOMES).map(({ name }) => basename(name, ".json"));

/** What `deno task fixture` kept of a release, by path from the sandbox's root. */
export const filesOf = (release) => JSON.parse(Deno.readTextFileSync(`${HOMES}/${release}.json`));

/** Puts a release's files into a sandbox, as if written there a moment ago: only paths, offsets and times change. */
export function restoreHome(box, release) {
  const stored = filesOf(release);
  const age = Date.now() - 60_000 - Date.parse(stored["s1.jsonl"].match(DATE).at(-1));
  const moved = (text) =>
    text.replace(/\b\d{13}\b/g, (time) => String(Number(time) + age))
      .replace(DATE, (date) => new Date(Date.parse(date) + age).toISOString()).replaceAll("/ROOT", box.root);
  const files = Object.entries(stored).map(([name, text]) => [name, moved(text)]);
  const size = new TextEncoder().encode(files.find(([name]) => name === "s1.jsonl")[1]).length;
  for (const [name, text] of files) {
    const ending = /\/checks\/project-\w+\.(.+)/.exec(name)?.[1];
    const path = ending ? checksPath(box.center, box.project, ending) : `${box.root}/${name}`;
    box.write(path, text.replace(/"offset":\d+/g, `"offset":${size}`));
  }
}
