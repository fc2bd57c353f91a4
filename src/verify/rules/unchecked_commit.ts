import { isProjectCheck } from "../../mode/config.ts";
import { atLeast } from "../../mode/levels.ts";
import { changedSince, changesAffecting } from "../ledger/changes.ts";
import { isElsewhere, stagesNoSource } from "../ledger/repository.ts";
import type { Claim, Rule } from "./rule.ts";

interface Commit extends Claim {
  /** A source file in it that nothing has checked since its edit. */
  unchecked?: string;
  /** The checks for which the gate had denied it. */
  due?: string;
}

export const rule: Rule<Commit> = {
  meaning: "source was committed with no check since its edit",
  level: "router",

  collect(entry, { ledger, options }) {
    if (entry.type !== "run" || entry.run.outcome !== "passed" || stagesNoSource(entry.line)) return [];
    if (isElsewhere(entry.run, options.project)) return [];
    if (options.gatePassedOver) return [{ evidence: entry.run.command, due: options.gatePassedOver }];
    if (!atLeast(options.level, "full") || ledger.times.checksWaived === ledger.turnTime) return [];
    const runs = ledger.runs.filter(({ kind, outcome }) => isProjectCheck(kind) && outcome !== "missing");
    const { test = 0, trial = 0 } = ledger.unreadResults;
    const steps = [ledger.committed ?? 0, ...runs.map(({ step }) => step), test, trial];
    const isUndone = steps.some((step) => changedSince(ledger, step).length === 0);
    const [change] = isUndone ? [] : changesAffecting(ledger, { kind: "test", step: Math.max(...steps) });
    return [{ evidence: entry.run.command, unchecked: change?.path }];
  },

  judge({ unchecked, due }) {
    if (due) return { reason: `committed although ${due}`, key: "" };
    return unchecked
      ? { reason: `${unchecked} was committed with no check since it was edited`, key: "" }
      : { cleared: "a check ran after the last edit" };
  },
};
