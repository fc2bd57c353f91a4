import type { Places } from "../host/places.ts";
import { centerFile, checkoutsOf, FILES } from "../memory/paths.ts";
import { statIfExists } from "../store/files.ts";
import { NOTES_FOLDER } from "../store/project.ts";

/** All that a hook pays where no rule was ever saved. A file that cannot be looked at counts, so that it is named. */
export function hasRuleFiles(places: Places): boolean {
  try {
    const inProject = checkoutsOf(places).map((folder) => `${folder}/${NOTES_FOLDER}/${FILES.rules}`);
    return [centerFile(places.center, "rules"), centerFile(places.center, "plainRules"), ...inProject]
      .some((path) => statIfExists(path));
  } catch {
    return true;
  }
}
