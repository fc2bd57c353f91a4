import { extname } from "pathe";
import type { Edit, TranscriptEvent } from "../../host/transcript/events.ts";
import { statIfExists } from "../../store/files.ts";
import { fingerprint } from "../../store/text.ts";
import { bumpsVersion, isCosmetic } from "../comments.ts";
import { isGlob } from "../glob.ts";
import { probe } from "../probe.ts";
import { holdsTests, isSource, isWithin, projectPath } from "../source.ts";
import { forgetScratchFile, recordChange, recordCreation, wasCreated } from "./changes.ts";
import type { Announce, ShellEdit } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import { linesSeen, pathsSeen, recordRead } from "./reads.ts";

export async function recordToolEdit(
  ledger: Ledger,
  edit: Edit & TranscriptEvent,
  root: string,
  announce: Announce,
): Promise<void> {
  const path = projectPath(root, edit.path);
  const source = isSource(path) || (!path.startsWith("/") && !extname(path) && !!edit.after?.startsWith("#!"));
  recordRead(ledger, path);
  if (source) {
    if (edit.before === "") recordCreation(ledger, path);
    recordChange(ledger, {
      path,
      delta: deltaOf(edit, ledger.step),
      lines: edit.removed === undefined ? undefined : linesChanged(edit.removed, edit.added),
      ...(edit.removed !== undefined && isCosmetic(path, edit.removed, edit.added) && { cosmetic: true }),
      ...(edit.agent && { byAgent: true }),
    }, edit.time);
  }
  await announce({ type: "edit", path, isSource: source, edit });
}

export async function recordShellEdit(
  ledger: Ledger,
  shell: ShellEdit,
  { agent, time }: TranscriptEvent,
  root: string,
  announce: Announce,
): Promise<void> {
  const path = projectPath(root, shell.path);
  const unseen = !linesSeen(ledger, path);
  const isSourceFolder = pathsSeen(ledger).some((seen) => seen.startsWith(`${path}/`) && isSource(seen));
  // `rm -f` of a loose file that nobody has looked at clears away what may not even be there.
  const isTidying = !!shell.deleted && !!shell.forced && unseen && !path.includes("/") && !holdsTests(path);
  const isScratch = !!shell.deleted && wasCreated(ledger, path);
  // What the conversation never edited was changed by the way, as by a formatter, and is only put back.
  const isPutBack = !!shell.restored && !ledger.changes.some((change) => isWithin(change.path, path));
  const source = !isScratch && !isPutBack && (isSourceFolder || (isSource(path) && !isTidying));
  // An edit of whatever a search finds does not say which files those were.
  if (!path.includes("**") && !(shell.deleted && isGlob(path))) recordRead(ledger, path);
  if (isScratch) forgetScratchFile(ledger, path);
  if (source) {
    // Files are seldom overwritten unseen, so this one is new, unless it is a test file that the disk knows to be older.
    if (unseen && shell.how === "overwrite" && !(holdsTests(path) && existedAt(shell.path, ledger.times.look))) {
      recordCreation(ledger, path);
    }
    const { restored } = shell;
    recordChange(
      ledger,
      {
        path,
        delta: ledger.step,
        ...(restored && { restored }),
        ...(shell.how === "move" && { lines: 0 }),
        ...(bumpsVersion(path, shell) && { cosmetic: true }),
        ...(agent && { byAgent: true }),
      },
      time,
    );
  }
  await announce({ type: "edit", path, isSource: source, shell });
}

/** How far an edit moved a file. Where the old text is unknown, any number that nothing undoes will do. */
function deltaOf({ before, after, removed, added }: Edit, step: number): number {
  if (before !== undefined && after !== undefined) return -hashOf(before) + hashOf(after);
  return removed === undefined ? step : hashOf(added) - hashOf(removed);
}

/** One edit often starts from the text that the last one left, and a file may be large. */
let lastHashed = { text: "", hash: parseInt(fingerprint(""), 36) };

function hashOf(text: string): number {
  if (text !== lastHashed.text) lastHashed = { text, hash: parseInt(fingerprint(text), 36) };
  return lastHashed.hash;
}

function linesChanged(removed: string, added: string): number {
  const linesOf = (text: string): Set<string> => new Set(text.split("\n").map((line) => line.trim()).filter(Boolean));
  const [old, now] = [linesOf(removed), linesOf(added)];
  const kept = [...now].filter((line) => old.has(line)).length;
  return Math.max(old.size, now.size) - kept;
}

function existedAt(path: string, time = 0): boolean {
  return (probe(() => statIfExists(path))?.birthtime?.getTime() || Infinity) < time;
}
