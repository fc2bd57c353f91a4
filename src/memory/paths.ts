import type { Places } from "../host/places.ts";
import { statIfExists } from "../store/files.ts";
import { mainCheckout } from "../store/project.ts";

export const FILES = {
  missions: "route-memory.jsonl",
  facts: "memory.jsonl",
  patterns: "patterns.jsonl",
  rules: "rules.jsonl",
  plainRules: "rules.md",
  findings: "findings.jsonl",
  projects: "projects.jsonl",
} as const;

export function centerFile(center: string, name: keyof typeof FILES): string {
  return `${center}/${FILES[name]}`;
}

/** The folders whose `.kasidit/` serves this project: the main checkout, which outlives a worktree, then the worktree. */
export function checkoutsOf(places: Places): string[] {
  const main = mainCheckout(places.project);
  return main !== places.project && statIfExists(main) ? [main, places.project] : [places.project];
}
