import type { RouteRecord } from "../history/record.ts";
import { displayPath, type Places } from "../host/places.ts";
import { replacedItems } from "../memory/current.ts";
import { appliesTo, type Item, projectOf, type SavedRule, timeOf } from "../memory/stores.ts";
import { ownershipOf } from "../standing/authorship.ts";
import { count } from "../store/text.ts";
import {
  allItems,
  type Listed,
  type MemoryAnswer,
  MemoryUsageError,
  type Options,
  parseType,
  TYPES,
  withoutCopies,
} from "./selection.ts";
import { missionsOf } from "./stats.ts";
import { storeProblems, storeSummary } from "./summary.ts";

/** Of a long history, a list of everything shows only the end. */
const RECENT_MISSIONS = 10;
const REPOSITORY_MARKS = { rule: "the repository's", bans: "its bans are the repository's" };

/** What is stored, oldest first: the newest `most` of each type. */
export async function list(
  places: Places,
  words: string[],
  { kind, all }: Options,
  most: number,
): Promise<MemoryAnswer> {
  const only = parseType(words[0]) ?? (kind && !words.length ? "mission" : undefined);
  const stray = words[only ? 1 : 0];
  if (stray !== undefined) throw new MemoryUsageError(`unknown type "${stray}": use one of ${TYPES.join(", ")}`);
  const project = projectOf(places);
  const items = withoutCopies(allItems(places, only).filter(({ item }) => all || appliesTo(item, project)));
  const replaced = replacedAmong(items.filter(({ item }) => appliesTo(item, project)));
  const fromRepository = await repositoryParts(places, items);
  const markOf = (item: Item): string => {
    const part = fromRepository.get(item);
    return part ? `  [${REPOSITORY_MARKS[part]}]` : replaced.has(item) ? "  [replaced by a newer one]" : "";
  };
  const missions = !only || only === "mission" ? missionsOf(places, kind) : [];
  const sections = TYPES.flatMap((type) => {
    const lines = type === "mission"
      ? missions.map(missionLine)
      : items.filter(({ store }) => store.type === type).map((listed) =>
        `${itemLine(listed, project, places)}${markOf(listed.item)}`
      );
    const shown = lines.slice(-(type === "mission" && !only ? RECENT_MISSIONS : most));
    const rest = shown.length < lines.length ? `; the newest ${shown.length} (all: kasidit memory list ${type}s)` : "";
    return lines.length ? [`${count(lines.length, type)}${rest}`, ...shown].join("\n  ") : [];
  });
  const where = all || only === "mission" ? "" : " for this project";
  if (!sections.length) sections.push(`${only ? `no ${only}s` : "nothing"} recorded${where}`);
  return {
    text: [...sections, ...storeProblems(storeSummary(places))].join("\n\n"),
    data: [
      ...items.map(({ id, store, item }) => ({
        type: store.type,
        id,
        ...item,
        shared: store.isShared || undefined,
        replaced: replaced.has(item) || undefined,
        from_repository: fromRepository.get(item),
      })),
      ...missions.map((mission) => ({ type: "mission", ...mission })),
    ],
  };
}

export function itemLine({ id, text, item, store }: Listed, project: string, places: Places): string {
  const isHere = item.project === project || ("scope" in item && item.scope === "project");
  const here = store.isShared && store.type !== "rule" ? "shared" : "this project";
  const reach = isHere ? here : item.project ? displayPath(item.project, places) : "everywhere";
  const date = store.type === "fact" && timeOf(item) ? ` (${new Date(timeOf(item)).toISOString().slice(0, 10)})` : "";
  return `${id}  ${reach.padEnd("this project".length)}  ${text.replace(/\s+/g, " ")}${date}`;
}

export function missionLine({ ts, kind, mode_used, outcome, why, turns, tokens }: RouteRecord): string {
  const measures = [turns && count(turns, "turn"), tokens && count(tokens, "token")].filter(Boolean).join(", ");
  return [ts, kind, mode_used, why ? `${outcome} (${why})` : outcome, measures].filter(Boolean).join("  ");
}

/** What the user did not save of each rule: the whole rule, or bans that were added to their words. */
async function repositoryParts(places: Places, items: Listed[]): Promise<Map<Item, "rule" | "bans">> {
  const rules = items.filter(({ store }) => store.type === "rule" && store.isShared).map(({ item }) =>
    item as SavedRule
  );
  // Where it cannot be told whose they are, they count as the repository's.
  const owned = await ownershipOf(places, rules).catch(() => undefined);
  return new Map(
    rules.filter((rule) => owned?.get(rule) !== "all").map((
      rule,
    ) => [rule, owned?.get(rule) === "words" ? "bans" : "rule"]),
  );
}

function replacedAmong(items: Listed[]): Set<Item> {
  return new Set(["fact", "pattern"].flatMap((type) => {
    const all = items.filter(({ store }) => store.type === type);
    return all[0] ? replacedItems(all[0].store, all.map(({ item }) => item)) : [];
  }));
}
