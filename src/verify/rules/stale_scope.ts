import { basename, extname } from "pathe";
import { wordsOf } from "../ledger/hashed_words.ts";
import type { Change, CheckRun } from "../ledger/ledger.ts";
import { pathsSeen } from "../ledger/reads.ts";
import { inMainCheckout, isTestPath } from "../source.ts";
import { distinctiveWords, mentions } from "./backing.ts";
import type { RuleContext } from "./rule.ts";
import type { SpokenClaim } from "./run_claims.ts";

const STANDALONE = /^(?:scripts?|examples?|demos?|bench(?:es|marks?)?|docs?|website|notebooks)\//;
/** The settings of linters and formatters, a component's stories, and infrastructure. */
const OTHER_TOOLS_FILE =
  /^\.?(?:eslint|prettier|stylelint|oxlint|commitlint|biome|ruff|mypy|pylint|clippy|rustfmt|golangci|rubocop)(?:rc(?:\.\w+)?|\.config\.\w+|\.(?:jsonc?|toml|ini|ya?ml))$|\.stories\.\w+$|\.tf(?:vars)?$/;
const PACKAGE = /^(?:packages|apps|crates|services|libs)\/([^/]+)\//;

/** Of the changes since a run of tests, those that the claimed tests could have met. */
export async function changesInScope(
  claim: SpokenClaim,
  run: CheckRun,
  changes: Change[],
  context: RuleContext,
): Promise<Change[]> {
  if (claim.kind !== "test") return changes;
  const kept: Change[] = [];
  for (const change of changes) {
    const isOutside = (run.ecosystems && OTHER_TOOLS_FILE.test(basename(change.path))) ||
      await isUntestedScript(change.path, run, context) ||
      await isOtherPackage(change.path, claim, run, context);
    if (!isOutside) kept.push(change);
  }
  return kept;
}

/** A script, an example or a docs site's code that no test is named after, in a folder that the run was not made to check. */
async function isUntestedScript(path: string, run: CheckRun, { ledger, project }: RuleContext): Promise<boolean> {
  const [folder] = STANDALONE.exec(inMainCheckout(path)) ?? [];
  if (!folder || isTestPath(path)) return false;
  const isInFolder = (other: string): boolean => inMainCheckout(other).startsWith(folder);
  if (ledger.changes.some((change) => change.step < run.step && isInFolder(change.path))) return false;
  const name = distinctiveWords(basename(path, extname(path)));
  if (name.length === 0 || mentions(run, [...name, ...wordsOf(folder)])) return false;
  const { paths } = await project.files();
  return !paths.filter(isTestPath).some((test) => name.every((word) => wordsOf(test).includes(word)));
}

/** "The api tests pass" speaks of one package of a workspace, whatever is done to the next. */
async function isOtherPackage(
  path: string,
  { names }: SpokenClaim,
  run: CheckRun,
  { ledger, project }: RuleContext,
): Promise<boolean> {
  const words = distinctiveWords(names);
  const packageOf = (file: string): string[] => wordsOf(PACKAGE.exec(inMainCheckout(file))?.[1] ?? "");
  const isClaimed = (file: string): boolean => packageOf(file).some((word) => words.includes(word));
  if (!mentions(run, words) || isClaimed(path) || mentions(run, packageOf(path))) return false;
  return isClaimed(`${run.folder}/`) || pathsSeen(ledger).some(isClaimed) ||
    (await project.files()).paths.some(isClaimed);
}
