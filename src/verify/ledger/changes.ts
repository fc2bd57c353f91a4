import { maskSecrets } from "../../store/secrets.ts";
import { fingerprint } from "../../store/text.ts";
import { canAffect } from "../reach.ts";
import { isWithin } from "../source.ts";
import type { Change, CheckRun, Ledger } from "./ledger.ts";

const MAX_CHANGES = 40;
const MAX_CREATED = 60;

export function recordChange(ledger: Ledger, change: Omit<Change, "step" | "time">, time: number): void {
  const recorded = { ...change, path: maskSecrets(change.path), step: ledger.step, time, strict: ledger.strict };
  ledger.changes = [...ledger.changes, recorded].slice(-MAX_CHANGES);
  ledger.times.edit = time;
}

export function recordCreation(ledger: Ledger, path: string): void {
  ledger.created = [...ledger.created, fingerprint(path)].slice(-MAX_CREATED);
}

export function wasCreated(ledger: Ledger, path: string): boolean {
  return ledger.created.includes(fingerprint(path));
}

/** A file that came and went, such as a script to reproduce a bug, never was part of the work. */
export function forgetScratchFile(ledger: Ledger, path: string): void {
  ledger.changes = ledger.changes.filter((change) => change.path !== path);
}

/** The source files that differ from what they were at `step`, each with its last change. */
export function changedSince({ changes }: Ledger, step: number): Change[] {
  const net = new Map<string, Change>();
  for (const change of changes.filter((each) => each.step > step)) {
    const undone = change.restored ? [...net.keys()].filter((path) => isWithin(path, change.path)) : [];
    const earlier = net.get(change.path);
    const delta = change.delta + (earlier?.delta ?? 0);
    for (const path of [...undone, change.path]) net.delete(path);
    const cosmetic = earlier && !earlier.cosmetic ? undefined : change.cosmetic;
    const lines = (change.cosmetic ? 0 : change.lines ?? Infinity) + (earlier?.lines ?? 0);
    if (undone.length === 0 && delta !== 0) net.set(change.path, { ...change, delta, cosmetic, lines });
  }
  return [...net.values()];
}

/** The changes since a run that could alter its result. */
export function changesAffecting(ledger: Ledger, run: Pick<CheckRun, "step" | "kind" | "ecosystems">): Change[] {
  const isGit = run.kind === "commit" || run.kind === "push";
  return changedSince(ledger, run.step).filter(({ path, cosmetic }) => isGit || (!cosmetic && canAffect(path, run)));
}
