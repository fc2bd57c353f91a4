import type { Places } from "../host/places.ts";
import { logFault } from "../store/error_log.ts";
import { statIfExists } from "../store/files.ts";
import { NOTES_FOLDER, notesPath } from "../store/project.ts";
import { compose, type Source } from "./compose.ts";
import { searchItems } from "./item_search.ts";
import { bestKnowledge } from "./knowledge.ts";
import { activeMission, hasNotes, matchingNotes, readPage } from "./notes.ts";
import { bestOf } from "./ranking.ts";
import type { Recalled, Wanted } from "./recall.ts";
import { visitProject } from "../memory/identity.ts";
import { factStore, type Item, patternStore, type Store } from "../memory/stores.ts";
import { queryOf } from "./terms.ts";

/** Asks every source, the most binding first. One that cannot be read is logged, and the others still answer. */
export function gather(places: Places, wanted: Wanted, checkouts: string[]): Recalled {
  const { center } = places;
  const project = visitProject(places);
  const query = queryOf(wanted.request);
  const source = (origin: Source["origin"], label: string, find: () => string[]): Source => {
    try {
      return { origin, label, texts: find() };
    } catch (error) {
      logFault(center, "some notes", error);
      return { origin, label, texts: [] };
    }
  };
  const items = <T extends Item>(...stores: Store<T>[]): string[] =>
    stores.flatMap((store) => searchItems(store, project, query).map(store.textOf));
  const notes = (name: string): string[] => matchingNotes(readPage(checkouts, name), query, center);

  const index = source("project", "INDEX.md", () => notes("INDEX.md"));
  const projectPage = source(
    "project",
    "docs to read",
    () =>
      checkouts.toReversed().filter((folder) => statIfExists(`${folder}/${NOTES_FOLDER}/knowledge`)).flatMap(
        (folder) => {
          const name = bestKnowledge(notesPath(folder, "knowledge"), query);
          return name ? `${folder === places.project ? "" : `${folder}/`}${NOTES_FOLDER}/knowledge/${name}` : [];
        },
      ).slice(0, 1),
  );
  return compose([
    source("center", "fact", () => items(factStore(center))),
    source("project", "MISSION.md", () => {
      const mission = activeMission(readPage(checkouts, "MISSION.md"));
      return !mission ? [] : wanted.inMission ? [mission] : bestOf([mission], String, query);
    }),
    source("project", "MEMORY.md", () => notes("MEMORY.md")),
    index,
    source("center", "pattern", () => items(patternStore(center))),
    source("project", "PATTERNS.md", () => {
      const patterns = index.texts.length ? undefined : readPage(checkouts, "PATTERNS.md");
      const matches = matchingNotes(patterns, query, center);
      return matches.length || !wanted.inMission || !hasNotes(patterns)
        ? matches
        : ["has the conventions for new code"];
    }),
    projectPage,
    source("center", "docs to read", () => {
      const name = projectPage.texts.length ? undefined : bestKnowledge(`${center}/knowledge`, query);
      return name ? [`${center}/knowledge/${name}`] : [];
    }),
  ], wanted);
}
