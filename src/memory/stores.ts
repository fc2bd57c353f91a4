import { basename } from "pathe";
import type { Places } from "../host/places.ts";
import { type JsonObject, lowerKeys, stringOf } from "../store/json.ts";
import { type JsonLine, readEntries } from "../store/jsonl.ts";
import { notesPath } from "../store/project.ts";
import { maskSecrets } from "../store/secrets.ts";
import { fingerprint } from "../store/text.ts";
import { damageOf } from "./damage.ts";
import { projectNamer, projectOf } from "./identity.ts";
import { centerFile, checkoutsOf, FILES } from "./paths.ts";

export { projectOf };

/** How far another machine's clock may be ahead. A date beyond it would outrank every later correction. */
const CLOCK_SLACK_MS = 24 * 3600_000;

/** What facts, patterns and rules share. One with no `project` is recalled everywhere. */
export interface Item {
  ts?: string;
  project?: string;
}

export interface Fact extends Item {
  fact: string;
}

export interface Pattern extends Item {
  name: string;
  file?: string;
  note?: string;
}

export type RuleScope = "project" | "global";

/** The parts of a rule that code checks. */
export const BAN_FIELDS = ["never_edit", "never_commit", "never_run"] as const;
export type BanField = typeof BAN_FIELDS[number];

/** A ban is kept as it was written, so that one which cannot be used is named and not lost. */
export interface SavedRule extends Item, Partial<Record<BanField, unknown>> {
  scope: RuleScope;
  rule: string;
}

export interface Store<T extends Item> {
  type: "fact" | "pattern" | "rule";
  center: string;
  path: string;
  /** It lies in `.kasidit/`, where git carries it and a clone may have put it. */
  isShared?: boolean;
  parse(entry: Pick<JsonLine, "text" | "record">): T | undefined;
  /** What identifies an item within its project: a pattern's name, or the whole text. */
  nameOf(item: T): string;
  textOf(item: T): string;
}

export function factStore(center: string): Store<Fact> {
  const nameProject = projectNamer(center);
  return {
    type: "fact",
    center,
    path: centerFile(center, "facts"),
    parse: ({ record }) => itemOf(record, "fact", nameProject),
    nameOf: ({ fact }) => fact,
    textOf: ({ fact }) => fact,
  };
}

export function patternStore(center: string): Store<Pattern> {
  const nameProject = projectNamer(center);
  return {
    type: "pattern",
    center,
    path: centerFile(center, "patterns"),
    parse({ record }) {
      const item = itemOf(record, "name", nameProject);
      return item && { ...item, file: stringOf(record?.file), note: stringOf(record?.note) };
    },
    nameOf: ({ name }) => name,
    textOf: ({ name, file, note }) => `${name}${file ? ` (${file})` : ""}${note ? `: ${note}` : ""}`,
  };
}

/** A store's counterparts in `.kasidit/`, the current checkout's last. Throws where a link leads out of the project. */
export function sharedStores<T extends Item>(places: Places, store: Store<T>): Store<T>[] {
  let project: string | undefined;
  return checkoutsOf(places).map((folder) => ({
    ...store,
    path: notesPath(folder, basename(store.path)),
    isShared: true,
    parse(entry) {
      const item = store.parse(entry);
      return item && { ...item, project: project ??= projectOf(places) };
    },
  }));
}

/** Every file that holds rules of a scope. New rules go to the first. Throws where a link leads out of the project. */
export function ruleStores(places: Places, scope: RuleScope): [Store<SavedRule>, ...Store<SavedRule>[]] {
  const { center } = places;
  const nameProject = projectNamer(center);
  const at = (path: string): Store<SavedRule> => ({
    type: "rule",
    center,
    path,
    isShared: scope === "project",
    parse(entry) {
      const record = lowerKeys(entry.record ?? {});
      const bans = bansIn(record);
      const item = itemOf(
        { ...record, rule: stringOf(record.rule)?.trim() || describeBans(bans) },
        "rule",
        nameProject,
      );
      // A project's rules belong to wherever the file is, even after a move or a clone.
      return item && { ...item, ...bans, scope, project: scope === "global" ? item.project : undefined };
    },
    nameOf: ({ rule }) => rule,
    textOf: ruleWithBans,
  });
  if (scope === "project") {
    const [first, ...others] = checkoutsOf(places).map((folder) => at(notesPath(folder, FILES.rules)));
    return [first!, ...others];
  }
  return [at(centerFile(center, "rules")), { ...at(centerFile(center, "plainRules")), parse: plainRuleOf }];
}

/** Oldest first. Needs no lock: a file is only appended to or replaced whole. */
export function readItems<T extends Item>(store: Store<T>): T[] {
  return [...readEntries(store.path)].flatMap((entry) => store.parse(entry) ?? []);
}

export function appliesTo(item: Item, project: string): boolean {
  return item.project === undefined || item.project === project;
}

/** When an item was saved; 0 where that is not known. */
export function timeOf({ ts }: { ts?: unknown }): number {
  const time = typeof ts === "string" && /^\d{4}-\d\d-\d\d/.test(ts) ? Date.parse(ts) : 0;
  return time > 0 && time < Date.now() + CLOCK_SLACK_MS ? time : 0;
}

/** A copy that may leave the center: a line that was written by hand was never masked. */
export function masked<T extends object>(record: T): T {
  const fields = Object.entries(record).map((
    [field, value],
  ) => [
    field,
    /^(?:fact|name|note|rule|never_run)$/.test(field) && typeof value === "string" ? maskSecrets(value) : value,
  ]);
  return Object.fromEntries(fields);
}

/** The short id that `kasidit memory list` shows. */
export function idOf<T extends Item>(store: Store<T>, item: T): string {
  return fingerprint(`${store.type}\n${item.project ?? ""}\n${plain(store.nameOf(item))}`).padStart(7, "0");
}

/** Text without the differences that do not make it another: letter case, spacing and a closing full stop. */
export function plain(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");
}

function itemOf<K extends string>(
  record: JsonObject | undefined,
  field: K,
  nameProject: (project: string) => string,
): Item & Record<K, string> | undefined {
  const value = stringOf(record?.[field])?.trim();
  if (!record || !value) return undefined;
  const named = { [field]: value } as Record<K, string>;
  const project = stringOf(record.project);
  return { ts: stringOf(record.ts), ...named, project: project ? nameProject(project) : undefined };
}

export function ruleWithBans(item: SavedRule): string {
  const bans = describeBans(item);
  return bans && bans !== item.rule ? `${item.rule} (${bans})` : item.rule;
}

export function bansIn(record: JsonObject): Pick<SavedRule, BanField> {
  return Object.fromEntries(BAN_FIELDS.filter((field) => record[field]).map((field) => [field, record[field]]));
}

export function describeBans(bans: Pick<SavedRule, BanField>): string {
  return BAN_FIELDS.flatMap((field) => {
    const targets = [bans[field]].flat().filter((target) => typeof target === "string");
    return targets.length ? `${field.replace("_", " ")} ${targets.join(", ")}` : [];
  }).join("; ");
}

function plainRuleOf({ text }: Pick<JsonLine, "text">): SavedRule | undefined {
  const rule = text.replace(/^(?:[-*+]|\d+[.)])\s+/, "");
  return /^(?:#|<!--|```|[-*_=]+$)/.test(rule) || damageOf(text) ? undefined : { scope: "global", rule };
}
