import type { Places } from "../host/places.ts";
import { visitProject } from "../memory/identity.ts";
import { logFault } from "../store/error_log.ts";
import { compose, type Offer, type Recalled, type Wanted } from "./compose.ts";
import { rankByContents, readSourceFile } from "./contents.ts";
import { itemOffers } from "./items.ts";
import { hasNotes, missionSummary, notesAt, pathAt, readPage } from "./notes.ts";
import { queryOf } from "./query.ts";
import { bestOf, type RankedOffset, rankFor } from "./ranking.ts";
import { chooser, DOCUMENT_BAR, indexLineBar, STATEMENT_BAR } from "./selection.ts";
import {
  type Attempt,
  type Indexed,
  type IndexedFolder,
  type IndexedPage,
  type IndexedStore,
  openSources,
} from "./sources.ts";
import { noteCount } from "./word_index.ts";

/** Items that are not worth sending, but near enough to be the correction of one that is. */
const RUNNERS_UP = { score: 0.4, most: 3 };

/** Ranks all sources together and sends the best of each. One that cannot be read is logged, and the others answer. */
export function gather(places: Places, wanted: Wanted, checkouts: string[]): Recalled {
  const attempt: Attempt = (read) => {
    try {
      return read();
    } catch (error) {
      logFault(places.center, "some notes", error);
      return [];
    }
  };
  const project = visitProject(places);
  const sources = openSources(places, project, checkouts, attempt);
  const all: Indexed[] = Object.values(sources).flat();
  const query = queryOf(wanted.request, wanted.prompt);
  const { matches, terms } = rankFor(all.map(({ index }) => index), query);
  const matchesOf = (source: Indexed): RankedOffset[] => matches[all.indexOf(source)]!;
  const { facts, patterns, memoryPage, indexPage, patternsPage } = sources;
  const statements = chooser([], STATEMENT_BAR);

  const items = (label: string, stores: IndexedStore[]): Offer[] => {
    const found = stores.map((source) => {
      const chosen = statements(matchesOf(source));
      const runnersUp = matchesOf(source).slice(chosen.length, chosen.length + RUNNERS_UP.most).filter(({ score }) =>
        score >= RUNNERS_UP.score
      ).map(({ offset }) => offset);
      return { store: source.store, chosen, runnersUp };
    });
    if (!found.some(({ chosen }) => chosen.length)) return [];
    return attempt(() => itemOffers(label, found, project));
  };
  const lines = (pages: IndexedPage[]): string[] =>
    pages.flatMap((source) => notesAt(source.page, statements(matchesOf(source))));
  const document = (label: string, folders: IndexedFolder[]): Offer[] => {
    const choose = chooser(folders.map(matchesOf), DOCUMENT_BAR);
    return folders.flatMap((folder) =>
      choose(matchesOf(folder)).map((at): Offer => ({
        origin: folder.isCenters ? "center" : "project",
        label,
        texts: [folder.paths[at]!],
      }))
    ).slice(0, 1);
  };

  const mission = attempt(() => [missionSummary(readPage(checkouts, "MISSION.md")) ?? []].flat());
  const files = indexPage.flatMap((source) => {
    const bar = indexLineBar(noteCount(source.index));
    const best = rankByContents(matchesOf(source), bar.score, terms, (offset) => {
      const path = pathAt(source.page, offset);
      return path && readSourceFile(places.project, path);
    });
    return notesAt(source.page, chooser([best], bar)(best));
  });
  const conventions = files.length ? [] : lines(patternsPage);
  const isNewArea = wanted.inMission && !files.length && !conventions.length && hasNotes(patternsPage[0]?.page);
  return compose([
    ...items("fact", facts),
    { origin: "project", label: "MISSION.md", texts: wanted.inMission ? mission : bestOf(mission, String, query) },
    { origin: "project", label: "MEMORY.md", texts: lines(memoryPage) },
    { origin: "project", label: "INDEX.md", texts: files },
    ...items("pattern", patterns),
    { origin: "project", label: "PATTERNS.md", texts: isNewArea ? ["has the conventions for new code"] : conventions },
    ...document("runbook", sources.runbooks),
    ...document("docs to read", sources.docs),
  ], wanted);
}
