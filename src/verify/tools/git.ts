import { NO_CHECK, type Tool } from "./tool.ts";

export const gitCommit: Tool = {
  commands: ["git commit", "git cherry-pick", "git revert"],
  spoken: [],
  kinds: ["commit"],
  silent: true,
  ignoresOperands: true,
  reports: [{
    kind: "commit",
    passed: /^\[[^\]\n]+ [0-9a-f]{7,40}\] /m,
    suspect: /^(?:nothing (?:added )?to commit|no changes added to commit|fatal: )/m,
  }],
};

export const gitPush: Tool = {
  commands: ["git push"],
  spoken: [],
  kinds: ["push"],
  silent: true,
  ignoresOperands: true,
  given: (args) => args.includes("-n") ? NO_CHECK : undefined,
  reports: [{
    kind: "push",
    failed:
      /^! \[(?:remote )?rejected\]|^error: failed to push|^hint: See the 'Note about fast-forwards'|^and the repository exists\.|^fatal: (?:No configured push|The current branch \S+ has no upstream)/m,
    passed:
      /^(?:\+ )?[0-9a-f]{7,}\.{2,3}[0-9a-f]{7,} +\S+ +-> |^\* \[new \w+\] |^Everything up-to-date|^branch .* set up to track/m,
    suspect: /^fatal: /m,
  }],
};
