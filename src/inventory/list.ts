import { displayPath, type Places } from "../host/places.ts";
import { count } from "../store/text.ts";
import type { RouteRecord } from "../history/routes.ts";
import { allItems, type Answer, type Listed, MemoryUsageError, type Options, parseType, TYPES } from "./selection.ts";
import { missionsOf } from "./stats.ts";
import { appliesTo, projectOf } from "../memory/stores.ts";
import { storeProblems, storeSummary } from "./summary.ts";

/** Of a long history, a list of everything shows only the end. */
const RECENT_MISSIONS = 10;

/** What is stored, oldest first: the newest `most` of each type. */
export function list(places: Places, words: string[], { kind, all }: Options, most: number): Answer {
  const only = parseType(words[0]) ?? (kind && !words.length ? "mission" : undefined);
  const stray = words[only ? 1 : 0];
  if (stray !== undefined) throw new MemoryUsageError(`unknown type "${stray}": use one of ${TYPES.join(", ")}`);
  const project = projectOf(places);
  const items = allItems(places, only).filter(({ item }) => all || appliesTo(item, project));
  const missions = !only || only === "mission" ? missionsOf(places, kind) : [];
  const sections = TYPES.flatMap((type) => {
    const lines = type === "mission"
      ? missions.map(missionLine)
      : items.filter(({ store }) => store.type === type).map((listed) => itemLine(listed, project, places));
    const shown = lines.slice(-(type === "mission" && !only ? RECENT_MISSIONS : most));
    const rest = shown.length < lines.length ? `; the newest ${shown.length} (all: kasidit memory list ${type}s)` : "";
    return lines.length ? [`${count(lines.length, type)}${rest}`, ...shown].join("\n  ") : [];
  });
  const where = all || only === "mission" ? "" : " for this project";
  if (!sections.length) sections.push(`${only ? `no ${only}s` : "nothing"} recorded${where}`);
  return {
    text: [...sections, ...storeProblems(storeSummary(places))].join("\n\n"),
    data: [
      ...items.map(({ id, store, item }) => ({ type: store.type, id, ...item })),
      ...missions.map((mission) => ({ type: "mission", ...mission })),
    ],
  };
}

export function itemLine({ id, text, item }: Listed, project: string, places: Places): string {
  const isHere = item.project === project || ("scope" in item && item.scope === "project");
  const reach = isHere ? "this project" : item.project ? displayPath(item.project, places) : "everywhere";
  return `${id}  ${reach.padEnd("this project".length)}  ${text.replace(/\s+/g, " ")}`;
}

export function missionLine({ ts, kind, mode_used, outcome, why, turns, tokens }: RouteRecord): string {
  const measures = [turns && count(turns, "turn"), tokens && count(tokens, "token")].filter(Boolean).join(", ");
  return [ts, kind, mode_used, why ? `${outcome} (${why})` : outcome, measures].filter(Boolean).join("  ");
}
