import type { Places } from "../host/places.ts";
import { enrolProject, projectNamer, projectOf } from "../memory/identity.ts";
import { plain, type Rule } from "../memory/stores.ts";
import { stringOf } from "../store/json.ts";
import { appendRecord, readEntries } from "../store/jsonl.ts";
import { withLock } from "../store/lock.ts";

/** A project's file cannot say who wrote a rule in it, since anyone may have. So the center keeps a hash of the user's. */
const FILE = "own-rules.jsonl";

export async function markAsOwn(places: Places, rules: Rule[]): Promise<void> {
  const hashes = await hashesOf(rules);
  const project = enrolProject(places);
  await withLock(places.center, "own-rules", () => {
    const known = knownHashes(places);
    for (const sha256 of hashes) if (!known.has(sha256)) appendRecord(`${places.center}/${FILE}`, { project, sha256 });
  });
}

/** Those of the rules that came with the repository, or were written into its file by hand. */
export async function repositoryRules(places: Places, rules: Rule[]): Promise<Set<Rule>> {
  const inProject = rules.filter(({ scope }) => scope === "project");
  const known = inProject.length > 0 ? knownHashes(places) : new Set();
  const hashes = known.size > 0 ? await hashesOf(inProject) : [];
  return new Set(inProject.filter((_, at) => !known.has(hashes[at])));
}

function knownHashes(places: Places): Set<string> {
  const [project, nameOf] = [projectOf(places), projectNamer(places.center)];
  const records = [...readEntries(`${places.center}/${FILE}`)].map(({ record }) => record ?? {});
  const here = records.filter((record) => nameOf(stringOf(record.project) ?? "") === project);
  return new Set(here.flatMap(({ sha256 }) => stringOf(sha256) ?? []));
}

function hashesOf(rules: Rule[]): Promise<string[]> {
  return Promise.all(rules.map(async ({ rule }) => {
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(plain(rule)));
    return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }));
}
