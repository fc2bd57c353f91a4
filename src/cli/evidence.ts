import { evidenceOf, type EvidenceSession } from "../checks/evidence.ts";
import { changesIn } from "../checks/evidence_files.ts";
import { ledgerOfRunningTurn } from "../checks/evidence_ledger.ts";
import { evidenceMarkdown } from "../checks/evidence_markdown.ts";
import { projectStanding } from "../checks/project_standing.ts";
import { checkRoot, layersForChecks } from "../checks/root.ts";
import type { CheckStanding } from "../checks/standing.ts";
import { enclosingSessionId, type Places } from "../host/places.ts";
import { problemsOf } from "../mode/resolve.ts";
import { reviewOptionsOf } from "../session/conversation.ts";
import type { Session } from "../session/state.ts";
import { readSession, sessionIdOf, sessionPath } from "../session/store.ts";
import { listFolder, statIfExists } from "../store/files.ts";
import { type CommandLine, UsageError } from "./command.ts";
import { print, printJson, warn } from "./output.ts";
import { locateSession } from "./places.ts";

export async function run({ values, switches }: CommandLine): Promise<void> {
  const { places, session: current } = locateSession();
  const root = checkRoot(places, Deno.cwd());
  const session = chooseSession(places.center, root, values.session);
  const changes = await changesIn(root, places.home, values.base);
  if (values.base !== undefined && !changes?.base) {
    throw new UsageError(`cannot use --base "${values.base}": name a branch or commit that shares history with HEAD`);
  }
  const checks = await checksIn(root, places, current);
  const findings = session && readSession(places.center, session.id).openFindings?.map(({ message }) => message);
  const evidence = evidenceOf({ home: places.home, changes, checks, session, findings: findings ?? [] });
  if (switches.has("json")) printJson(evidence);
  else print(evidenceMarkdown(evidence));
}

function chooseSession(center: string, root: string, named: string | undefined): EvidenceSession | undefined {
  const id = named ?? enclosingSessionId();
  if (id && statIfExists(sessionPath(center, id))) return { id, chosen: named ? "named" : "current" };
  if (named !== undefined) throw new UsageError(`unknown session "${named}": leave out --session for the latest one`);
  const latest = id ? undefined : latestSession(center, root);
  return latest ? { id: latest, chosen: "latest" } : undefined;
}

/** By the last turn that was verified: opening a session or sweeping an old one also writes its file. */
function latestSession(center: string, root: string): string | undefined {
  return listFolder(center).flatMap(({ name }) => sessionIdOf(name) ?? []).flatMap((id) => {
    const { project, verifier } = readSession(center, id);
    const written = statIfExists(sessionPath(center, id))?.mtime?.getTime() ?? 0;
    return project === root ? [{ id, written, verified: verifier?.cursor?.main?.time ?? 0 }] : [];
  }).sort((first, second) => second.verified - first.verified || second.written - first.written)[0]?.id;
}

async function checksIn(root: string, places: Places, session: Session): Promise<CheckStanding[]> {
  const layers = await layersForChecks(places, root);
  problemsOf(layers).forEach((problem) => warn(problem));
  const options = reviewOptionsOf({ places, layers, session });
  const id = enclosingSessionId();
  const ledger = id && root === session.project && options.level !== "off"
    ? await ledgerOfRunningTurn(places, id, session.verifier, options)
    : undefined;
  return (await projectStanding({ ...places, project: root }, options.checks, ledger)).checks;
}
