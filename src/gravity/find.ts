import leven from "leven";
import type { Places } from "../host/places.ts";
import { plain } from "../memory/stores.ts";
import { lookUp } from "../recall/lookup.ts";
import { clip } from "../store/text.ts";
import { BUILT_IN_CHECKLISTS, FOCUSES } from "./checklists.ts";
import { fileItemName } from "./file_collection.ts";
import type { Copy, ItemType, Side } from "./item.ts";
import { collectionOf } from "./collections.ts";

const MAX_SUGGESTIONS = 5;

export interface FoundItem {
  type: ItemType;
  name: string;
  source: Side | "built-in";
  path?: string;
  text: string;
}

/** Facts and rules have no name but their text. */
export function isStatement(type: ItemType): boolean {
  return type === "fact" || type === "rule";
}

/** The read fallback: the project's copy, else the center's, else a built-in checklist, else the general checklist. */
export function readItem(places: Places, type: ItemType, typed: string): FoundItem {
  const name = itemName(type, typed);
  const sides: [FoundItem["source"], Copy[]][] = [
    ["project", collectionOf(places, type, "project").list()],
    ["center", collectionOf(places, type, "center").list()],
    ["built-in", type === "checklist" ? builtInCopies() : []],
  ];
  const focus = type === "checklist" && FOCUSES.find((focus) => `${plain(name)}-`.startsWith(`${focus}-`));
  for (const wanted of focus ? [name, `${focus}-general`] : [name]) {
    for (const [source, copies] of sides) {
      const copy = findCopy(copies, type, wanted);
      if (copy) return { type, name: copy.name, source, path: copy.path || undefined, text: copy.read() };
    }
  }
  throw missing(type, name, "the project or the center", sides.flatMap(([, copies]) => copies));
}

export function itemName(type: ItemType, typed: string): string {
  return type === "checklist" || type === "knowledge" ? fileItemName(type, typed) : typed;
}

export function namesake(copies: Copy[], name: string): Copy | undefined {
  const key = plain(name);
  return copies.findLast((copy) => plain(copy.name) === key);
}

/** The copy with that name or id; for a fact or rule, also the only one that holds those words. */
export function findCopy(copies: Copy[], type: ItemType, name: string): Copy | undefined {
  const exact = namesake(copies, copies.find((copy) => copy.id === name)?.name ?? name);
  if (exact || !isStatement(type) || !plain(name)) return exact;
  const holders = [...byName(copies.filter((copy) => plain(copy.name).includes(plain(name)))).values()];
  if (holders.length <= 1) return holders[0];
  throw new Error(
    `"${clip(name, 60)}" is in ${holders.length} ${type}s; give more words or an id:${listed(holders, type)}`,
  );
}

export function byName(copies: Copy[]): Map<string, Copy> {
  return new Map(copies.map((copy) => [plain(copy.name), copy]));
}

export function missing(type: ItemType, name: string, where: string, copies: Copy[]): Error {
  const known = [...byName(copies).values()];
  const near = nearMatches(known, plain(name).slice(0, 200));
  const offer = near.length > 0
    ? ` Near matches:${listed(near, type)}`
    : known.length > 0
    ? ` It has:${listed(known, type)}`
    : "";
  return new Error(`no ${type} "${clip(name, 60)}" in ${where}.${offer}`);
}

/** The names that are a slip of the hand away, then those that share a word. */
function nearMatches(copies: Copy[], name: string): Copy[] {
  const notes = copies.map((copy) => ({ text: copy.name, copy }));
  const slips = notes.filter(({ text }) => Math.abs(text.length - name.length) <= 2 && leven(plain(text), name) <= 2);
  return [...new Set([...slips, ...lookUp(notes, name).found.map(({ note }) => note)])].map(({ copy }) => copy);
}

function listed(copies: Copy[], type: ItemType): string {
  const lines = copies.slice(0, MAX_SUGGESTIONS).map(({ id, name }) =>
    `\n  ${isStatement(type) ? `${id}  ` : ""}${clip(name, 100)}`
  );
  return lines.join("") + (copies.length > MAX_SUGGESTIONS ? `\n  and ${copies.length - MAX_SUGGESTIONS} more` : "");
}

export function builtInCopies(): Copy[] {
  return [...BUILT_IN_CHECKLISTS].map(([name, text]) => ({ name, path: "", read: () => text }));
}
