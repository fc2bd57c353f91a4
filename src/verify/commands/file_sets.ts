import type { Step } from "../shell/step.ts";
import { SEARCH_VALUED, SEARCHES } from "../shell/view.ts";
import { among, operands, optionValues } from "../shell/words.ts";

/** The files that `find -exec` or `xargs` hands to a command, as globs. Where they cannot be told, all of them. */
export function fileSet(step: Step, steps: Step[]): string[] {
  const { name, args } = step.name === "xargs" ? steps.find(({ pipedTo }) => pipedTo.includes(step)) ?? step : step;
  if (name === "find") {
    const names = args.some((word) => among("! -not -prune", word)) ? [] : optionValues(args, "-name -iname");
    return globs(args.slice(0, args.findIndex((word) => /^[-(!]/.test(word)) >>> 0), names);
  }
  if (among(SEARCHES, name)) {
    const names = optionValues(args, "--include -g --glob").filter((glob) => !glob.startsWith("!"));
    return globs(operands(args, SEARCH_VALUED).slice(args.includes("-e") ? 0 : 1), names);
  }
  return globs([], name === "git" && args[0] === "ls-files" ? operands(args.slice(1)).filter(isFile) : []);
}

function globs(places: string[], names: string[]): string[] {
  return (places.length ? places : ["."]).slice(0, 10).flatMap((place) =>
    isFile(place) ? [place] : (names.length ? names.slice(0, 10) : ["*"]).map((name) => `${place}/**/${name}`)
  );
}

function isFile(word: string): boolean {
  return /[^./]\.\w+$/.test(word);
}
