import type { Places } from "../host/places.ts";
import { withLock } from "../store/lock.ts";
import type { FileObserver } from "../store/observer.ts";
import { clip, columns, singleQuoted } from "../store/text.ts";
import { compareItems, GRAVITY_LOCK, type Pair, type State, STATES } from "./compare.ts";
import { renewSyncStamp } from "./drift.ts";
import { isStatement } from "./find.ts";
import { ITEM_TYPES, type ItemType } from "./item.ts";
import type { Direction } from "./transfer.ts";

const NAME_WIDTH = 48;
const CONFLICT_ADVICE =
  "In a conflict the command shows the diff and changes nothing. Keep one side with pull --force or promote --force.";

/** In a conflict, `pull` shows the diff and changes nothing. */
const NEXT_STEP: Partial<Record<State, Direction>> = {
  conflict: "pull",
  "local ahead": "promote",
  "local only": "promote",
  "center ahead": "pull",
  "center only": "pull",
};

export interface SyncRow {
  type: ItemType;
  name: string;
  state: State;
  command?: string;
}

/** Every item's state, the most pressing first. */
export function sync(places: Places, observer: FileObserver): Promise<SyncRow[]> {
  return withLock(places.center, GRAVITY_LOCK, () => {
    const items = compareItems(places, ITEM_TYPES, observer);
    renewSyncStamp(places.center, Date.now());
    return items.sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state)).map((item) => {
      const { type, name, state } = item;
      const step = NEXT_STEP[state];
      return { type, name, state, command: step && `kasidit ${step} ${type} ${argumentFor(item)}` };
    });
  });
}

export function describeSync(rows: SyncRow[]): string {
  if (rows.length === 0) return "Neither the project nor the center holds an item yet.";
  const label = (name: string): string => clip(name.replace(/\s+/g, " "), NAME_WIDTH);
  const table = columns(rows.map(({ state, type, name, command = "" }) => [state, type, label(name), command]));
  return rows.some(({ state }) => state === "conflict") ? `${table}\n\n${CONFLICT_ADVICE}` : table;
}

/** A name may come from a cloned project, so the shell must take it as plain text. */
function argumentFor({ type, name, local, center }: Pair): string {
  const word = (isStatement(type) && (local ?? center)?.id) || name;
  const quoted = /^[\w./@-]+$/.test(word) ? word : singleQuoted(word);
  return word.startsWith("-") ? `-- ${quoted}` : quoted;
}
