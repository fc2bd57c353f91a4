import type { ProjectCheckKind } from "../../../mode/config.ts";
import type { Ecosystem } from "../../../verify/commands/effect.ts";
import type { Folder } from "../folder.ts";

/** A command, and the file that shows the project to have this check, if one does. */
export type Standard = [kind: ProjectCheckKind, command: string, evidence: () => string | false | undefined];

export interface Toolchain {
  ecosystems?: Ecosystem[];
  /** Of each kind, the first that has evidence counts. */
  standards(folder: Folder): Standard[];
}
