import { editsInPlace, scriptFiles } from "./edits.ts";
import type { Effect } from "./effect.ts";
import { fileSet } from "./file_sets.ts";
import { inlineReads } from "./inline_code.ts";
import { diffHunks, searchHits, type Shown } from "./listings.ts";
import { outputFile, pathOf, type Step } from "../shell/step.ts";
import { lineCount, SEARCHES } from "../shell/view.ts";
import { among, hasOption, operands, optionValues } from "../shell/words.ts";

type Range = [number, number];

const END = Number.MAX_SAFE_INTEGER;
const DATA_FILE = /\w\.(?:json\w?|ya?ml|toml|lock)$/;
/** What only the shell knew, as in `cat "$file"`, may have been any path. */
const UNKNOWN_PART = /\uE000(?:\(\)|\{[^{}]{0,100}\}|\w*)/g;
const VALUED: Record<string, string> = {
  cat: "",
  tac: "",
  less: "",
  more: "",
  diff: "-U",
  nl: "-b -w -s -n -v",
  bat: "-r --line-range -l --language --style",
  head: "-n -c",
  tail: "-n -c",
};

/** The files, and where known the lines, that a step put on the screen. `lines` is its section of the output. */
export function readsOf(step: Step, lines: string[], steps: Step[]): Effect[] {
  const last = step.pipedTo.at(-1) ?? step;
  if (step.captured || outputFile(step) || outputFile(last) || (last !== step && among("wc xargs", last.name))) {
    return [];
  }
  return toReads(step, shownBy(step, lines, steps));
}

export function toReads({ place }: Step, shown: Shown[]): Effect[] {
  return shown.flatMap(({ word, lines }): Effect[] => {
    const path = pathOf(word, place);
    return !path ? [] : [lines ? { type: "read", path, lines } : { type: "read", path }];
  });
}

function shownBy(step: Step, lines: string[], steps: Step[]): Shown[] {
  const { name, args } = step;
  if (among(SEARCHES, name)) return searchHits(args, lines, step.piped);
  if (name === "git" && args[0] === "grep") return searchHits(args.slice(1), lines, false);
  const search = among("xargs find", name) ? args.findIndex((word) => among(SEARCHES, word)) : -1;
  if (search >= 0) return searchHits(args.slice(search + 1).filter((word) => !among("{} + ;", word)), lines, false);
  const hunks = name === "git" && among("diff show log", args[0]) ? diffHunks(lines, step.place.cwd) : [];
  const files = filesOf(step, steps).filter((word) =>
    !lines.some((line) => line.includes(word) && line.includes("No such file"))
  );
  if (files.length === 0) return hunks;
  const range = [step, ...step.pipedTo].reduce(narrow, [[1, END]]);
  const whole = range?.length === 1 && range[0]?.[0] === 1 && range[0][1] === END;
  return [
    ...hunks,
    ...files.map((word) => ({ word: word.replace(UNKNOWN_PART, "**"), lines: whole ? undefined : range })),
  ];
}

function filesOf(step: Step, steps: Step[]): string[] {
  const { name, args, redirects } = step;
  if (name === "git") {
    if (args[0] === "blame") return operands(args, "-L").slice(-1);
    return args[0] === "show" ? operands(args).flatMap((word) => word.split(":").slice(1, 2)) : [];
  }
  if (name === "xargs" || name === "find") {
    return args.some((word) => among("cat nl head tail", word)) ? fileSet(step, steps) : [];
  }
  const input = redirects.filter(({ operator }) => operator === "<").map(({ target }) => target);
  if (name === "sed" || name === "gsed") return editsInPlace(name, args) ? [] : [...scriptFiles(name, args), ...input];
  if (name === "awk") return [...operands(args, "-F -v").slice(1), ...input];
  if (among("jq yq", name)) return [...args.filter((word) => DATA_FILE.test(word)), ...input];
  return Object.hasOwn(VALUED, name) ? [...operands(args, VALUED[name]), ...input] : inlineReads(step);
}

/** The lines of a file that are left after one more command. `undefined` once that cannot be told. */
function narrow(ranges: Range[] | undefined, step: Step): Range[] | undefined {
  const [range, ...others] = ranges ?? [];
  const kept = keptBy(step);
  if (!range || !kept || others.length > 0) return kept?.[0]?.[0] === 1 ? ranges : undefined;
  const offset = range[0] - 1;
  return kept.map(([from, to]) => [from + offset, Math.min(to + offset, range[1])]);
}

function keptBy({ name, args }: Step): Range[] | undefined {
  if (among("cat nl less more cut tee", name) || (name === "git" && args[0] === "show")) return [[1, END]];
  if (name === "head") {
    const count = lineCount(args);
    return count ? [[1, count]] : undefined;
  }
  if (name === "tail") {
    const from = /^(?:-n)?\+(\d+)$/.exec(args.find((word) => word.includes("+")) ?? "")?.[1];
    return from ? [[Number(from), END]] : undefined;
  }
  if (name !== "sed" || !hasOption(args, "n")) return undefined;
  const given = optionValues(args, "-e");
  const commands = (given.length > 0 ? given : operands(args).slice(0, 1)).join(";").split(";").filter(Boolean);
  const ranges = commands.flatMap((command): Range[] => {
    const [, from, plus, to = from] = /^(\d+)(?:,(\+)?(\d+|\$))?p$/.exec(command.trim()) ?? [];
    return from ? [[Number(from), to === "$" ? END : Number(to) + (plus ? Number(from) : 0)]] : [];
  });
  return ranges.length > 0 && ranges.length === commands.length ? ranges : undefined;
}
