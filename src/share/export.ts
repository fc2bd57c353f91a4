import { fileCollection } from "../gravity/file_collection.ts";
import { readNote } from "../gravity/notes.ts";
import type { Places } from "../host/places.ts";
import { namerOf, pathOf, readSites } from "../memory/identity.ts";
import { identifiersOf } from "../memory/identifiers.ts";
import { centerFile, FILES } from "../memory/paths.ts";
import { masked } from "../memory/stores.ts";
import { type JsonObject, lowerKeys, stringOf } from "../store/json.ts";
import { readEntries } from "../store/jsonl.ts";
import { type ExportedCenter, LISTS } from "./archive.ts";

/** What the center has learned, with every field of each record. Not its config, sessions, logs or check results. */
export function exportCenter(places: Places): ExportedCenter {
  const sites = readSites(places.center);
  const nameOf = namerOf(sites);
  const records = (name: "facts" | "patterns" | "rules" | "missions" | "findings"): JsonObject[] =>
    [...readEntries(centerFile(places.center, name))].flatMap((entry) => {
      const record = entry.record && name === "rules" ? lowerKeys(entry.record) : entry.record;
      if (!record || !LISTS[name].holds(record)) return [];
      const project = stringOf(record.project);
      return { ...masked(record), project: project ? nameOf(project) : undefined };
    });
  const [facts, patterns] = [records("facts"), records("patterns")];
  const names = new Set([...facts, ...patterns].flatMap(({ project }) => stringOf(project) ?? []));
  const projects = [...names].map((project) => {
    const { remote, reflog } = sites.find((site) => site.project === project) ?? identifiersOf(pathOf(project));
    return { project, remote, reflog };
  });
  return {
    home: places.home,
    projects,
    facts,
    patterns,
    rules: records("rules"),
    missions: records("missions"),
    findings: records("findings"),
    pages: pagesOf(places),
  };
}

function pagesOf(places: Places): JsonObject[] {
  const rules = readNote(centerFile(places.center, "plainRules"));
  const files = (["checklist", "knowledge"] as const).flatMap((type) => fileCollection(places, type, "center").list());
  return [
    ...rules ? [{ path: FILES.plainRules, text: rules }] : [],
    ...files.map(({ path, read }) => ({ path: path.slice(places.center.length + 1), text: read() })),
  ];
}
