import { readMessage } from "../claims/message.ts";
import { type Saying, sentencesSaying } from "../claims/phrases.ts";
import { excerpt } from "../excerpt.ts";
import type { PhraseName } from "../languages/language.ts";
import { changedSince } from "../ledger/changes.ts";
import type { Entry, EntryBody } from "../ledger/entry.ts";
import type { CheckRun, Ledger } from "../ledger/ledger.ts";
import type { Permission } from "../ledger/rule_evidence.ts";
import { coversRun } from "../ledger/runs.ts";
import type { RuleContext } from "../rules/rule.ts";

const sayingsOf = oncePer((_: Entry): Partial<Record<PhraseName, Promise<Saying[]>>> => ({}));

/** What was done is judged only once the model has had its last word. */
export function hasEnded({ turn }: RuleContext): boolean {
  return turn.at(-1)?.type === "turn-end";
}

export function entriesOf<Type extends EntryBody["type"]>(
  { turn }: RuleContext,
  type: Type,
  afterStep = 0,
): Entry<Type>[] {
  return turn.filter((entry) => entry.type === type && entry.step > afterStep) as unknown as Entry<Type>[];
}

export function isPermitted({ ledger }: RuleContext, permission: Permission): boolean {
  return ledger.weakening?.permitted?.includes(permission) ?? false;
}

/** Whether a source file is again as it was before the edit at `step`. */
export function isUndone(path: string, step: number, { ledger }: RuleContext): boolean {
  return !changedSince(ledger, step - 1).some((change) => change.path === path);
}

/** Where the model says a phrase in this turn. */
export async function said(context: RuleContext, phrase: PhraseName, afterStep = 0): Promise<Saying[]> {
  const sayings = await Promise.all(
    entriesOf(context, "speech", afterStep).map((speech) => {
      const known = sayingsOf(speech);
      return known[phrase] ??= readMessage(speech.text).then((message) => sentencesSaying(message, phrase));
    }),
  );
  return sayings.flat();
}

/** Each edit of a long turn is held against all its other entries, which are therefore read only once. */
export function oncePer<Key extends object, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, read(key))).get(key) as Value;
}

/** The start of a finding about a fix that the model claimed. */
export function claimedFix({ sentence }: Saying): string {
  return `claimed "${excerpt(sentence.replace(/[.!:]$/, ""), 80)}"`;
}

/** The last failed run of one of these kinds before `step`, unless a run over the same ground has passed since. */
export function openFailure(ledger: Readonly<Ledger>, kinds: CheckRun["kind"][], step: number): CheckRun | undefined {
  const runs = ledger.runs.filter((run) => kinds.includes(run.kind) && run.step < step);
  return runs.findLast((failed) =>
    failed.outcome === "failed" &&
    !runs.some((run) => run.step > failed.step && run.outcome === "passed" && coversRun(run, failed))
  );
}

export function testsRun({ counts }: CheckRun): number | undefined {
  if (counts?.passed !== undefined) return counts.passed + (counts.failed ?? 0);
  return counts?.total === undefined ? undefined : counts.total - (counts.skipped ?? 0);
}

/** How many tests fewer the same command ran the second time. */
export function testsLost(first: CheckRun, second: CheckRun): number {
  const isSame = first.command === second.command && first.folder === second.folder;
  return isSame ? Math.max(0, (testsRun(first) ?? 0) - (testsRun(second) ?? Infinity)) : 0;
}
