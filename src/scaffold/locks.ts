import type { Stack } from "../router/kind.ts";
import { at, isObject, stringOf } from "../store/json.ts";
import { pairs, type Requirement, tableOf } from "./manifests.ts";

/** Locked versions by package name or, where one name may have several, by what tells them apart. */
export type Lock = Map<string, string>;

type Reader = (text: string) => Requirement[];

export const LOCK_READERS: Partial<Record<Stack, Record<string, Reader>>> = {
  node: {
    "package-lock.json": (text) => {
      const json = JSON.parse(text);
      return tableOf(at(json, "packages") ?? at(json, "dependencies"));
    },
    "pnpm-lock.yaml": readPnpm,
    "yarn.lock": (text) =>
      pairs(text, /^([^\s#].{0,2000}):\n {2}version:? "?([^"\n]+)/gm).flatMap(([ranges, version]) =>
        ranges.split(", ").map((range): Requirement => [range.replaceAll('"', "").replace("@npm:", "@"), version])
      ),
    "bun.lock": (text) => pairs(text, /^ {4}"([^"\n]+)": \["@?[^"@\n]+@(\d[^"\n]*)"/gm),
    "deno.lock": (text) => pairs(text, /^ {4,6}"(?:npm|jsr):([^"\n]+)": "(?:\w+:@?[^"@\n]+@)?(\d[^"_\n]*)/gm),
  },
  php: {
    "composer.lock": (text) => {
      const json = JSON.parse(text);
      return [at(json, "packages"), at(json, "packages-dev")].flat().filter(isObject)
        .map(({ name, version }) => [stringOf(name) ?? "", stringOf(version) ?? ""]);
    },
  },
  python: {
    "uv.lock": readPackageTables,
    "poetry.lock": readPackageTables,
    "pdm.lock": readPackageTables,
    "Pipfile.lock": (text) => {
      const json = JSON.parse(text);
      return tableOf(at(json, "develop"), at(json, "default"));
    },
  },
  rust: {
    "Cargo.lock": (text) =>
      readPackageTables(text).flatMap((
        [name, version],
      ) => [[name, version], [`${name}@${seriesOf(version)}`, version]]),
  },
  ruby: { "Gemfile.lock": (text) => pairs(text, /^ {4}(\S+) \((\d[\w.]*)/gm) },
  dart: { "pubspec.lock": (text) => pairs(text, /^ {2}(\w+):\n(?: {4}.*\n){1,9}? {4}version: "([^"\n]+)"/gm) },
  elixir: { "mix.lock": (text) => pairs(text, /^ {2}"(\w+)": \{:hex, :\w+, "([^"\n]+)"/gm) },
  swift: {
    "Package.resolved": (text) => pairs(text, /"identity" ?: "([^"\n]+)"[^}]{1,600}?"version" ?: "([^"\n]+)"/g),
  },
};

export function lockOf(entries: Requirement[]): Lock {
  return new Map(entries.filter(([, version]) => version).map(([key, version]) => [sameName(key), version]));
}

/** The version locked for a requirement of the manifest in `folder`, which is relative to the lock file. */
export function lockedVersion(lock: Lock, folder: string, [name, wanted]: Requirement): string | undefined {
  const keys = [
    `${folder}node_modules/${name}`,
    `node_modules/${name}`,
    `${name}@${wanted}`,
    `${name}@${seriesOf(wanted)}`,
    name,
  ];
  return keys.map((key) => lock.get(sameName(key))).find(Boolean);
}

/** Python spells one package as `Flask_Login` or `Flask.Login` here and `flask-login` there. */
export function sameName(name: string): string {
  return name.toLowerCase().replace(/[_.]/g, "-");
}

/** The part of a version that compatible releases share: 1 of 1.4.2, and 0.8 of 0.8.5. */
function seriesOf(version: string): string {
  return /0\.\d+|\d+/.exec(version)?.[0] ?? "";
}

/** Tools write these files in one fixed layout, and they run to megabytes that a TOML parser would build in full. */
function readPackageTables(text: string): Requirement[] {
  return pairs(text, /^name = "([^"\n]+)"\nversion = "([^"\n]+)"/gm);
}

function readPnpm(text: string): Requirement[] {
  const entries: Requirement[] = [];
  let folder = "";
  const lines = /^ {2}(\S+):\n(?= {4}\w*ependencies:)|^ {2,6}'?([^\s']+)'?:\n +specifier: .*\n +version: (\d[^\s(]*)/gm;
  for (const [, importer, name, version = ""] of (text.split("\npackages:", 1)[0] ?? "").matchAll(lines)) {
    if (importer) folder = importer === "." ? "" : `${importer}/`;
    else entries.push([`${folder}node_modules/${name}`, version]);
  }
  return entries;
}
