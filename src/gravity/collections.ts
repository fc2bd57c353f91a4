import type { Places } from "../host/places.ts";
import { replacedItems } from "../memory/current.ts";
import { addItem, removeItems } from "../memory/edit.ts";
import {
  appliesTo,
  BAN_FIELDS,
  factStore,
  idOf,
  type Item,
  type Pattern,
  patternStore,
  plain,
  projectOf,
  readItems,
  ruleStores,
  type SavedRule,
  sharedStores,
  type Store,
  timeOf,
} from "../memory/stores.ts";
import { timestamp } from "../store/json.ts";
import { MAX_LINE_LENGTH } from "../store/jsonl.ts";
import { notesPath } from "../store/project.ts";
import { maskSecrets } from "../store/secrets.ts";
import { clip } from "../store/text.ts";
import { fileCollection } from "./file_collection.ts";
import { readGenerated } from "./generated.ts";
import type { Collection, Copy, ItemType, Side } from "./item.ts";
import { sectionsOf, statementsOf } from "../store/markdown.ts";
import { readNote } from "./notes.ts";
import { bodyOf, isUnedited, patternOf, PATTERNS_PAGE, writePatterns } from "./pattern_page.ts";

export function collectionOf(places: Places, type: ItemType, side: Side): Collection {
  if (type === "checklist" || type === "knowledge") return fileCollection(places, type, side);
  if (type === "rule") return ruleCollection(places, side);
  const owner = side === "project" ? projectOf(places) : undefined;
  return type === "fact" ? factCollection(places, owner) : patternCollection(places, owner);
}

/** Records with an owner are that project's, along with its MEMORY.md; those with none are the center's. */
function factCollection(places: Places, owner: string | undefined): Collection {
  const { center, project } = places;
  const store = factStore(center);
  const noted = (path: string): Copy[] =>
    statementsOf(readNote(path) ?? "").map((fact) => copyOf({ ...store, path }, { fact, project: owner }));
  return {
    list: () =>
      owner ? [...noted(notesPath(project, "MEMORY.md")), ...recordedIn(places, store, owner)] : recorded(store, owner),
    put: (_, fact) => add(store, { fact, project: owner }),
  };
}

/** The names, made plain, of the facts on either side that a newer one has replaced in this project. */
export function replacedFacts(places: Places): Set<string> {
  const [store, project] = [factStore(places.center), projectOf(places)];
  const facts = [store, ...sharedStores(places, store)].flatMap(readItems).filter((fact) => appliesTo(fact, project));
  return new Set(replacedItems(store, facts).map(({ fact }) => plain(maskSecrets(fact))));
}

function ruleCollection(places: Places, side: Side): Collection {
  const scope = side === "project" ? "project" : "global";
  return {
    list: () => ruleStores(places, scope).flatMap((store) => recorded({ ...store, textOf: ruleAsText }, undefined)),
    put: (_, text) => add(ruleStores(places, scope)[0], { scope, ...ruleOf(text) }),
  };
}

/** An item moves as text, so each of a rule's bans takes a line after its words. */
function ruleAsText(item: SavedRule): string {
  const bans = BAN_FIELDS.flatMap((field) => item[field] ? `${field}: ${[item[field]].flat().join(", ")}` : []);
  return [item.rule, ...bans].join("\n");
}

function ruleOf(text: string): Omit<SavedRule, "scope"> {
  const [rule = "", ...bans] = text.split(/\n(?=never_(?:edit|commit|run): )/);
  return { rule, ...Object.fromEntries(bans.map((line) => line.split(/: (.*)/s, 2))) };
}

function patternCollection(places: Places, owner: string | undefined): Collection {
  const { center, project } = places;
  const store = { ...patternStore(center), textOf: bodyOf };
  return {
    list() {
      if (!owner) return recorded(store, owner);
      const path = notesPath(project, PATTERNS_PAGE);
      const generated = readGenerated(project, PATTERNS_PAGE);
      const sections = sectionsOf(readNote(path) ?? "");
      const noted = (unedited: boolean): Copy[] =>
        sections.filter((section) => isUnedited(section, generated) === unedited)
          .map(({ title, body }) => ({ name: maskSecrets(title), path, read: () => maskSecrets(body) }));
      // A record is newer than the section that was written from it; the user's own words outrank both.
      return [...noted(true), ...recordedIn(places, store, owner), ...noted(false)];
    },
    async put(name, body) {
      const pattern = { ...patternOf(name, body), project: owner };
      // The store would take a change of letter case or spacing for no change.
      const isRespelt = (old: Pattern): boolean =>
        plain(old.name) === plain(name) && plain(bodyOf(old)) === plain(body);
      await removeItems(store, (old) => old.project === owner && isRespelt(old));
      const path = await add(store, pattern);
      if (!owner) return path;
      writePatterns(project, [pattern], { overrule: true });
      return notesPath(project, PATTERNS_PAGE);
    },
  };
}

function recorded<T extends Item>(store: Store<T>, owner: string | undefined): Copy[] {
  return readItems(store).filter((item) => item.project === owner).map((item) => copyOf(store, item));
}

/** A project's records, the user's own and those that the team shares, the newest last. */
function recordedIn<T extends Item>(places: Places, own: Store<T>, owner: string): Copy[] {
  return [...sharedStores(places, own), own]
    .flatMap((store) => readItems(store).filter((item) => item.project === owner).map((item) => ({ store, item })))
    .sort((a, b) => timeOf(a.item) - timeOf(b.item)).map(({ store, item }) => copyOf(store, item));
}

/** Masked, since a line that was written by hand may be copied into a file that is committed. */
function copyOf<T extends Item>(store: Store<T>, item: T): Copy {
  const name = maskSecrets(store.nameOf(item));
  return { name, id: idOf(store, item), path: store.path, read: () => maskSecrets(store.textOf(item)) };
}

async function add<T extends Item>(store: Store<T>, item: T): Promise<string> {
  const record = { ts: timestamp(Date.now()), ...item };
  if (JSON.stringify(record).length > MAX_LINE_LENGTH) {
    const limit = `longer than the limit of ${MAX_LINE_LENGTH} characters; keep it as knowledge`;
    throw new Error(`cannot store the ${store.type} "${clip(store.nameOf(item), 60)}": ${limit}`);
  }
  await addItem(store, record);
  return store.path;
}
