import { extname } from "pathe";
import type { Run, TranscriptEvent } from "../../host/transcript/events.ts";
import { statIfExists } from "../../store/files.ts";
import { isGlob } from "../glob.ts";
import type { Ledger } from "../ledger.ts";
import { probe } from "../probe.ts";
import type { Effect } from "../commands/effect.ts";
import { holdsTests, isSource, projectPath } from "../source.ts";
import { forgetScratchFile, noteChange, noteCreation, wasCreated } from "./changes.ts";
import { noteShellTestEdit } from "./losses.ts";
import { linesSeen, noteSighting } from "./sightings.ts";

const RESTORES =
  /\bgit (?:checkout|restore|reset)\b|\b(?:cp|mv) (?:-\w+ )?(?:\/tmp\/|\S{1,200}\.(?:bak|orig|backup)\b)/;

/** Enters one of a command's `effects`, an edit, in the ledger. */
export function noteShellEdit(
  ledger: Ledger,
  edit: Effect & { type: "edit" },
  effects: Effect[],
  { command, agent, time }: Run & TranscriptEvent,
  project: string,
): void {
  const path = projectPath(project, edit.path);
  const unseen = !linesSeen(ledger, path);
  // An edit of whatever a search finds does not say which files those were.
  if (!path.includes("**") && !(edit.deleted && isGlob(path))) noteSighting(ledger, path);
  if (!isSource(path)) return;
  if (edit.deleted && wasCreated(ledger, path)) return forgetScratchFile(ledger, path);
  // `rm -f` of a loose file that nobody has looked at clears away what may not even be there.
  if (edit.deleted && unseen && /\brm -f /.test(command) && !path.includes("/") && !holdsTests(path)) return;
  // Files are seldom overwritten unseen, so this one is new, unless it is a test file that the disk knows to be older.
  const isWritten = !edit.deleted && !/\b(?:sed|perl) |>>/.test(command) && command.includes(">");
  if (unseen && isWritten && !(holdsTests(path) && existedAt(edit.path, ledger.times.look))) noteCreation(ledger, path);
  const restored = RESTORES.test(command);
  const isLost = !!edit.deleted && !isDestination(effects[effects.indexOf(edit) + 1], path, project);
  if (restored) delete ledger.losses?.[path];
  else noteShellTestEdit(ledger, path, command, isLost);
  noteChange(
    ledger,
    { path, delta: ledger.step, ...(restored && { restored }), ...(agent && { byAgent: true }) },
    time,
  );
}

function existedAt(path: string, time = 0): boolean {
  return (probe(() => statIfExists(path))?.birthtime?.getTime() || Infinity) < time;
}

/** A test file that moved is still there, unless it went where no runner looks, as in `mv a.test.js a.test.js.off`. */
function isDestination(next: Effect | undefined, from: string, project: string): boolean {
  return next?.type === "edit" && !next.deleted && extname(next.path) === extname(from) &&
    isSource(projectPath(project, next.path));
}
