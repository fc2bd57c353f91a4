import type { Places } from "../host/places.ts";
import { logFault } from "../store/error_log.ts";
import { unlessDenied } from "../store/errors.ts";
import { makePrivateFolder, statIfExists } from "../store/files.ts";
import { stringOf } from "../store/json.ts";
import { appendRecord, readEntries } from "../store/jsonl.ts";
import { findProject, mainCheckout, realPath } from "../store/project.ts";
import { clearCaches, versionOf } from "./cache.ts";
import { identifiersOf, type ProjectIdentifiers } from "./identifiers.ts";
import { centerFile } from "./paths.ts";

/** A line of `projects.jsonl`: a place where facts or patterns were saved or read. The last line of a name counts. */
export interface Site extends ProjectIdentifiers {
  /** What its records carry as `project`: its path, with `#2` where another project had that path first. */
  project: string;
  /** Set once the folder is gone and the project has turned up elsewhere. */
  moved_to?: string;
}

/** One prompt asks for the sites several times. */
let lastRead: { version: string; sites: Site[] } | undefined;

/** The one name under which this project's records are read, in every worktree and clone and after a move. */
export function projectOf(places: Places): string {
  const sites = readSites(places.center);
  if (!sites.length) return mainCheckout(places.project);
  const here = siteOf(places, sites);
  const known = sites.find(({ project }) => project === here.project) ?? kinOf(here, sites)[0] ?? here;
  return namerOf(sites)(known.project);
}

/** As `projectOf`, after noting the project's identifiers if it has records, so that they are found after its next move. */
export function visitProject(places: Places): string {
  note(places, false);
  return projectOf(places);
}

/** The name to save records under. It is this clone's own, so they stay with it if it is given another remote. */
export function enrolProject(places: Places): string {
  return note(places, true) ?? mainCheckout(places.project);
}

/** Starts `projects.jsonl` from the records that are older than it. False where there is neither file nor record. */
export function noteOlderProjects({ center, home }: Places): boolean {
  if (statIfExists(centerFile(center, "projects"))) return true;
  const stores = [centerFile(center, "facts"), centerFile(center, "patterns")].filter(statIfExists);
  if (stores.length) addSites(center, sitesOfRecords(stores, realPath(home)));
  return stores.length > 0;
}

/** Turns a record's `project` into the name that `projectOf` gives. */
export function projectNamer(center: string): (project: string) => string {
  let namer: ReturnType<typeof namerOf> | undefined;
  return (project) => (namer ??= namerOf(readSites(center)))(project);
}

export function readSites(center: string): Site[] {
  const sites = new Map<string, Site>();
  try {
    const path = centerFile(center, "projects");
    const info = statIfExists(path);
    if (!info) return [];
    const version = `${path} ${versionOf(info)}`;
    if (lastRead?.version === version) return [...lastRead.sites];
    for (const { record = {} } of readEntries(path)) {
      const [project, remote, folder, reflog, moved_to] = ["project", "remote", "folder", "reflog", "moved_to"]
        .map((field) => stringOf(record[field]) || undefined);
      if (!project) continue;
      sites.delete(project);
      sites.set(project, { project, remote, folder, reflog, moved_to });
    }
    lastRead = { version, sites: [...sites.values()] };
  } catch (error) {
    logFault(center, "the list of projects", error);
  }
  return [...sites.values()];
}

/** Needs no lock: each line is one write, and one that two processes add counts once. */
export function addSites(center: string, sites: Site[]): void {
  const path = centerFile(center, "projects");
  makePrivateFolder(center);
  // Made even if empty: that it exists says that the projects of older records have been noted.
  Deno.writeTextFileSync(path, "", { append: true, mode: 0o600 });
  for (const site of sites) appendRecord(path, site);
}

/** The name for a project with these identifiers at a path: the one that it has, else the first that no other holds. */
export function nameAt(path: string, identifiers: ProjectIdentifiers, sites: Site[]): string {
  const groupOf = namerOf(sites);
  const kin = new Set(
    sites.filter((site) => sharesIdentifier(site, identifiers)).map(({ project }) => groupOf(project)),
  );
  const here = sites.filter(({ project }) => pathOf(project) === path);
  const differs = (site: Site, identifier: keyof ProjectIdentifiers): boolean =>
    !!site[identifier] && !!identifiers[identifier] && site[identifier] !== identifiers[identifier];
  const isOther = (site: Site): boolean =>
    !!site.moved_to || differs(site, "remote") || (!site.remote && !identifiers.remote && differs(site, "reflog"));
  const held = here.find(({ project }) => kin.has(groupOf(project))) ?? here.findLast((site) => !isOther(site));
  if (held) return held.project;
  for (let number = 1;; number++) {
    const name = number > 1 ? `${path}#${number}` : path;
    if (!here.some(({ project }) => project === name)) return name;
  }
}

/** Names that an identifier or a move links are one project, which goes by the name of the site that was noted last. */
export function namerOf(sites: Site[]): (project: string) => string {
  const leaders = new Map<string, string>();
  const leaderOf = (key: string): string => {
    while (leaders.has(key)) key = leaders.get(key)!;
    return key;
  };
  const moved = sites.filter((site) => site.moved_to);
  for (const { project, remote, folder, moved_to } of [...moved, ...sites.filter((site) => !site.moved_to)]) {
    // A local remote is the path, and so the name, of the project that was cloned.
    for (const key of [project, remote, folder, moved_to]) {
      if (key && leaderOf(key) !== project) {
        const leader = leaderOf(key);
        leaders.delete(project);
        leaders.set(leader, project);
      }
    }
  }
  return leaderOf;
}

function siteOf(places: Places, sites: Site[]): Site {
  const path = mainCheckout(places.project);
  const identifiers = identifiersOf(path);
  return { project: nameAt(path, identifiers, sites), ...identifiers };
}

/** Two repositories that a script made in one second have the same reflog, so that counts only if the other is gone. */
function kinOf(here: Site, sites: Site[]): Site[] {
  return sites.filter((site) =>
    site.project !== here.project &&
    (sharesIdentifier(site, here) || (here.reflog && here.reflog === site.reflog && isGone(site)))
  );
}

/** Brings the file up to date and gives the site's name. A project with no records, and no kin with any, gets no line. */
function note(places: Places, isSaving: boolean): string | undefined {
  const { center } = places;
  try {
    if (!noteOlderProjects(places) && !isSaving) return undefined;
    const sites = readSites(center);
    const here = siteOf(places, sites);
    const known = sites.find(({ project }) => project === here.project);
    if (JSON.stringify(known) === JSON.stringify(here) || isGone(here)) return here.project;
    const kin = kinOf(here, sites);
    if (!known && !kin.length && !isSaving) return undefined;
    addSites(center, [...kin.filter(isGone).map(({ project }) => ({ project, moved_to: here.project })), here]);
    // An index holds the records of one project, and which those are may have changed.
    if (kin.length || (known && known.remote !== here.remote)) clearCaches(center);
    return here.project;
  } catch (error) {
    logFault(center, "the list of projects", error);
  }
}

/** Stores from before `projects.jsonl` name only paths, some of them of a folder inside today's project. */
function sitesOfRecords(stores: string[], home: string): Site[] {
  const paths = new Set(
    stores.flatMap((store) => [...readEntries(store)].map(({ record }) => stringOf(record?.project))),
  );
  return [...paths].flatMap((path): Site[] => {
    if (!path || isGone({ project: path })) return [];
    const project = unlessDenied(() => mainCheckout(findProject(path, home))) ?? path;
    return [...project === path ? [] : [{ project: path, moved_to: project }], { project, ...identifiersOf(project) }];
  });
}

function sharesIdentifier(site: Site, { remote, folder }: ProjectIdentifiers): boolean {
  return (!!remote && (remote === site.remote || remote === site.project)) || (!!folder && folder === site.folder);
}

/** Also true of a path from another system, which this one may refuse to look up. */
export function isGone({ project }: Site): boolean {
  try {
    return !Deno.statSync(pathOf(project)).isDirectory;
  } catch {
    return true;
  }
}

export function pathOf(project: string): string {
  return project.replace(/#\d+$/, "");
}
