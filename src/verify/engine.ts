import type { TranscriptEvent } from "../host/transcript/events.ts";
import { atLeast } from "../mode/levels.ts";
import { pieceMasker } from "./excerpt.ts";
import type { Violation } from "./finding.ts";
import { recordBansSpokenOf } from "./ledger/ban_evidence.ts";
import type { Entry } from "./ledger/entry.ts";
import type { Ledger } from "./ledger/ledger.ts";
import { record, recordLevel } from "./ledger/record.ts";
import { recordProposal } from "./ledger/weakening_evidence.ts";
import type { ReviewOptions } from "./options.ts";
import { openProject } from "./project.ts";
import { type FindingType, RULES } from "./rules/index.ts";
import type { Claim, Judgement, Rule, RuleContext } from "./rules/rule.ts";

/** Sees all that the engine does, for `audit --explain`. */
export interface EngineObserver {
  entry?(entry: Entry): void | Promise<void>;
  judged?(type: FindingType, claim: Claim, judgement: Judgement, time: number): void;
}

/** Reviews a conversation, for a stop and for `audit` alike. */
export interface Engine {
  take(event: TranscriptEvent): Promise<void>;
  /** Judges what is still open, and starts afresh. */
  endTurn(): Promise<Violation[]>;
  /** Starts afresh without judging. */
  skipTurn(): void;
}

/** A claim that did not hold when it was made. */
interface OpenClaim {
  type: FindingType;
  rule: Rule;
  claim: Claim;
  time: number;
  /** The whole text in which it was made. */
  source?: string;
}

const MAX_OPEN_CLAIMS = 800;
const MAX_TURN_ENTRIES = 300;

export function startEngine(ledger: Ledger, options: ReviewOptions, observer: EngineObserver = {}): Engine {
  const turn: Entry[] = [];
  const context: RuleContext = { ledger, options, project: openProject(options), turn };
  const types = Object.keys(RULES) as FindingType[];
  let open: OpenClaim[] = [];
  let lastWords: string | undefined;
  recordLevel(ledger, options.level);

  async function take(event: TranscriptEvent): Promise<void> {
    if (event.type === "text" && !event.agent && event.text.trim()) lastWords = event.text;
    if (event.type === "prompt" && !event.agent && event.from !== "host") await readLastWords();
    await record(ledger, event, context.project, collect);
  }

  async function readLastWords(): Promise<void> {
    if (lastWords) await recordProposal(ledger, lastWords);
    if (lastWords) await recordBansSpokenOf(ledger, lastWords, context.project);
    lastWords = undefined;
  }

  async function collect(entry: Entry): Promise<void> {
    await observer.entry?.(entry);
    if (entry.type !== "output" && turn.push(withoutFileText(entry)) > MAX_TURN_ENTRIES) turn.splice(1, 1);
    if (entry.time < options.since || open.length > MAX_OPEN_CLAIMS) return;
    const claims: OpenClaim[] = [];
    for (const type of types) {
      if (!RULES[type].cue(entry, ledger, options)) continue;
      const rule = await RULES[type].load();
      if (!atLeast(options.level, rule.level) || (rule.doubtful && !options.allRules)) continue;
      for (const claim of await rule.collect(entry, context)) {
        claims.push({ type, rule, claim, time: entry.time, source: wordsIn(entry) });
      }
    }
    if (claims.length > 0) open.push(...await judge(claims));
  }

  /** The claims that no rule clears, each with what its rule has against it. */
  async function judge(claims: OpenClaim[]): Promise<(OpenClaim & { judgement?: Judgement })[]> {
    const cleared = new Set<Claim>();
    const judged = [];
    for (const each of claims) {
      const judgement = cleared.has(each.claim) ? undefined : await each.rule.judge(each.claim, context);
      if (judgement && "cleared" in judgement) {
        cleared.add(each.claim);
        observer.judged?.(each.type, maskedClaim(each), judgement, each.time);
      }
      judged.push({ ...each, judgement });
    }
    return judged.filter(({ claim }) => !cleared.has(claim));
  }

  /** A claim about an edit, or one made at the turn's end, may quote any words of the turn. */
  function maskerFor({ source }: OpenClaim): (piece: string) => string {
    return pieceMasker(source === undefined ? turn.flatMap((entry) => wordsIn(entry) ?? []) : [source]);
  }

  function maskedClaim(each: OpenClaim): Claim {
    return { ...each.claim, evidence: maskerFor(each)(each.claim.evidence) };
  }

  function skipTurn(): void {
    open = [];
    turn.length = 0;
  }

  async function endTurn(): Promise<Violation[]> {
    await readLastWords();
    const last = turn.at(-1);
    if (last) await collect({ type: "turn-end", step: ledger.step, time: last.time });
    const violations = new Map<string, Violation>();
    for (const each of await judge(open)) {
      if (!each.judgement || "cleared" in each.judgement) continue;
      const { type, rule, time } = each;
      const claim = maskedClaim(each);
      const judgement = { ...each.judgement, reason: maskerFor(each)(each.judgement.reason) };
      observer.judged?.(type, claim, judgement, time);
      const dispute = rule.disputesPass && (rule.settledByRun ? "words" : "work");
      violations.set(`${type} ${judgement.key}`, { type, ...judgement, evidence: claim.evidence, time, dispute });
    }
    skipTurn();
    return [...violations.values()];
  }

  return { take, endTurn, skipTurn };
}

function wordsIn(entry: Entry): string | undefined {
  return entry.type === "speech" || entry.type === "publication" ? entry.text : undefined;
}

/** A turn may edit a large file hundreds of times, and each edit carries all of it twice. */
function withoutFileText(entry: Entry): Entry {
  if (entry.type !== "edit" || !entry.edit?.before) return entry;
  return { ...entry, edit: { ...entry.edit, before: undefined, after: undefined } };
}
