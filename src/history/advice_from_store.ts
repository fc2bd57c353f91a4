import { STACKS } from "../router/kind.ts";
import { logFault } from "../store/error_log.ts";
import { type Advice, type Classified, LOW_HISTORY } from "./advice.ts";
import { chooseLevel } from "./policy.ts";
import { ENOUGH } from "./standing.ts";
import { averageTurns, type Levels, sumOf, type Tallies, type Tally, tallyRoutes } from "./tallies.ts";
import { cachedTallies, cacheTallies } from "./tally_cache.ts";

export async function adviseFromStore(center: string, store: Deno.FileInfo, request: Classified): Promise<Advice> {
  const cached = cachedTallies(center, store, request.work);
  if (cached) return advise(cached, request);
  const { readRoutesAndFault } = await import("./routes.ts");
  const { routes, fault } = readRoutesAndFault(center);
  if (fault) logFault(center, "some history", fault);
  else cacheTallies(center, store, routes);
  return advise(tallyRoutes(routes.filter(({ kind }) => kind.startsWith(request.work))), request);
}

export function advise(tallies: Tallies, request: Classified): Advice {
  const levels = evidenceFor(tallies, request);
  const all = sumOf(Object.values(levels));
  if (all.total < ENOUGH) return { level: request.level, tag: LOW_HISTORY };
  const turns = averageTurns(all);
  const tag = `history=${all.passed}/${all.total}${turns ? ` avg_turns=${turns.toFixed(1)}` : ""}`;
  const change = chooseLevel(levels, request);
  if (!change || change.level === request.level) return { level: request.level, tag };
  return { level: change.level, tag, note: `[kasidit] history: ${change.reason}` };
}

/** The missions of the request's own kind or, where those are too few, of the same work and scope in any stack. */
function evidenceFor({ kinds }: Tallies, { work, scope, stack }: Classified): Levels {
  const gather = (stacks: (string | undefined)[]): Levels => {
    const named = (kind: string): Partial<Levels>[] =>
      stacks.flatMap((name) => kinds[name ? `${kind}-${name}` : kind] ?? []);
    const [scoped, unscoped] = [named(`${work}-${scope}`), named(work)];
    // Work of unknown scope that got by at `lite` was hardly as large as this.
    const assumed = scope === "project-wide"
      ? unscoped.map(({ small, lite, ...heavier }) => ({ ...heavier, small: sumOf([small, lite]) }))
      : unscoped;
    const all: Partial<Levels>[] = [...scoped, ...assumed];
    const sum = (level: keyof Levels): Tally => sumOf(all.map((levels) => levels[level]));
    return { small: sum("small"), lite: sum("lite"), full: sum("full"), ultra: sum("ultra") };
  };
  const own = gather([stack]);
  return own.small.total + own.lite.total + own.full.total + own.ultra.total >= ENOUGH
    ? own
    : gather([undefined, ...STACKS]);
}
