import { join } from "pathe";
import { FOCUSES, noteBuiltIn } from "../gravity/checklists.ts";
import { compareItems, GRAVITY_LOCK } from "../gravity/compare.ts";
import { readItem } from "../gravity/find.ts";
import { editNote, type EditResult } from "../gravity/notes.ts";
import type { FileObserver } from "../store/observer.ts";
import { PATTERNS_PAGE, writePatterns } from "../gravity/pattern_page.ts";
import type { Places } from "../host/places.ts";
import { type Pattern, patternStore, projectOf, readItems } from "../memory/stores.ts";
import type { Stack } from "../router/kind.ts";
import { statIfExists } from "../store/files.ts";
import { withLock } from "../store/lock.ts";
import { isInside, notesPath, realPath } from "../store/project.ts";
import { INDEX_HEADER } from "./index_page.ts";
import { refreshPage } from "./refresh.ts";
import { RELATIONS_HEADER } from "./relations_page.ts";
import { projectStack } from "./stack.ts";
import { type ProjectSurvey, survey } from "./survey.ts";

const TEMPLATES = {
  "MEMORY.md": `# Memory

<!-- Facts that the code does not show, one a line. A line reaches the model only when a prompt bears on it. -->
`,
  "MISSION.md": `# Mission

Status: none

<!-- For work that outlasts a session, set the status to "active" and give the outcome, how it is checked and what is out of scope. -->
`,
};
const PRIVATE_FILES = ["MISSION.md", "*.private.md"];

export interface Scaffold extends Omit<ProjectSurvey, "index" | "relations"> {
  project: string;
  /** By path under `.kasidit/`. The observer has the cause of each failure. */
  notes: Record<string, EditResult | "failed">;
}

/** Writes or refreshes the project's `.kasidit/`. Nothing that the user wrote or changed is overwritten. */
export function scaffold(places: Places, observer: FileObserver): Promise<Scaffold> {
  const { project, center } = places;
  if (isInside(project, realPath(places.home)) && !projectStack(project)) {
    throw new Error(`cannot scaffold "${project}": it holds your home folder and no manifest; run this in a project`);
  }
  Deno.mkdirSync(notesPath(project), { recursive: true });
  const { index, relations, ...found } = survey(project, observer);
  return withLock(center, GRAVITY_LOCK, () => {
    const notes: Scaffold["notes"] = {};
    const write = (name: string, action: (name: string) => EditResult): void => {
      notes[name] = observer.attempt(() => action(name)) ?? "failed";
    };
    const create = (name: string, text: string): void =>
      write(name, () => editNote(project, name, (own) => own ?? text));
    write("INDEX.md", (name) => refreshPage(project, { name, header: INDEX_HEADER, lines: index }, observer));
    write(
      "RELATIONS.md",
      (name) => refreshPage(project, { name, header: RELATIONS_HEADER, lines: relations }, observer),
    );
    write(PATTERNS_PAGE, () => writePatterns(project, patternsOf(places)));
    for (const [name, text] of Object.entries(TEMPLATES)) create(name, text);
    for (const wanted of checklistNames(found.stacks)) {
      const checklist = observer.attempt(() => readItem(places, "checklist", wanted));
      if (!checklist) continue;
      const name = `CHECKLISTS/${checklist.name}.md`;
      if (checklist.source === "project") notes[name] ??= "unchanged";
      else create(name, checklist.text);
      if (checklist.source === "built-in") observer.attempt(() => noteBuiltIn(project, checklist.name));
    }
    observer.attempt(() => Deno.mkdirSync(notesPath(project, "knowledge"), { recursive: true }));
    compareItems(places, ["checklist", "pattern"], observer);
    return { project, ...found, notes };
  });
}

/** Keeps one person's notes out of the repository, by a file inside `.kasidit/`. A rule that the user negated stays so. */
export function ignorePrivateFiles(project: string): EditResult {
  return editNote(project, ".gitignore", (text = "") => {
    const rules = text.split("\n").map((line) => line.trim().replace(/^!?\/?/, ""));
    const added = PRIVATE_FILES.filter((rule) => !rules.includes(rule)).map((rule) => `${rule}\n`).join("");
    return text + (added && /[^\n]$/.test(text) ? "\n" : "") + added;
  });
}

function checklistNames(stacks: Stack[]): string[] {
  return (stacks.length > 0 ? stacks : ["general"]).flatMap((stack) => FOCUSES.map((focus) => `${focus}-${stack}`));
}

/** The project's recorded patterns, after those of no project that name one of its files. */
function patternsOf(places: Places): Pattern[] {
  const owner = projectOf(places);
  const patterns = readItems(patternStore(places.center));
  const namesOurFile = ({ file }: Pattern): boolean =>
    Boolean(file && statIfExists(join(places.project, file))?.isFile);
  return [
    ...patterns.filter((pattern) => !pattern.project && namesOurFile(pattern)),
    ...patterns.filter((pattern) => pattern.project === owner),
  ];
}
