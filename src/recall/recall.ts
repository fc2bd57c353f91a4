import type { Places } from "../host/places.ts";
import { statIfExists } from "../store/files.ts";
import { NOTES_FOLDER } from "../store/project.ts";
import { centerFile, checkoutsOf } from "../memory/paths.ts";
import type { Recalled, Wanted } from "./compose.ts";

const CENTER_STORES = ["facts", "patterns"] as const;

/** The notes, facts and patterns that bear on a request. */
export async function recall(places: Places, wanted: Wanted): Promise<Recalled> {
  const checkouts = checkoutsOf(places).filter((folder) => statIfExists(`${folder}/${NOTES_FOLDER}`));
  const stores = [...CENTER_STORES.map((name) => centerFile(places.center, name)), `${places.center}/knowledge`];
  if (!checkouts.length && !stores.some((path) => statIfExists(path))) return { text: "", sent: [] };
  const { gather } = await import("./gather.ts");
  return gather(places, wanted, checkouts);
}
