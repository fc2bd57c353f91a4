import { CHECK_KINDS, type OwnChecks, type ProjectCheckKind } from "../mode/config.ts";
import type { Ecosystem } from "../verify/commands/effect.ts";

export interface ProjectCheck {
  kind: ProjectCheckKind;
  /** A shell line, run from the project's root. */
  command: string;
  /** Where it was found, such as "package.json: scripts.test" or "config". */
  source: string;
  ecosystems?: Ecosystem[];
}

/** At most one for each kind. Several kinds may share a command. */
export function projectChecks(_root: string, configured: OwnChecks): Promise<ProjectCheck[]> {
  return Promise.resolve(CHECK_KINDS.flatMap((kind) => {
    const command = configured[kind]?.[0]?.trim();
    return command ? [{ kind, command, source: "config" }] : [];
  }));
}
