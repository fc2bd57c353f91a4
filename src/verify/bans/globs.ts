const MAX_ALTERNATIVES = 64;
const BRACES = /\{([^{}]*)\}/;
const TOKEN = /\[[^\]]+\]|[^]/gu;

/** Why a path glob cannot be used. */
export function globFault(glob: string): string | undefined {
  const alternatives = alternativesOf(glob);
  if (alternatives.length > MAX_ALTERNATIVES) return `it has more than the limit of ${MAX_ALTERNATIVES} alternatives`;
  if (alternatives.some((each) => /[{}]/.test(each))) return "its braces do not pair";
  if (/\[(?![^\]/]+\])/.test(glob)) return 'a "[" is not closed';
  if (alternatives.some((each) => partsOf(each).includes(".."))) return 'it leaves the project by ".."';
  return alternatives.some((each) => partsOf(each).length === 0) ? "it names no path" : undefined;
}

/**
 * Whether a glob covers a path, as a line of `.gitignore` does, with `{a,b}` and in any letter case. A glob may come
 * from a clone, so no regular expression is built from it: the time is at most the product of the two lengths.
 */
export function covers(glob: string, path: string): boolean {
  const names = partsOf(path.toLowerCase());
  return alternativesOf(glob.toLowerCase().replaceAll("\\", "/")).some((each) => {
    if (isAbsolute(path) && !isAbsolute(each)) return false;
    const isAnchored = each.slice(0, -1).includes("/");
    return fitsAll([...isAnchored ? [] : ["**"], ...partsOf(each), "**"], names, "**", fitsName);
  });
}

/** What a glob says before its first wildcard, as whole folders: `dist` for `dist/*.js`. */
export function fixedFolder(glob: string): string {
  const parts = partsOf(glob);
  const wild = parts.findIndex((part) => /[*?{]/.test(part));
  return parts.slice(0, wild < 0 ? undefined : wild).join("/");
}

function isAbsolute(path: string): boolean {
  return /^(?:\w:)?\//.test(path);
}

function partsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((part) => part && part !== ".");
}

/** Stops just past the limit. */
function alternativesOf(glob: string): string[] {
  const globs = [glob];
  for (let at = 0; at < globs.length && globs.length <= MAX_ALTERNATIVES;) {
    const current = globs[at]!;
    const options = BRACES.exec(current)?.[1]?.split(",");
    if (options) globs.splice(at, 1, ...options.map((option) => current.replace(BRACES, () => option.trim())));
    else at++;
  }
  return globs;
}

/** Brackets are a set of characters, or stand for themselves, as in `app/[id]/page.tsx`. */
function fitsName(part: string, name: string): boolean {
  const readings = part.includes("[") ? [[...part], part.match(TOKEN) ?? []] : [[...part]];
  return readings.some((tokens) => fitsAll(tokens, [...name], "*", fitsCharacter));
}

function fitsCharacter(token: string, character: string): boolean {
  if (token === "?" || token === character) return true;
  if (token.length < 3) return false;
  const isNegated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gu)];
  return isNegated !== ranges.some(([, first = "", last = first]) => first <= character && character <= last);
}

/** Matches item by item, where `any` stands for any number. Only the last `any` is ever gone back to. */
function fitsAll(wanted: string[], items: string[], any: string, fits: (a: string, b: string) => boolean): boolean {
  let [at, item, lastAny, resumeAt] = [0, 0, -1, 0];
  while (item < items.length) {
    if (wanted[at] === any) [lastAny, resumeAt] = [at++, item];
    else if (at < wanted.length && fits(wanted[at]!, items[item]!)) [at, item] = [at + 1, item + 1];
    else if (lastAny < 0) return false;
    else [at, item] = [lastAny + 1, ++resumeAt];
  }
  return wanted.slice(at).every((each) => each === any);
}
