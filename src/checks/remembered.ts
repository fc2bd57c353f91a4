import { openProject, type Reads } from "../tasks/project.ts";
import { MEGABYTE, statIfExists } from "../store/files.ts";
import { isObject } from "../store/json.ts";
import { maskSecrets } from "../store/secrets.ts";
import { VERSION } from "../version.ts";
import type { Search } from "./discover.ts";
import type { FoundChecks } from "./finding/folder.ts";
import { hex, mix, newHash } from "./hash.ts";
import { checksPath, readStored, writeStored } from "./results.ts";

/** The digest of each answer that a search got, by the way of reading and the path. */
type Answers = Record<keyof Reads, Record<string, string>>;

const DIGESTS: { [Way in keyof Reads]: (answer: ReturnType<Reads[Way]>) => string } = {
  stat: (info) => info ? `${info.isFile} ${(info.mode ?? 0) & 0o111}` : "",
  text: (text) => text === undefined ? "" : digest(text),
  entries: (entries) => digest(entries.map(({ name, isDirectory }) => `${name} ${isDirectory}`).join("/")),
};
const WAYS = ["text", "entries", "stat"] as const;

/**
 * Gives the last search's result while every read that it made gets the same answer, since reading costs far less than
 * understanding. It is only for showing: `kasidit check` searches afresh for what it runs.
 */
export function rememberedSearch(center: string, { mayStore }: { mayStore: boolean }): Search {
  return async (root, kinds) => {
    const path = checksPath(center, root, "found.json");
    const key = [VERSION, statIfExists(Deno.execPath())?.mtime?.getTime(), root, ...kinds].join(" ");
    const last = readStored(path);
    if (last?.key === key && isFound(last.found) && stillHold(last.answers, openProject(root))) return last.found;

    const answers: Answers = { stat: {}, text: {}, entries: {} };
    const { findChecks } = await import("./finding/in_project.ts");
    const found = await findChecks(openProject(root, (reads) => noting(reads, answers)), kinds);
    const text = mayStore ? JSON.stringify({ key, found, answers }) : "";
    if (text && text.length < MEGABYTE && maskSecrets(text) === text) writeStored(path, text);
    return found;
  };
}

function noting(reads: Reads, answers: Answers): Reads {
  const noted = <Way extends keyof Reads>(way: Way) => (path: string): ReturnType<Reads[Way]> => {
    const answer = reads[way](path) as ReturnType<Reads[Way]>;
    // The first answer stays, so that a file edited during the search does not match.
    (answers[way] as Record<string, string>)[path] ??= DIGESTS[way](answer);
    return answer;
  };
  return { stat: noted("stat"), text: noted("text"), entries: noted("entries") };
}

function stillHold(stored: unknown, project: Reads): boolean {
  const now: Answers = { stat: {}, text: {}, entries: {} };
  const reads = noting(project, now);
  return WAYS.every((way) => {
    const answers = isObject(stored) && stored[way];
    return isObject(answers) &&
      Object.keys(answers).every((path) => (reads[way](path), now[way][path] === answers[path]));
  });
}

function isFound(value: unknown): value is FoundChecks {
  return isObject(value) &&
    Object.values(value).every((check) =>
      isObject(check) && typeof check.command === "string" && typeof check.source === "string" &&
      (check.ecosystems === undefined || Array.isArray(check.ecosystems))
    );
}

function digest(text: string): string {
  return hex(mix(newHash(), text));
}
