import type { Places } from "../host/places.ts";
import { checkoutsOf } from "../memory/paths.ts";
import { logFault } from "../store/error_log.ts";
import { notesIn, readPage } from "./notes.ts";
import { queryOf } from "./query.ts";
import { rankFor } from "./ranking.ts";
import { indexLineBar } from "./selection.ts";
import { buildIndex, noteCount } from "./word_index.ts";

/** Whether the project's index covers something that the request names. Writes no cache, as a dry run asks. */
export function isFamiliar(places: Places, request: string): boolean {
  try {
    const index = buildIndex(notesIn(readPage(checkoutsOf(places), "INDEX.md")?.text ?? ""));
    return rankFor([index], queryOf(request)).matches[0]!.some(({ score }) =>
      score >= indexLineBar(noteCount(index)).score
    );
  } catch (error) {
    logFault(places.center, "some notes", error);
    return false;
  }
}
