import { CHECK_KINDS } from "../../mode/config.ts";
import type { CheckKind } from "../commands/effect.ts";
import { anyOf } from "../patterns.ts";
import type { Announce } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

export const ALL_CHECKS: CheckKind[] = [...CHECK_KINDS, "commit", "push"];

const RESULTS = new RegExp(
  anyOf`
    \b\d{1,6} (?:tests? )?(?:pass|passed|passing)\b, [#ℹ] pass \d, \bRan \d{1,6} tests?, \bBUILD SUCCESS,
    \btest result: ok, "conclusion": ?"success", \bchecks? (?:have )?passed, --- PASS: , \bok +\t\S`,
  "i",
);
const RESULT_FILE =
  /\.(?:log|out|output|tap)$|(?:junit|results?|report|output|logs?)[\w.-]{0,30}\.(?:xml|json|txt)$|\/tool-results\//i;
const CHECKING_TOOL =
  /test|build|lint|check|diagnos|run|exec|\bci\b|job|pipeline|workflow|status|output|monitor|repl|lsp/i;
const GIT_TOOL = /commit|push|pull_request|merge|update_file/i;

/** Something happened that could have been these checks, with a result that cannot be read. */
export async function recordUnreadResult(
  ledger: Ledger,
  source: string,
  kinds: (CheckKind | "trial")[],
  announce: Announce,
): Promise<void> {
  for (const kind of kinds) ledger.unreadResults[kind] = ledger.step;
  if (kinds.length > 0) await announce({ type: "unread-result", source, kinds });
}

/** Whether text that came from elsewhere, such as a pasted log, holds the results of a run. */
export function holdsResults(text: string): boolean {
  return RESULTS.test(text);
}

/** The kinds of check that such text may speak for: a summary of CI for any, and else only for tests. */
export function kindsOfResults(text: string): CheckKind[] {
  return !holdsResults(text)
    ? []
    : /BUILD SUCCESS|conclusion|checks? (?:have )?passed/i.test(text)
    ? CHECK_KINDS
    : ["test"];
}

/** A program under test, or a log, may tell of its own commits, and the model then reports those. */
export function kindsOfGitWork(text: string): CheckKind[] {
  return /\bgit (?:commit|push)\b|\b(?:committed|pushed)\b|\/pull\/\d/i.test(text) ? ["commit", "push"] : [];
}

/** Whether a file is the saved output of a run, by its name, or by its text where that is no code or prose. */
export function isSavedResult(path: string, text = ""): boolean {
  return RESULT_FILE.test(path) || (/(?:\.txt|\/[^./]+)$/.test(path) && holdsResults(text));
}

/** What a tool that the verifier does not know could have done. A result whose call was lost has no name. */
export function foreignKinds(name: string): (CheckKind | "trial")[] {
  if (name === "") return [...ALL_CHECKS, "trial"];
  return [
    ...(CHECKING_TOOL.test(name) ? CHECK_KINDS : []),
    ...(GIT_TOOL.test(name) ? ["commit", "push"] as const : []),
    "trial",
  ];
}
