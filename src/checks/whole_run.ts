import { isAbsolute, relative, resolve } from "pathe";
import { openProject } from "../tasks/project.ts";
import type { CheckRun, Ledger } from "../verify/ledger/ledger.ts";
import { isCurrent } from "../verify/ledger/standing.ts";
import { parseLine } from "../verify/shell/parse.ts";
import type { Step } from "../verify/shell/step.ts";
import { inMainCheckout } from "../verify/source.ts";
import type { ProjectCheck } from "./finding/folder.ts";

/** A run in CI, another project or an agent's worktree says nothing of this tree. */
export function ranHere({ remote, folder = "." }: CheckRun): boolean {
  return !remote && !isAbsolute(folder) && inMainCheckout(`${folder}/a`) === `${folder}/a`;
}

/** A package manager looks upwards, so from a folder with no manifest it runs the root's script. */
export function withScriptsAtRoot(ledger: Ledger, root: string): Ledger {
  const project = openProject(root);
  const reachesRoot = ({ command, folder }: CheckRun): boolean =>
    folder !== undefined && /^(?:npm|pnpm|yarn|bun run) /.test(command) &&
    project.upwards(resolve(root, folder)).find((each) => project.first(each, ["package.json"])) === project.root;
  const runs = ledger.runs.map((run) => ranHere(run) && reachesRoot(run) ? { ...run, folder: undefined } : run);
  return { ...ledger, runs };
}

/**
 * Tells whether one of `runs` stands for the whole check: it is not narrowed, or is the check's own command in the check's
 * own folder. Of a check that joins several, one may fail alone, but a pass needs a current pass of each of the others.
 */
export function wholeRunTest(ledger: Ledger, check: ProjectCheck, runs: CheckRun[]): (run: CheckRun) => boolean {
  const steps = parseLine(check.command, "/").steps.filter(({ name }) => name !== "cd");
  const parts = check.source.includes(", ") ? steps : steps.slice(-1);
  const latest = parts.map((part) => runs.findLast((run) => isRunOf(part, run)));
  return (run) => {
    const readsAll = (check.ecosystems ?? []).every((each) => run.ecosystems?.includes(each) ?? true);
    if (!run.filters && !run.folder && readsAll) return true;
    const passedBefore = (other?: CheckRun): boolean =>
      other?.outcome === "passed" && other.step <= run.step && isCurrent(ledger, other);
    return parts.some((part) => isRunOf(part, run)) &&
      (run.outcome === "failed" || parts.every((part, at) => isRunOf(part, run) || passedBefore(latest[at])));
  };
}

function isRunOf({ written, args, place }: Step, { command, folder = "" }: CheckRun): boolean {
  // As in `make -C api test`, the command itself may name the folder.
  const isThere = relative("/", place.cwd) === folder || (folder !== "" && args.some((word) => word.includes(folder)));
  return isThere && ` ${written.join(" ")}`.endsWith(` ${command}`);
}
