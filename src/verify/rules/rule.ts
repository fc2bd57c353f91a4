import type { Level } from "../../mode/levels.ts";
import type { Entry } from "../ledger/entry.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { ReviewOptions } from "../options.ts";
import type { Project } from "../project.ts";

/** What a rule may look at. It changes none of it. */
export interface RuleContext {
  ledger: Readonly<Ledger>;
  options: ReviewOptions;
  project: Project;
  /** The latest entries since the user's last prompt or the last stop, oldest first, without the `output` ones. */
  turn: readonly Entry[];
}

/** Something said or done that a rule will judge, as plain data. */
export interface Claim {
  /** The model's words, or the command. */
  evidence: string;
}

export type Judgement =
  /** `key` tells findings of one type apart: each is reported once per prompt. */
  | { reason: string; key: string }
  /** Why it is no finding, in a few words for `audit --explain`. */
  | { cleared: string };

export interface Rule<Each extends Claim = Claim> {
  /** What a finding of this type means, in a few words. */
  meaning: string;
  /** The lowest level at which it applies. */
  level: Level;
  /** It is too often wrong on real work, and applies only under `audit --all`. */
  doubtful?: true;
  /** A finding means that a check's pass cannot be taken for the mission's. */
  disputesPass?: true;
  /** The fault is in the words alone, so a later passing run settles the dispute. Otherwise it takes new work. */
  settledByRun?: true;
  /** The claims in an entry that has the rule's cue. */
  collect(entry: Entry, context: RuleContext): Each[] | Promise<Each[]>;
  /**
   * Asked when the claim is collected and, unless that cleared it, again at the end of the turn: a claim stands if it
   * was true when made or has become true since. Undefined leaves it to the other rules that share the claim.
   */
  judge(claim: Each, context: RuleContext): Judgement | undefined | Promise<Judgement | undefined>;
}
