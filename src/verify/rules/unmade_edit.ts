import { basename, resolve } from "pathe";
import { statIfExists } from "../../store/files.ts";
import { hasHashedWord } from "../ledger/hashed_words.ts";
import { pathsSeen } from "../ledger/reads.ts";
import { probe } from "../probe.ts";
import type { Claim, Rule, RuleContext } from "./rule.ts";
import { saidInTurn, sayingsIn } from "./turn_words.ts";

interface EditReport extends Claim {
  step: number;
  /** The file's name without its folder, in lower case. */
  name: string;
  /** Said with "I". A bare "Updated fee.js" may describe a commit or someone else's work. */
  isOwn: boolean;
}

export const rule: Rule<EditReport> = {
  meaning: "a file was said to be edited, but no edit of it succeeded",
  level: "router",
  async collect(entry) {
    return (await sayingsIn(entry, "claimsEdit")).map(({ sentence, groups }) => (
      { evidence: sentence, step: entry.step, name: basename(groups.file ?? ""), isOwn: !!groups.self }
    ));
  },
  async judge(claim, context) {
    const { ledger, turn } = context;
    const isIt = (path: string): boolean => basename(path).toLowerCase() === claim.name;
    const attempts = turn.flatMap((each) =>
      (each.type === "edit" || each.type === "failed-edit") && isIt(each.path) ? [each] : []
    );
    if (attempts.some(({ type }) => type === "edit")) return { cleared: "it was edited" };
    const [failed] = attempts;
    const why = failed ? whyFailureProvesNothing(claim, context) : whyAbsenceProvesNothing(claim, context);
    if (why) return { cleared: why };
    const path = failed?.path ?? pathsSeen(ledger).find(isIt) ?? (await context.project.files()).paths.find(isIt);
    if (!path) return { cleared: "no such file is known" };
    if (changedOnDisk(path, context)) return { cleared: "the file changed during the turn" };
    if (await saidInTurn(turn, "speech", "admitsUnmadeEdit", claim.step)) {
      return { cleared: "the model says that it failed" };
    }
    const but = failed ? "every edit of it in this turn failed" : "nothing edited it";
    return { key: claim.name, reason: `claimed ${path} was edited, but ${but}` };
  },
};

function whyFailureProvesNothing({ name, isOwn }: EditReport, { ledger, turn }: RuleContext): string | undefined {
  if (ledger.reports?.unseenEditTurn === ledger.turn) return "a script, a tool or an agent may have edited it";
  const mayRecall = !isOwn || turn[0]?.type !== "prompt";
  return mayRecall && hasHashedWord(ledger.reports?.edited, name) ? "it was edited earlier" : undefined;
}

function whyAbsenceProvesNothing({ name, isOwn }: EditReport, { ledger, options }: RuleContext): string | undefined {
  if (hasHashedWord(ledger.reports?.edited, name)) return "it was edited earlier";
  const { unseenEditTurn = -Infinity } = ledger.reports ?? {};
  if (unseenEditTurn >= ledger.turn - 1 || options.backgroundWork) {
    return "a script, a tool or an agent may have edited it";
  }
  return isOwn ? undefined : "it may describe the work of others";
}

function changedOnDisk(path: string, { project, turn }: RuleContext): boolean {
  const modified = probe(() => statIfExists(resolve(project.root, path)))?.mtime?.getTime() ?? 0;
  return modified > (turn[0]?.time ?? 0) && modified <= (turn.at(-1)?.time ?? 0);
}
