import { createTwoFilesPatch } from "diff";
import type { Places } from "../host/places.ts";
import { withLock } from "../store/lock.ts";
import { maskSecrets } from "../store/secrets.ts";
import { isUntouched, noteBuiltIn } from "./checklists.ts";
import { GRAVITY_LOCK, readAgreements, type State } from "./compare.ts";
import { renewSyncStamp } from "./drift.ts";
import { builtInCopies, findCopy, itemName, missing, namesake } from "./find.ts";
import { canonical, type ItemType } from "./item.ts";
import { collectionOf } from "./collections.ts";

const MAX_CHANGED_LINES = 1000;

export const DIRECTIONS = {
  promote: { from: "project", to: "center", safe: ["local only", "local ahead"] },
  pull: { from: "center", to: "project", safe: ["center only", "center ahead"] },
} as const;

export type Direction = keyof typeof DIRECTIONS;

export interface Transfer {
  type: ItemType;
  name: string;
  /** The state before the transfer. */
  state: State;
  result: "copied" | "unchanged" | "refused";
  /** Where the receiving side keeps the item; or the file that was refused for its secret alone. */
  path: string;
  /** What `force` would change, where the transfer was refused. */
  diff?: string;
  /** The center has no such checklist, so the built-in one was taken. */
  builtIn?: true;
  /** The first line that seems to hold a secret, where the transfer was refused. */
  secretLine?: number;
}

/** Copies an item to the other side, unless it holds a secret or the copy there has changes of its own. `force` overrules both. */
export function transfer(
  places: Places,
  direction: Direction,
  type: ItemType,
  typed: string,
  force: boolean,
): Promise<Transfer> {
  const { from, to, safe } = DIRECTIONS[direction];
  const wanted = itemName(type, typed);
  return withLock(places.center, GRAVITY_LOCK, async () => {
    const builtIns = direction === "pull" && type === "checklist" ? builtInCopies() : [];
    const offered = [...builtIns, ...collectionOf(places, type, from).list()];
    const source = findCopy(offered, type, wanted);
    if (!source) throw missing(type, wanted, `the ${from}`, offered);
    const collection = collectionOf(places, type, to);
    const target = namesake(collection.list(), source.name);
    const [local, center] = from === "project" ? [source, target] : [target, source];
    const pair = { type, name: source.name, local, center };
    const agreements = readAgreements(places);
    const builtIn = builtIns.includes(source) || undefined;
    const compared = agreements.stateOf(pair);
    // An earlier release's checklist differs from this one's, but holds no edit of the user's.
    const isOlder = builtIn && target && compared !== "up-to-date" &&
      isUntouched(places.project, source.name, target.read());
    const state = isOlder ? "center ahead" : compared;
    const text = source.read();
    const subject = { type, name: source.name, state, builtIn };
    const isEqual = target && state === "up-to-date";
    if (!isEqual && !force) {
      const secretLine = type === "knowledge" || type === "checklist" ? firstSecretLine(text) : undefined;
      if (target && !safe.some((allowed) => allowed === state)) {
        const diff = diffOf(to, target.read(), builtIn ? "built-in" : from, text);
        return { ...subject, result: "refused", path: target.path, diff, secretLine };
      }
      if (secretLine) return { ...subject, result: "refused", path: source.path, secretLine };
    }
    const path = isEqual ? target.path : await collection.put(target?.name ?? source.name, text);
    if (builtIn) noteBuiltIn(places.project, source.name);
    else agreements.note(pair, text);
    if (direction === "promote") renewSyncStamp(places.center, Date.now());
    return { ...subject, result: isEqual ? "unchanged" : "copied", path };
  });
}

/** A file is copied whole, where a record is masked as it is read. */
function firstSecretLine(text: string): number | undefined {
  const masked = maskSecrets(text).split("\n");
  return text.split("\n").findIndex((line, index) => line !== masked[index]) + 1 || undefined;
}

function diffOf(oldName: string, oldText: string, newName: string, newText: string): string {
  const [before, after] = [`${maskSecrets(canonical(oldText))}\n`, `${maskSecrets(canonical(newText))}\n`];
  const patch = createTwoFilesPatch(oldName, newName, before, after, undefined, undefined, {
    context: 3,
    maxEditLength: MAX_CHANGED_LINES,
  });
  return patch?.replace(/^=+\n/, "").trimEnd() ?? `The copies differ in more than ${MAX_CHANGED_LINES} lines.`;
}
