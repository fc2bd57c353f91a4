import { basename, extname, join } from "pathe";
import type { FileObserver } from "../store/observer.ts";
import type { Stack } from "../router/kind.ts";
import { messageOf, unlessMissing } from "../store/errors.ts";
import { MEGABYTE, readText } from "../store/files.ts";
import { isTest } from "./languages.ts";
import { some } from "./lines.ts";
import { type Lock, LOCK_READERS, lockedVersion, lockOf } from "./locks.ts";
import { MANIFEST_READERS } from "./manifests.ts";
import { folderOf, foldersAbove } from "./source.ts";

const MAX_MANIFEST_BYTES = 32 * MEGABYTE;
const SAMPLES = /(?:^|\/)(?:examples?|samples?|templates?|docs?|third_party)\//;
/** Files that pin the language's version, and its name in `.tool-versions`. */
const PINS: Partial<Record<Stack, [tool: string, ...files: string[]]>> = {
  node: ["nodejs", ".nvmrc", ".node-version"],
  python: ["python", ".python-version"],
  ruby: ["ruby", ".ruby-version"],
  php: ["php", ".php-version"],
};

export interface Package {
  name: string;
  version: string;
  /** False where `version` is only the range that the manifest asks for. */
  locked: boolean;
}

/** One manifest of the project; a monorepo has many. */
export interface Component {
  stack: Stack;
  manifest: string;
  name?: string;
  main?: string;
  runtime?: string;
  packages: Package[];
}

/** The project's manifests, the outermost first, each with the versions from the nearest lock file. */
export function readComponents(project: string, files: string[], observer: FileObserver): Component[] {
  const parse = <T>(path: string, reader: (text: string, file: string) => T): T | undefined =>
    observer.attempt(() => parseFile(join(project, path), reader));
  const locks = new Map<string, Lock | undefined>();
  const lockIn = (folder: string, stack: Stack): Lock | undefined => {
    const key = `${stack} ${folder}`;
    if (!locks.has(key)) {
      const entries = Object.entries(LOCK_READERS[stack] ?? {}).flatMap(([name, reader]) =>
        parse(folder + name, reader) ?? []
      );
      locks.set(key, entries.length > 0 ? lockOf(entries) : undefined);
    }
    return locks.get(key);
  };
  const pinIn = (folder: string, stack: Stack): string[] => {
    const [tool, ...names] = PINS[stack] ?? [stack];
    const pins = names.map((name) => parse(folder + name, (text) => /^(?:v|ruby-)?(\d\S{0,30})/m.exec(text)?.[1]));
    pins.push(parse(`${folder}.tool-versions`, (text) => new RegExp(`^${tool} +(\\S{1,30})`, "m").exec(text)?.[1]));
    return pins.filter((pin) => pin !== undefined);
  };

  const components = files.flatMap((path): Component[] => {
    const key = [basename(path).toLowerCase(), `*${extname(path)}`].find((key) => Object.hasOwn(MANIFEST_READERS, key));
    if (!key || isTest(path) || SAMPLES.test(path)) return [];
    const [stack, reader] = MANIFEST_READERS[key]!;
    const { name, main, runtime, requires = [] } = parse(path, reader) ?? {};
    if (folderOf(path) && !name && !runtime && requires.length === 0) return [];
    const folders = foldersAbove(path);
    const lockFolder = folders.find((folder) => lockIn(folder, stack)) ?? "";
    const lock = lockIn(lockFolder, stack) ?? new Map();
    const packages = [...new Map(requires)].map(([name, wanted]) => {
      const locked = lockedVersion(lock, folderOf(path).slice(lockFolder.length), [name, wanted]);
      return packageOf(name, wanted, locked, stack);
    });
    return [{
      stack,
      manifest: path,
      name,
      main,
      runtime: folders.flatMap((folder) => pinIn(folder, stack))[0] ?? runtime,
      packages,
    }];
  });
  return components.sort((a, b) => foldersAbove(a.manifest).length - foldersAbove(b.manifest).length);
}

/** Reads a regular file through `reader`. A link is passed over, as it may lead out of the project. */
export function parseFile<T>(path: string, reader: (text: string, file: string) => T): T | undefined {
  if (!unlessMissing(() => Deno.lstatSync(path))?.isFile) return undefined;
  const text = readText(path, MAX_MANIFEST_BYTES) ?? "";
  try {
    if (text.includes("\0")) throw new Error("it is not UTF-8 text; save it as UTF-8");
    return reader(text.replace(/\r\n?/g, "\n"), path);
  } catch (cause) {
    const message = messageOf(cause).split("\n", 1)[0]!;
    throw new Error(message.includes(path) ? message : `cannot read "${path}": ${message}`, { cause });
  }
}

function packageOf(name: string, wanted: string, locked: string | undefined, stack: Stack): Package {
  // To Cargo and SwiftPM a bare version is only a lower bound.
  const range = stack === "rust" || stack === "swift" ? wanted.replace(/^(?=\d)/, "^") : wanted;
  const exact = locked ?? /^(?:==\d[\w.+]*|v?\d+\.\d+\.\d[\w.+-]*)$/.exec(range)?.[0];
  return { name, version: exact?.replace(/^(?:==|v)/, "") ?? range, locked: exact !== undefined };
}

/** Such as "node 20; react 18.2.0, vite ^5.0.0 and 31 more". */
export function versionsOf({ stack, runtime, packages }: Component, limit: number): string {
  const shown = packages.map(({ name, version }) => `${name} ${version}`.trim());
  return [[stack, runtime].filter(Boolean).join(" "), some(shown, limit)].filter(Boolean).join("; ");
}
