import { routeOf } from "../history/routes.ts";
import { findingOf } from "../memory/findings.ts";
import { messageOf } from "../store/errors.ts";
import { isObject, type JsonObject, stringOf } from "../store/json.ts";
import { MAX_LINE_LENGTH } from "../store/jsonl.ts";
import { clip } from "../store/text.ts";

const FORMAT = 1;

const has = (...fields: string[]) => (record: JsonObject): boolean =>
  fields.some((field) => [record[field]].flat().some((value) => stringOf(value)?.trim()));
const named = (field: string) => (record: JsonObject): boolean => Boolean(stringOf(record[field])?.trim());

/** The lists of an export, each with the test of one record and what that asks for. */
export const LISTS = {
  projects: { holds: named("project"), needs: '"project"' },
  facts: { holds: named("fact"), needs: '"fact"' },
  patterns: { holds: named("name"), needs: '"name"' },
  rules: { holds: has("rule", "never_edit", "never_commit", "never_run"), needs: '"rule"' },
  missions: {
    holds: (record: JsonObject) => routeOf(record) !== undefined,
    needs: '"kind", "mode_used" and "outcome"',
  },
  findings: { holds: (record: JsonObject) => findingOf(record) !== undefined, needs: '"type"' },
  pages: { holds: isPage, needs: '"text", and a "path" of a Markdown file in checklists/ or knowledge/, or rules.md' },
};

export type ListName = keyof typeof LISTS;

/** A center as one JSON document, so that a file that was cut short cannot pass for a whole one. */
export interface ExportedCenter extends Record<ListName, JsonObject[]> {
  /** The home folder on the machine that it came from. */
  home?: string;
}

const LIST_NAMES = Object.keys(LISTS) as ListName[];

/** One record a line, for `grep` and `diff`. */
export function formatArchive(archive: ExportedCenter): string {
  const lists = LIST_NAMES.map((name) =>
    `"${name}": [${archive[name].map((record) => `\n${JSON.stringify(record)}`).join(",")}\n]`
  );
  return `{\n"kasidit_export": ${FORMAT},\n"home": ${JSON.stringify(archive.home ?? "")},\n${lists.join(",\n")}\n}`;
}

/** Checks every record, so that a bad file is refused before anything is written. */
export function parseArchive(text: string, file: string): ExportedCenter {
  const refuse = (cause: string): Error => new Error(`cannot import "${file}": ${cause}. Nothing changed.`);
  if (!text.trim()) throw refuse("it is empty");
  let root: unknown;
  try {
    root = JSON.parse(text);
  } catch (error) {
    const isExport = text.includes('"kasidit_export"');
    throw refuse(
      isExport ? `it is cut short or damaged (${messageOf(error)})` : "it is not a file from `kasidit memory export`",
    );
  }
  if (!isObject(root) || !("kasidit_export" in root)) {
    throw refuse("it is not a file from `kasidit memory export`");
  }
  if (typeof root.kasidit_export !== "number") throw refuse('"kasidit_export" is not the number of a format');
  if (root.kasidit_export !== FORMAT) {
    throw refuse(`it has format ${root.kasidit_export}, and this release reads ${FORMAT}; run \`kasidit update\``);
  }
  const stray = Object.keys(root).find((key) => !["kasidit_export", "home", ...LIST_NAMES].includes(key));
  if (stray !== undefined) throw refuse(`"${clip(stray, 60)}" is unknown: use ${LIST_NAMES.join(", ")}`);
  const archive = { home: stringOf(root.home) || undefined } as ExportedCenter;
  for (const name of LIST_NAMES) {
    const list = root[name] ?? [];
    if (!Array.isArray(list)) throw refuse(`"${name}" is not a list`);
    list.forEach((record, index) => {
      const fault = faultOf(name, record);
      if (fault) throw refuse(`record ${index + 1} of "${name}" ${fault}`);
    });
    archive[name] = list;
  }
  return archive;
}

function faultOf(name: ListName, record: unknown): string | undefined {
  if (!isObject(record) || !LISTS[name].holds(record)) return `needs ${LISTS[name].needs}`;
  if (typeof (record.project ?? "") !== "string") return 'has a "project" that is not text';
  try {
    const isTooLong = name !== "pages" && JSON.stringify(record).length > MAX_LINE_LENGTH;
    return isTooLong ? `is longer than the limit of ${MAX_LINE_LENGTH} characters` : undefined;
  } catch {
    return "is nested too deeply";
  }
}

function isPage({ path, text }: JsonObject): boolean {
  if (typeof path !== "string" || typeof text !== "string") return false;
  const [folder, ...names] = path.split("/");
  // deno-lint-ignore no-control-regex
  const isPlain = (name: string): boolean => /^[^.\\\x00-\x1f][^\\\x00-\x1f]{0,200}$/.test(name);
  return path === "rules.md" ||
    (/^(?:checklists|knowledge)$/.test(folder!) && /\.md$/i.test(path) && names.every(isPlain));
}
