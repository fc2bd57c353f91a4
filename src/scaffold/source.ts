import { readHead } from "../store/files.ts";
import type { FileObserver } from "../store/observer.ts";
import type { Stack } from "../router/kind.ts";
import { IMPORT_SYNTAX } from "./imports.ts";
import { captures, exportsOf, isTest, languageOf } from "./languages.ts";
import { purposeOf, purposeOfPage } from "./purpose.ts";

/** Imports are at the top of a file, so a larger project has less of each file read. */
const READ_BUDGET = 256 * 1024 * 1024;
const HEAD_BYTES = { least: 4 * 1024, most: 128 * 1024 };
const MAX_EXPORTS = 8;

/** What is read of every file. */
export interface SourceFile {
  path: string;
  stack?: Stack;
  imports: string[];
  declares?: string;
}

/** What is read only of the files that the index shows. */
export interface Description {
  purpose: string;
  exports: string[];
}

export function readSources(project: string, files: string[], observer: FileObserver): SourceFile[] {
  const paths = files.filter(languageOf);
  const share = Math.floor(READ_BUDGET / paths.length);
  const buffer = new Uint8Array(Math.min(Math.max(share, HEAD_BYTES.least), HEAD_BYTES.most));
  return paths.map((path, index) => {
    observer.progress(`reading files: ${index} of ${paths.length}`);
    const stack = languageOf(path)?.stack;
    const syntax = stack && IMPORT_SYNTAX[stack];
    if (!syntax) return { path, stack, imports: [] };
    const text = observer.attempt(() => readHead(`${project}/${path}`, buffer)) ?? "";
    const found = {
      imports: [...new Set(syntax.imports(text, bareName(path)))],
      declares: syntax.declares?.(text, bareName(path)),
    };
    // The copy lets go of the file's text, which V8 keeps alive for as long as any slice of it.
    return { path, stack, ...JSON.parse(JSON.stringify(found)) };
  });
}

export function readDescription(project: string, path: string, observer: FileObserver): Description {
  const text = observer.attempt(() => readHead(`${project}/${path}`, new Uint8Array(HEAD_BYTES.most))) ?? "";
  if (/\.md$/i.test(path)) return { purpose: purposeOfPage(text), exports: [] };
  const language = languageOf(path)!;
  const names = isTest(path) ? [] : exportsOf(text, language);
  const internals = isTest(path) || names.length > 1 || !language.internals ? [] : captures(text, language.internals);
  const stem = bareName(path).replace(/[_-]/g, "").toLowerCase();
  const namesake = names.find((name) => name.toLowerCase() === stem);
  const purpose = purposeOf(
    text,
    namesake ?? (names.length <= 2 ? names[0] : undefined),
    !namesake && names.length > 1,
  );
  return {
    purpose,
    exports: [...new Set([namesake ?? [], names, purpose ? [] : internals].flat())].slice(0, MAX_EXPORTS),
  };
}

/** A file's name without folder and extension. */
export function bareName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."));
}

/** The folder that holds a file or folder: ending in "/", or empty for the project's root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
}

/** The folder that holds `path`, and each above it up to the project's root. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let folder = path; folder !== "";) folders.push(folder = folderOf(folder));
  return folders;
}
