/** A program that runs a project's git hooks. */
export interface HookManager {
  /** The calls that run its hooks without git. */
  commands: string[];
  /** Global. A row for each job, with its name or command in the group that tells how it ended. */
  row?: RegExp;
  /** A hook failed. */
  refused: RegExp;
  /** A variable, as it is set to switch hooks off. */
  switchedOff?: RegExp;
}

const husky: HookManager = {
  commands: [],
  refused: /^husky [->] .* (?:failed|exited)/m,
  switchedOff: /^(?:HUSKY=0|HUSKY_SKIP_HOOKS=(?:1|true))$/,
};

const lintStaged: HookManager = {
  commands: ["lint-staged"],
  row: /^\[(?:COMPLETED|SUCCESS)\] (?<passed>[a-z][^—\n]*)$|^\[FAILED\] (?<failed>[a-z][^—[\n]*)(?:\[\w+\])?$/gm,
  refused: /^\[FAILED\] [a-z]/m,
};

const lefthook: HookManager = {
  commands: ["lefthook run"],
  row:
    /^(?:✔️|✓) +(?<passed>\S+) +(?:\([\d.]+ seconds\)|· [\d.]+m?s)$|^(?:🥊|✗(?=.* · [\d.]+m?s$)) +(?<failed>[a-z][\w:-]*)(?: +\([\d.]+ seconds\)| +· [\d.]+m?s)?$/gmu,
  refused: /^🥊 +[\w:-]+(?: \([\d.]+ seconds\))?$|^✗ [1-9]\d* failed · /m,
  switchedOff: /^(?:LEFTHOOK=(?:0|false)|LEFTHOOK_EXCLUDE=.+)$/,
};

const preCommit: HookManager = {
  commands: ["pre-commit run", "prek run"],
  row:
    /^(?<passed>.*[^.\n])\.{3,}Passed$|^(?<failed>.*[^.\n])\.{3,}Failed$|^(?<skipped>.*[^.\n])\.{3,}(?:\(no files to check\))?Skipped$/gm,
  refused: /\.\.\.Failed$/m,
  switchedOff: /^SKIP=.+$/,
};

export const HOOK_MANAGERS = [husky, lintStaged, lefthook, preCommit];
