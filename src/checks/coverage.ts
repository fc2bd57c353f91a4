import { canAffect } from "../verify/reach.ts";
import { isSource, isTestPath } from "../verify/source.ts";
import type { ProjectCheck } from "./finding/folder.ts";

export type CheckScope = Pick<ProjectCheck, "kind" | "ecosystems">;

/** Gives a source file a path that affects the same checks, and any other file none. */
type StandIn = (name: string) => string | undefined;

export function covers(check: CheckScope, path: string): boolean {
  const slash = path.lastIndexOf("/") + 1;
  const standIn = standInsOf(path.slice(0, slash))(path.slice(slash));
  return standIn !== undefined && canAffect(standIn, check);
}

const endings = new Map<string, { isCode: boolean; plain: string; test: string }>();

/**
 * Judging each of 50,000 paths for each check would take seconds. Code is judged by its folder, its ending and whether it
 * is a test, so a few stand-ins such as `x.test.ts` speak for all of it.
 */
export function standInsOf(folder: string): StandIn {
  const holdsSource = isSource(`${folder}x.js`);
  const holdsTests = isTestPath(`${folder}x.js`);
  return (name) => {
    const dot = name.lastIndexOf(".");
    if (dot < 0 || name[0] === ".") return isSource(folder + name) ? folder + name : undefined;
    const ending = name.slice(dot);
    let known = endings.get(ending);
    if (!known) {
      endings.set(ending, known = { isCode: isSource(`x${ending}`), plain: `x${ending}`, test: `x.test${ending}` });
    }
    if (known.isCode ? !holdsSource : !isSource(folder + name)) return undefined;
    // Of data, only a manifest is source wherever it lies, and its name says whose it is.
    if (!known.isCode && isSource(name)) return folder + name;
    return holdsTests || isTestPath(name) ? known.test : known.plain;
  };
}
