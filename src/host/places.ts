import { isAbsolute, join, relative, resolve } from "pathe";
import { statIfExists } from "../store/files.ts";
import { findProject, isInside, realPath } from "../store/project.ts";
import { DEFAULT_HOST, HOST_NAMES, type HostName, HOSTS } from "./hosts.ts";

/** Absolute paths, with forward slashes on every system. */
export interface Places {
  home: string;
  /** The host that this process serves, and its config folder. */
  host: HostName;
  hostFolder: string;
  /** The folder in whose `skills/kasidit` Kasidit keeps its own files, whichever the host. */
  base: string;
  center: string;
  project: string;
}

const HOME = Deno.build.os === "windows" ? "USERPROFILE" : "HOME";

/** An environment variable; one that is set but empty counts as unset. */
export function variable(name: string): string | undefined {
  return Deno.env.get(name) || undefined;
}

export function pathVariable(name: string): string | undefined {
  // No shell expands a value that was set in `settings.json`.
  const value = variable(name)?.replace(/^~(?=\/|$)/, (tilde) => variable(HOME) ?? tilde);
  // The working folder may have been removed, and then asking for it throws.
  return value && (isAbsolute(value) ? resolve(value) : resolve(Deno.cwd(), value));
}

/** The ids of the sessions in whose shell the host was started. Its own shell inherits their variables. */
export const OUTER_SESSIONS = "KASIDIT_OUTER_SESSIONS";

/** The host whose shell started this process. Of several that are not marked as outer, the last in the table. */
export function enclosingHost(): HostName | undefined {
  return HOST_NAMES.findLast((name) => {
    const id = inheritedSessionId(name);
    return id && !variable(OUTER_SESSIONS)?.split(" ").includes(id);
  });
}

/** The session whose shell started this process. */
export function enclosingSessionId(): string | undefined {
  return inheritedSessionId(enclosingHost() ?? DEFAULT_HOST);
}

export function inheritedSessionId(host: HostName): string | undefined {
  return variable(HOSTS[host].sessionVariable);
}

/** A host's config folder, which need not exist. */
export function folderOfHost(host: HostName): string {
  const { title, folder, folderVariable } = HOSTS[host];
  const home = pathVariable(HOME) ?? pathVariable(HOSTS[DEFAULT_HOST].folderVariable);
  const path = pathVariable(folderVariable) ?? (home && join(home, folder));
  if (!path) throw new Error(`cannot find ${title}'s config folder: set HOME or ${folderVariable}`);
  return path;
}

export function locatePlaces(workingFolder?: string, host = enclosingHost() ?? DEFAULT_HOST): Places {
  const base = folderOfHost(DEFAULT_HOST);
  const home = pathVariable(HOME) ?? base;
  const center = pathVariable("KASIDIT_CENTER") ?? join(base, "skills/kasidit/center");
  const project = findProject(namedProject(host) ?? workingFolder ?? Deno.cwd(), realPath(home));
  return { home, host, hostFolder: host === DEFAULT_HOST ? base : folderOfHost(host), base, center, project };
}

/**
 * Keeps a session in the project it began in, where the host does not name one: a `cd` must not move it. If that was a
 * worktree and is gone, the session goes on in the main checkout.
 */
export function withSessionProject(places: Places, session: { project?: string; checkout?: string }): Places {
  const project = session.project && !namedProject(places.host) ? session.project : places.project;
  const { checkout = project } = session;
  return { ...places, project: checkout !== project && !statIfExists(project) ? checkout : project };
}

function namedProject(host: HostName): string | undefined {
  const { projectVariable } = HOSTS[host];
  return projectVariable && pathVariable(projectVariable);
}

/** A path as users type it, with `~` for the home folder. */
export function displayPath(path: string, { home }: Places): string {
  return isInside(home, path) ? `~${path.slice(home.length)}` : path;
}

/** A path as it is typed in the working folder. */
export function shortPath(path: string, places: Places): string {
  const isProjects = isInside(places.project, path) && !isInside(places.center, path);
  return isProjects ? relative(Deno.cwd(), path) : displayPath(path, places);
}
