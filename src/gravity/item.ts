import { fingerprint } from "../store/text.ts";

export const ITEM_TYPES = ["pattern", "checklist", "knowledge", "rule", "fact"] as const;

export type ItemType = typeof ITEM_TYPES[number];
export type Side = "project" | "center";

/** An item as one side holds it. */
export interface Copy {
  name: string;
  /** What `kasidit memory list` calls it. */
  id?: string;
  path: string;
  read: () => string;
}

/** Where the items of one type live in one side. */
export interface Collection {
  /** Of two copies with one name, the later counts. */
  list: () => Copy[];
  /** Stores an item over any of that name, and gives the path written. */
  put: (name: string, text: string) => Promise<string>;
}

/** Text without the differences that an editor or a checkout makes by itself. */
export function canonical(text: string): string {
  return text.split(/\r\n?|\n/).map((line) => line.trimEnd()).join("\n").trim();
}

export function versionOf(text: string): string {
  return fingerprint(canonical(text));
}
