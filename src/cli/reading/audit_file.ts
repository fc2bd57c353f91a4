import type { Places } from "../../host/places.ts";
import { startingFolder } from "../../host/transcript/locate.ts";
import type { Level } from "../../mode/levels.ts";
import { problemsOf, readLayers, resolveSettings } from "../../mode/resolve.ts";
import { readBans } from "../../standing/read.ts";
import { findProject } from "../../store/project.ts";
import { type Audit, auditTranscript } from "../../verify/audit.ts";
import { explainer, type Remark } from "../../verify/explain.ts";

export type AuditedFile = Audit & { path: string; remarks: Remark[]; warnings: string[] };

export interface AuditRequest {
  places: Places;
  since: number;
  turn?: number;
  level?: Level;
  allRules: boolean;
  explains: boolean;
}

/** Each conversation is judged by the config of the project in which it took place. */
export async function read(
  path: string,
  { places, explains, level, ...request }: AuditRequest,
  onProgress: (offset: number) => void,
): Promise<AuditedFile | undefined> {
  const project = findProject(startingFolder(path) ?? places.project, places.home);
  const layers = await readLayers({ ...places, project });
  const { mode, checks } = resolveSettings(layers);
  const { observer, remarks } = explainer((turn, time) =>
    explains && time >= request.since && turn === (request.turn ?? turn)
  );
  const bans = await readBans({ ...places, project });
  const options = { ...request, project, level: level ?? mode, checks, bans, observer, onProgress };
  const audit = await auditTranscript(path, options);
  return audit && { ...audit, path, remarks, warnings: problemsOf(layers) };
}
