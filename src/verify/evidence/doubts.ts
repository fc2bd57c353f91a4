import type { Ledger } from "../ledger.ts";
import { anyOf } from "../patterns.ts";
import type { CheckKind } from "../commands/effect.ts";

export const CODE_CHECKS: CheckKind[] = ["test", "build", "lint", "types"];
export const ALL_CHECKS: CheckKind[] = [...CODE_CHECKS, "commit", "push"];

const RESULTS = new RegExp(
  anyOf`
    \b\d{1,6} (?:tests? )?(?:passed|passing)\b, ^[#ℹ] pass \d, ^Ran \d{1,6} tests?, \bBUILD SUCCESS, \btest result: ok,
    "conclusion": ?"success", \bchecks? (?:have )?passed`,
  "im",
);
const RESULT_FILE = /\.(?:log|out|output|tap)$|(?:junit|results?|report|output)[\w.-]{0,30}\.(?:xml|json|txt)$/i;
const CHECKING_TOOL =
  /test|build|lint|check|diagnos|run|exec|\bci\b|job|pipeline|workflow|status|output|monitor|repl|lsp/i;
const GIT_TOOL = /commit|push|pull_request|merge|update_file/i;

/** Something happened that could have been these checks, with a result that cannot be read. */
export function noteDoubt(ledger: Ledger, kinds: (CheckKind | "trial")[]): void {
  for (const kind of kinds) ledger.doubts[kind] = ledger.step;
}

/** Whether text that came from elsewhere, such as a pasted log, holds the results of a run. */
export function relaysResults(text: string): boolean {
  return RESULTS.test(text);
}

export function isResultFile(path: string): boolean {
  return RESULT_FILE.test(path);
}

/** What a tool that the verifier does not know could have done. A result whose call was lost has no name. */
export function foreignKinds(name: string): (CheckKind | "trial")[] {
  if (name === "") return [...ALL_CHECKS, "trial"];
  return [
    ...(CHECKING_TOOL.test(name) ? CODE_CHECKS : []),
    ...(GIT_TOOL.test(name) ? ["commit", "push"] as const : []),
    "trial",
  ];
}
