import type { TaskReader } from "../tasks/tasks.ts";
import { statIfExists } from "../store/files.ts";
import { observe } from "../store/observer.ts";
import { lazy } from "./lazy.ts";
import type { ReviewOptions } from "./options.ts";
import { probe } from "./probe.ts";

/** What the disk can tell of the project. Each part is read once, and only if needed. */
export interface Project
  extends Pick<ReviewOptions, "host" | "checks" | "exactResult" | "bans" | "denied" | "missionStart"> {
  root: string;
  /** Undefined where the project is not on this machine. */
  tasks: () => Promise<TaskReader | undefined>;
  /** Its own files, from the root. Not `complete` where it has more than a stop can list. */
  files: () => Promise<{ paths: string[]; complete: boolean }>;
}

const MAX_FILES = 5000;

export function openProject({ project: root, ...options }: ReviewOptions): Project {
  return {
    ...options,
    root,
    tasks: lazy(async () =>
      probe(() => statIfExists(root)) ? (await import("../tasks/tasks.ts")).taskReader(root) : undefined
    ),
    files: lazy(async () => {
      const { listProjectFiles } = await import("../store/walk.ts");
      const paths = probe(() => listProjectFiles(root, observe(), MAX_FILES));
      return { paths: paths ?? [], complete: !!paths && paths.length < MAX_FILES };
    }),
  };
}
