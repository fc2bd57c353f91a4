import { CHECK_KINDS } from "../../mode/config.ts";
import type { Sign } from "../shell/flow.ts";
import type { Output } from "../shell/output.ts";
import { outputFile, type Step } from "../shell/step.ts";
import { viewOf } from "../shell/view.ts";
import { entry, hasOption, operands } from "../shell/words.ts";
import type { CheckEffect, CheckKind, RunOutcome } from "./effect.ts";

/** The last line of the plain output, or the last field of the JSON. A runner's own text never starts a line. */
const SUMMARY = /^(?: {2}"summary": "|"|\d+:)?\[kasidit-check\] ([a-z, -]+)"?$/;
const OWN_LINE = /^(test|lint|types|build): `.*` (passed|failed) in \d/;
const RAN_NOTHING = /^kasidit: (?:found no checks|unknown (?:kind|option))/;
/** A pass that went stale during the run proves nothing of the code as it is. */
const OUTCOMES: Record<string, RunOutcome> = {
  "passed": "passed",
  "failed": "failed",
  "stale": "unknown",
  "timed-out": "timeout",
  "interrupted": "timeout",
};

export interface KasiditRun {
  effects: CheckEffect[];
  sign: Sign;
}

/** The steps that run `kasidit check`. It states each kind's result, so nothing else in the output is weighed. */
export function kasiditRuns(steps: Step[], output: Output): Map<Step, KasiditRun> {
  const runs = steps
    .filter(({ name, args }) => name === "kasidit" && args[0] === "check" && !hasOption(args, "", "--list --help -h"))
    .map((step) => ({ step, ...viewOf(step, steps, output) }));
  return new Map(runs.map(({ step, lines }) => {
    const sharing = runs.filter((other) => other.lines === lines);
    const summaries = lines.flatMap((line) => SUMMARY.exec(line)?.[1] ?? []);
    // Where some are missing, the rest are in order only if nothing could have dropped one.
    const isPlaced = summaries.length === sharing.length ||
      sharing.every(({ step }) => step.pipedTo.length === 0 && !step.captured && !outputFile(step));
    const summary = isPlaced ? summaries[sharing.findIndex((other) => other.step === step)] : undefined;
    if (summary) return [step, summarised(step, summary)];
    // `head` keeps the first kinds' own lines, and drops the summary.
    const shown = sharing.length === 1 ? lines.flatMap((line) => OWN_LINE.exec(line)?.slice(1).join(" ") ?? []) : [];
    if (shown.length > 0) {
      return [step, { effects: [...hidden(step).effects, ...summarised(step, shown.join(", ")).effects], sign: {} }];
    }
    const ranNothing = sharing.length === 1 && lines.some((line) => RAN_NOTHING.test(line));
    return [step, ranNothing ? { effects: [], sign: { exit: "failed" } } : hidden(step)];
  }));
}

function summarised(step: Step, summary: string): KasiditRun {
  const results = summary.split(", ").map((part) => part.split(" "));
  const effects = results.flatMap(([name, word = ""]) => {
    const [kind, outcome] = [CHECK_KINDS.find((kind) => kind === name), entry(OUTCOMES, word)];
    return kind && outcome ? [effectOf(step, [kind], outcome)] : [];
  });
  const isOk = results.every(([, word]) => word === "passed" || word === "stale");
  return { effects, sign: { exit: isOk ? "ok" : "failed", loud: true } };
}

function hidden(step: Step): KasiditRun {
  const named = operands(step.args.slice(1), "--timeout").map((word) => word.toLowerCase());
  const kinds = CHECK_KINDS.filter((kind) => named.includes(kind));
  return { effects: [effectOf(step, kinds.length > 0 ? kinds : [...CHECK_KINDS], "unknown")], sign: {} };
}

/** It checks the whole project from any folder, and under any spelling it is the same command. */
function effectOf({ args }: Step, kinds: CheckKind[], outcome: RunOutcome): CheckEffect {
  return { type: "check", kinds, outcome, command: ["kasidit", ...args].join(" "), filters: [] };
}
