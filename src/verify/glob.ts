import { fits } from "../tasks/wildcards.ts";

/** Square brackets do not count: in a path they far more often name a route, as in `app/[id]/page.tsx`. */
const WILDCARDS = /\*\*\/|[*?]|\{[^{}]{0,200}\}/;

export function isGlob(path: string): boolean {
  return WILDCARDS.test(path);
}

/** Whether a shell glob may have matched a file. Generous, and linear: the fixed parts need only come in order. */
export function mayMatch(glob: string, path: string): boolean {
  if (!/\*\*|\{/.test(glob) && glob.split("/").length !== path.split("/").length) return false;
  return fits(glob.split(WILDCARDS).join("*"), path);
}

/** Whether a word names one file, as far as its extension tells: no glob, variable or folder. */
export function isFileName(word: string): boolean {
  return /\w\.\w{1,8}$/.test(word) && !/[*?{[\uE000]/.test(word);
}
