import { join } from "pathe";
import type { Places } from "../host/places.ts";
import { plain } from "../memory/stores.ts";
import { timestamp } from "../store/json.ts";
import { appendRecord, readEntries } from "../store/jsonl.ts";
import { BUILT_IN_CHECKLISTS, isUntouched } from "./checklists.ts";
import { byName, isStatement } from "./find.ts";
import { type Copy, type ItemType, versionOf } from "./item.ts";
import type { FileObserver } from "../store/observer.ts";
import { collectionOf, replacedFacts } from "./collections.ts";

/** Held while items or the notes are written. */
export const GRAVITY_LOCK = "gravity";

export const STATES = ["conflict", "local ahead", "center ahead", "local only", "center only", "up-to-date"] as const;
export type State = typeof STATES[number];

export interface Pair {
  type: ItemType;
  name: string;
  local?: Copy;
  center?: Copy;
}

/** The versions at which projects and the center were equal: how Kasidit knows which side changed since. */
export interface Agreements {
  stateOf: (pair: Pair) => State;
  /** Notes that the project and the center both hold `text`. The caller holds the lock. */
  note: (pair: Pair, text: string) => void;
}

/** They are kept in the center, where a cloned project cannot forge them. */
export function readAgreements({ center, project }: Places): Agreements {
  const path = join(center, "sync.jsonl");
  const history = Map.groupBy([...readEntries(path)].map((line) => line.record ?? {}), (record) => record.item);
  const keyOf = ({ type, name }: Pair): string => `${type}/${plain(name)}`;
  const lastAgreed = (pair: Pair): unknown =>
    history.get(keyOf(pair))?.findLast((record) => record.project === project)?.version;
  return {
    stateOf(pair) {
      if (!pair.local || !pair.center) return pair.local ? "local only" : "center only";
      const [local, central] = [versionOf(pair.local.read()), versionOf(pair.center.read())];
      if (local === central || isStatement(pair.type)) return "up-to-date";
      const builtIn = pair.type === "checklist" ? BUILT_IN_CHECKLISTS.get(plain(pair.name)) : undefined;
      const origin = builtIn && versionOf(builtIn);
      if (central === (lastAgreed(pair) ?? origin)) return "local ahead";
      // A version that the center once held is no edit of this project's, though it came by a clone or a checkout.
      const wasShared = history.get(keyOf(pair))?.some((record) => record.version === local);
      return wasShared || local === origin ? "center ahead" : "conflict";
    },
    note(pair, text) {
      const version = versionOf(text);
      if (isStatement(pair.type) || lastAgreed(pair) === version) return;
      appendRecord(path, { ts: timestamp(Date.now()), project, item: keyOf(pair), version });
    },
  };
}

/** Every item of these types with its state. Changes no item, but notes those that agree. The caller holds the lock. */
export function compareItems(
  places: Places,
  types: readonly ItemType[],
  observer: FileObserver,
): (Pair & { state: State })[] {
  const agreements = readAgreements(places);
  return types.flatMap((type) => observer.attempt(() => pairsOf(places, type)) ?? []).flatMap((pair) => {
    const state = observer.attempt(() => isOnlyBuiltIn(places, pair) ? "up-to-date" : agreements.stateOf(pair));
    if (state === "up-to-date" && pair.center) agreements.note(pair, pair.local!.read());
    return state ? { ...pair, state } : [];
  });
}

/** Every project has the built-in checklists, so a copy of one is nothing to promote. */
function isOnlyBuiltIn({ project }: Places, { type, name, local, center }: Pair): boolean {
  return type === "checklist" && !center && isUntouched(project, plain(name), local!.read());
}

function pairsOf(places: Places, type: ItemType): Pair[] {
  const local = byName(collectionOf(places, type, "project").list());
  const center = byName(collectionOf(places, type, "center").list());
  // A copy gets today's date, and so would replace the fact that replaced it.
  const replaced = type === "fact" ? replacedFacts(places) : undefined;
  return [...new Map([...center, ...local])]
    .filter(([key]) => !replaced?.has(key) || (local.has(key) && center.has(key)))
    .map(([key, { name }]) => ({ type, name, local: local.get(key), center: center.get(key) }));
}
