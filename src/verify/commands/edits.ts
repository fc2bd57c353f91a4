import { basename, extname, isAbsolute, join } from "pathe";
import type { EditEffect } from "./effect.ts";
import { fileSet } from "./file_sets.ts";
import { inlineWrites } from "./inline_code.ts";
import { pathOf, type Step } from "../shell/step.ts";
import { EXPANSION } from "../shell/tokens.ts";
import { among, hasOption, operands, optionValues } from "../shell/words.ts";

type FileOperation = Omit<EditEffect, "type" | "path" | "text"> & { word: string };

const WRITES = /^[12&]?>[>|]?$/;
const BACKUP = /[._-](?:bak|backup|orig|old|save|saved)(?:\.\w+)?$|~$/;
const MAX_TEXT = 20_000;

/** The files that a step wrote or removed. Formatters are left out: they do not change what code does. */
export function editsOf(step: Step, steps: Step[]): EditEffect[] {
  // In `[[ a > b ]]` and `((a > 1))` the sign compares.
  if (step.name === "[[") return [];
  const redirected = step.redirects.filter(({ operator, target }) => WRITES.test(operator) && !/^\d+$/.test(target))
    .flatMap(({ operator, target }) => {
      const changes = written([target], operator.endsWith(">>") ? "append" : "overwrite");
      const showsThisFile = step.name === "git" && step.args[0] === "show" &&
        step.args.some((word) => word.includes(":") && basename(word.replace(":", "/")) === basename(target));
      return showsThisFile ? restored(changes) : changes;
    });
  const changes = [...changesOf(step, steps), ...redirected];
  const text = changes.length > 0 ? textOf(step, steps) : "";
  const resolve = (word: string) => step.place.guessed && !isAbsolute(word) ? undefined : pathOf(word, step.place);
  return changes.flatMap(({ word, movedTo: target, ...change }): EditEffect[] => {
    const path = resolve(word);
    if (!path || path.startsWith("/dev/")) return [];
    const movedTo = target && resolve(target);
    return [{ type: "edit", path, ...change, text, ...movedTo && { movedTo } }];
  });
}

/** What `tee` writes is in the words of the step before it. */
function textOf(step: Step, steps: Step[]): string {
  const sources = step.name === "tee" ? steps.filter(({ pipedTo }) => pipedTo.includes(step)) : [];
  return [...sources, step].flatMap(({ written, redirects }) => [
    written.join(" "),
    ...redirects.filter(({ operator }) => operator.startsWith("<<")).map(({ target }) => target),
  ]).join("\n").slice(0, MAX_TEXT).replaceAll(EXPANSION, "$");
}

function changesOf(step: Step, steps: Step[]): FileOperation[] {
  const { name, args } = step;
  switch (name) {
    case "sed":
    case "gsed":
    case "perl":
      return editsInPlace(name, args) ? written(scriptFiles(name, args), "in-place") : [];
    case "tee":
      return written(operands(args), hasOption(args, "a", "--append") ? "append" : "overwrite");
    case "truncate":
      return written(operands(args, "-s"), "overwrite");
    case "rm":
    case "unlink":
      return removed(operands(args)).map((change) =>
        hasOption(args, "f", "--force") ? { ...change, forced: true } : change
      );
    case "mv":
    case "cp":
      return transferred(args, name === "mv");
    case "patch":
      return args.includes("--dry-run") ? [] : patched(step, operands(args, "-i -p -d").slice(0, 1));
    case "git":
      return gitChanges(args, step);
    case "find":
    case "xargs": {
      const at = args.findIndex((word) => among("sed gsed perl", word));
      return at >= 0 && editsInPlace(args[at] ?? "", args.slice(at + 1))
        ? written(fileSet(step, steps), "in-place")
        : [];
    }
    default:
      return written(inlineWrites(step) ?? [], "in-place");
  }
}

export function editsInPlace(name: string, args: string[]): boolean {
  return name === "perl" ? args.some((word) => /^-[0-9lnpw]*i/.test(word)) : hasOption(args, "i", "--in-place");
}

/** The files of `sed` or `perl`: its operands, less the script. */
export function scriptFiles(name: string, args: string[]): string[] {
  const takesScript = (word = ""): boolean => /^-[0-9a-zA-Z]{0,8}e$|^-f$|^--expression$/.test(word);
  const files = args.filter((word, at) => word !== "" && !word.startsWith("-") && !takesScript(args[at - 1]));
  const hasScriptOption = args.some((word) => takesScript(word) || word.startsWith("--expression="));
  return hasScriptOption && (name !== "perl" || files.length > 0) ? files : files.slice(1);
}

function gitChanges([subcommand, ...args]: string[], step: Step): FileOperation[] {
  switch (subcommand) {
    case "rm":
      return args.includes("--cached") ? [] : removed(operands(args));
    case "mv":
      return transferred(args, true);
    case "restore":
      return hasOption(args, "S", "--staged") && !hasOption(args, "W", "--worktree")
        ? []
        : fromGit(operands(args, "-s --source"));
    case "checkout":
      if (args.includes("--")) return fromGit(args.slice(args.indexOf("--") + 1));
      // Without `--`, a word may be a branch, and `release/1.2` looks much like a file.
      return hasOption(args, "bB")
        ? []
        : fromGit(operands(args).filter((word) => word === "." || /\.[a-z]{1,5}$/.test(word) && !word.endsWith(".x")));
    case "apply":
      return hasOption(args, "", "--check --stat --numstat --cached") ? [] : patched(step, []);
    case "reset":
      return args.includes("--hard") ? fromGit(["."]) : [];
    default:
      return [];
  }
}

function transferred(args: string[], moves: boolean): FileOperation[] {
  const sources = operands(args, "-t");
  const [folder] = optionValues(args, "-t --target-directory");
  const target = folder ?? sources.pop();
  if (!target) return [];
  return sources.flatMap((source) => {
    const intoFolder = folder || sources.length > 1 || target.endsWith("/") ||
      (extname(source) && !basename(target).slice(0, -1).includes("."));
    const word = intoFolder ? join(target, basename(source)) : target;
    const arrival = written([word], moves ? "move" : "copy");
    const departure: FileOperation[] = moves ? [{ word: source, how: "move", deleted: true, movedTo: word }] : [];
    return [...departure, ...BACKUP.test(source) && !BACKUP.test(word) ? restored(arrival) : arrival];
  });
}

/** The files named by a patch in a here-document; else those given; else the whole folder. */
function patched(step: Step, given: string[]): FileOperation[] {
  const patch = step.redirects.find(({ operator }) => operator.startsWith("<<"))?.target ?? "";
  const named = [...patch.matchAll(/^\+\+\+ (?:b\/)?([^\t\n]+)/gm)].map(([, path = ""]) => path);
  return written(given.length > 0 ? given : named.length > 0 ? named : ["."], "patch");
}

function written(words: string[], how: FileOperation["how"]): FileOperation[] {
  return words.map((word) => ({ word, how }));
}

function fromGit(words: string[]): FileOperation[] {
  return restored(written(words, "git"));
}

function restored(changes: FileOperation[]): FileOperation[] {
  return changes.map((change) => ({ ...change, restored: true }));
}

function removed(words: string[]): FileOperation[] {
  return words.map((word) => ({ word, how: "remove", deleted: true }));
}
