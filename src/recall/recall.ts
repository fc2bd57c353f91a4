import type { Places } from "../host/places.ts";
import { logFault } from "../store/error_log.ts";
import { statIfExists } from "../store/files.ts";
import { NOTES_FOLDER } from "../store/project.ts";
import { matchingNotes, readPage } from "./notes.ts";
import { centerFile, checkoutsOf } from "../memory/paths.ts";
import { queryOf } from "./terms.ts";

const CENTER_STORES = ["facts", "patterns"] as const;

export interface Wanted {
  request: string;
  /** False for a question outside a mission. */
  inMission: boolean;
  /** Fingerprints of what this context already holds. */
  alreadySent: string[];
  /** The most characters that there is room for. */
  budget: number;
}

export interface Recalled {
  /** Empty where nothing new bears on the request. */
  text: string;
  /** Fingerprints of what `text` holds. */
  sent: string[];
}

/** The notes, facts and patterns that bear on a request. */
export async function recall(places: Places, wanted: Wanted): Promise<Recalled> {
  const checkouts = checkoutsOf(places).filter((folder) => statIfExists(`${folder}/${NOTES_FOLDER}`));
  const stores = [...CENTER_STORES.map((name) => centerFile(places.center, name)), `${places.center}/knowledge`];
  if (!checkouts.length && !stores.some((path) => statIfExists(path))) return { text: "", sent: [] };
  const { gather } = await import("./gather.ts");
  return gather(places, wanted, checkouts);
}

/** Whether the project's index covers something that the request names. */
export function isFamiliar(places: Places, request: string): boolean {
  try {
    return matchingNotes(readPage(checkoutsOf(places), "INDEX.md"), queryOf(request)).length > 0;
  } catch (error) {
    logFault(places.center, "some notes", error);
    return false;
  }
}
