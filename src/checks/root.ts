import { join } from "pathe";
import type { Places } from "../host/places.ts";
import { type Layers, readLayers } from "../mode/resolve.ts";
import { statIfExists } from "../store/files.ts";
import { findProject, isInside, NOTES_FOLDER, realPath } from "../store/project.ts";

/** The tree that a command in `folder` is about: the session's project, unless the folder is in a worktree or another one. */
export function checkRoot({ project, home }: Places, folder: string): string {
  const found = findProject(folder, realPath(home));
  const isProject = [".git", NOTES_FOLDER].some((marker) => statIfExists(join(found, marker)));
  return !isProject && isInside(project, found) ? project : found;
}

export function layersForChecks(places: Places, root: string): Promise<Layers> {
  return readLayers({ ...places, project: root });
}
