import { centerFile } from "../memory/paths.ts";
import { logFault } from "../store/error_log.ts";
import { statIfExists } from "../store/files.ts";
import { type Advice, type Classified, LOW_HISTORY } from "./advice.ts";

/** The level that recorded missions speak for. The same records always give the same advice. */
export async function adviseLevel(center: string, request: Classified): Promise<Advice> {
  try {
    const store = statIfExists(centerFile(center, "missions"));
    if (store?.size) return await (await import("./advice_from_store.ts")).adviseFromStore(center, store, request);
  } catch (error) {
    logFault(center, "the history", error);
  }
  return { level: request.level, tag: LOW_HISTORY };
}
