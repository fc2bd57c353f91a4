import { changedSince } from "../verify/ledger/changes.ts";
import type { Change, Ledger } from "../verify/ledger/ledger.ts";
import { inMainCheckout } from "../verify/source.ts";

/** The files that a mission edited, or that a commit holds. */
export interface EditedFiles {
  paths: string[];
  /** When the first of them was edited. A failure older than this is not the work's. */
  began: number;
  /** A commit asks more of a narrow run than work in hand does. */
  inCommit?: true;
}

/** What the conversation has changed in this checkout since a time, other than comments. */
export function workSince(ledger: Ledger, time: number): EditedFiles {
  const first = ledger.changes.find((change) => change.time >= time);
  const changes = first ? changedSince(ledger, first.step - 1).filter(({ cosmetic }) => !cosmetic) : [];
  return {
    paths: changes.map(({ path }) => path).filter((path) => inMainCheckout(path) === path),
    began: first?.time ?? Infinity,
  };
}

/** The work in a commit of these files, and whether any of it was done at `full` or `ultra`. */
export function workInCommit(ledger: Ledger, files: string[]): EditedFiles & { strict: boolean } {
  const isIn = ({ path }: Change): boolean => files.includes(path);
  const own = ledger.changes.filter((change) => change.step > (ledger.committed ?? 0) && isIn(change));
  const cosmetic = changedSince(ledger, ledger.committed ?? 0).filter((change) => change.cosmetic);
  return {
    paths: files.filter((file) => !cosmetic.some(({ path }) => path === file)),
    began: own[0]?.time ?? 0,
    inCommit: true,
    strict: own.some(({ strict }) => strict),
  };
}

/** Whether the user said to skip the checks, in this turn or since the work began. */
export function checksWaived({ times, turnTime }: Ledger, { began }: EditedFiles, missionStart = Infinity): boolean {
  return (times.checksWaived ?? -1) >= Math.min(turnTime, began || Infinity, missionStart);
}
