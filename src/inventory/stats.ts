import { normalKind } from "../history/kinds.ts";
import type { RouteRecord } from "../history/record.ts";
import { readRoutes } from "../history/routes.ts";
import { averageTokens, averageTurns, sumOf, tallyRoutes } from "../history/tallies.ts";
import type { Places } from "../host/places.ts";
import type { MemoryAnswer, Options } from "./selection.ts";
import { describeStores, storeSummary } from "./summary.ts";

const LEVELS = ["lite", "full", "ultra"] as const;

/** How each kind of mission went at each level, then the size of the stores. */
export function stats(places: Places, { kind }: Options): MemoryAnswer {
  const kinds = Object.entries(tallyRoutes(missionsOf(places, kind)).kinds).sort(([a], [b]) => (a < b ? -1 : 1));
  const history = kinds.flatMap(([kind, levels]) =>
    LEVELS.flatMap((level) => {
      const tally = sumOf([levels[level], level === "lite" ? levels.small : undefined]);
      if (!tally.total) return [];
      const [turns, tokens] = [averageTurns(tally), averageTokens(tally)];
      const averages = {
        avg_turns: turns ? Number(turns.toFixed(1)) : null,
        avg_tokens: tokens ? Math.round(tokens) : null,
      };
      return { kind, level, passed: tally.passed, total: tally.total, ...averages };
    })
  );
  const width = history.reduce((widest, row) => Math.max(widest, row.kind.length), "kind".length);
  const line = (kind: string, level: string, ...figures: (string | number | null | undefined)[]): string =>
    `${kind.padEnd(width)}  ${level.padEnd(5)}${figures.map((figure) => String(figure ?? "-").padStart(12)).join("")}`;
  const table = [
    line("kind", "level", "passed", "avg turns", "avg tokens"),
    ...history.map((row) =>
      line(row.kind, row.level, `${row.passed}/${row.total}`, row.avg_turns?.toFixed(1), row.avg_tokens)
    ),
  ];
  const stores = storeSummary(places);
  const nothing = `no missions recorded${kind ? ` of kind "${kind}"` : " yet"}`;
  return {
    text: `${history.length ? table.join("\n") : nothing}\n\n${describeStores(stores)}`,
    data: { history, stores },
  };
}

export function missionsOf({ center }: Places, kind?: string): RouteRecord[] {
  const wanted = kind && normalKind(kind);
  return readRoutes(center).filter((route) => !wanted || route.kind === wanted);
}
