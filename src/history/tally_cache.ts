import { readCache, versionOf, writeCache } from "../memory/cache.ts";
import { centerFile } from "../memory/paths.ts";
import { WORKS } from "../router/kind.ts";
import { statIfExists } from "../store/files.ts";
import { isObject, parseObject } from "../store/json.ts";
import type { RouteRecord } from "./record.ts";
import { addRoute, type Tallies, tallyRoutes } from "./tallies.ts";

/** One line of JSON for each work, in the order of `WORKS`, so that a prompt parses only its own. */
const NAME = "tallies";
/** Raised whenever a tally changes its fields or their meaning, so that an older cache is rebuilt. */
const FORMAT = 2;

export function cachedTallies(center: string, store: Deno.FileInfo, work: string): Tallies | undefined {
  return talliesIn(cachedLines(center, store)[lineOf(work)]);
}

export function cacheTallies(center: string, store: Deno.FileInfo, routes: RouteRecord[]): void {
  const lines = WORKS.map((work) => tallyRoutes(routes.filter(({ kind }) => kind.startsWith(work))));
  cacheLines(center, store, lines.map((tallies) => JSON.stringify(tallies)));
}

/** Runs `append` and carries the cache over it, unless something else wrote to the store as well. */
export function keepingTallies(center: string, route: RouteRecord, append: () => void): void {
  const before = statIfExists(centerFile(center, "missions"));
  const lines = before ? cachedLines(center, before) : [];
  append();
  const after = statIfExists(centerFile(center, "missions"));
  const tallies = talliesIn(lines[lineOf(route.kind)]);
  if (!before || !tallies || after?.size !== before.size + JSON.stringify(route).length + 1) return;
  addRoute(tallies, route);
  cacheLines(center, after, lines.with(lineOf(route.kind), JSON.stringify(tallies)));
}

function lineOf(kind: string): number {
  return WORKS.findIndex((work) => kind.startsWith(work));
}

function talliesIn(line = ""): Tallies | undefined {
  const tallies = line ? parseObject(line) : undefined;
  return isObject(tallies?.kinds) ? tallies as unknown as Tallies : undefined;
}

function cachedLines(center: string, store: Deno.FileInfo): string[] {
  return new TextDecoder().decode(readCache(center, NAME, `${FORMAT} ${versionOf(store)}`)).split("\n");
}

function cacheLines(center: string, store: Deno.FileInfo, lines: string[]): void {
  writeCache(center, NAME, `${FORMAT} ${versionOf(store)}`, new TextEncoder().encode(lines.join("\n")));
}
