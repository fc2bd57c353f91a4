import { join, relative, resolve } from "pathe";
import { findProject, isInside, realPath } from "../store/project.ts";

/** Absolute paths, with forward slashes on every system. */
export interface Places {
  home: string;
  /** Claude Code's config folder. */
  claude: string;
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
  return value && resolve(Deno.cwd(), value);
}

/** The session whose Bash tool started this process. */
export function enclosingSessionId(): string | undefined {
  return variable("CLAUDE_CODE_SESSION_ID");
}

export function locatePlaces(workingFolder?: string): Places {
  const home = pathVariable(HOME);
  const claude = pathVariable("CLAUDE_CONFIG_DIR") ?? (home && join(home, ".claude"));
  if (!claude) throw new Error("cannot find Claude Code's config folder: set HOME or CLAUDE_CONFIG_DIR");
  const center = pathVariable("KASIDIT_CENTER") ?? join(claude, "skills/kasidit/center");
  const start = pathVariable("CLAUDE_PROJECT_DIR") ?? workingFolder ?? Deno.cwd();
  return { home: home ?? claude, claude, center, project: findProject(start, realPath(home ?? claude)) };
}

/** Keeps a session in the project it began in, where the host does not name one: a `cd` must not move it. */
export function withSessionProject(places: Places, project: string | undefined): Places {
  return project && !variable("CLAUDE_PROJECT_DIR") ? { ...places, project } : places;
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
