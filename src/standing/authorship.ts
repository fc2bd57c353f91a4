import type { Places } from "../host/places.ts";
import { enrolProject, projectNamer, projectOf } from "../memory/identity.ts";
import { plain, ruleWithBans, type SavedRule } from "../memory/stores.ts";
import { type JsonObject, stringOf } from "../store/json.ts";
import { appendRecord, readEntries, removeEntries } from "../store/jsonl.ts";
import { withLock } from "../store/lock.ts";

/** A project's file cannot say who wrote a rule in it, since anyone may have. So the center keeps a hash of the user's. */
const FILE = "own-rules.jsonl";

/** How much of a rule the user saved: all of it, its words but not its bans, or nothing. */
export type Ownership = "all" | "words" | "none";

export async function markAsOwn(places: Places, rules: SavedRule[]): Promise<void> {
  const hashes = new Set((await Promise.all(rules.map(hashesOf))).flat());
  const project = enrolProject(places);
  await withLock(places.center, "own-rules", () => {
    const known = knownHashes(places);
    for (const sha256 of hashes) if (!known.has(sha256)) appendRecord(`${places.center}/${FILE}`, { project, sha256 });
  });
}

/** If a forgotten rule comes back with a pull, it is the repository's. */
export async function disown(places: Places, rules: SavedRule[]): Promise<void> {
  const hashes = new Set<unknown>((await Promise.all(rules.map(hashesOf))).flat());
  const isHere = ofProject(places);
  await withLock(
    places.center,
    "own-rules",
    () => removeEntries(`${places.center}/${FILE}`, ({ record = {} }) => hashes.has(record.sha256) && isHere(record)),
  );
}

/** What is not the user's came with the repository, or was written into its file by hand. */
export async function ownershipOf(places: Places, rules: SavedRule[]): Promise<Map<SavedRule, Ownership>> {
  const known = rules.some(({ scope }) => scope === "project") ? knownHashes(places) : new Set();
  const ownership = async (rule: SavedRule): Promise<Ownership> => {
    if (rule.scope === "global") return "all";
    const [words, whole] = known.size > 0 ? await hashesOf(rule) : [];
    return known.has(whole) ? "all" : known.has(words) ? "words" : "none";
  };
  return new Map(await Promise.all(rules.map(async (rule) => [rule, await ownership(rule)] as const)));
}

function knownHashes(places: Places): Set<string> {
  const records = [...readEntries(`${places.center}/${FILE}`)].map(({ record }) => record ?? {});
  return new Set(records.filter(ofProject(places)).flatMap(({ sha256 }) => stringOf(sha256) ?? []));
}

function ofProject(places: Places): (record: JsonObject) => boolean {
  const [project, nameOf] = [projectOf(places), projectNamer(places.center)];
  return (record) => nameOf(stringOf(record.project) ?? "") === project;
}

/** Of the words, and of the words with the bans: a ban is text too, and anyone can add one to the user's line. */
function hashesOf(rule: SavedRule): Promise<string[]> {
  return Promise.all([rule.rule, ruleWithBans(rule)].map(async (text) => {
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(plain(text)));
    return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }));
}
