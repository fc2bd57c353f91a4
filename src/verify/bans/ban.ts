import { globFault } from "./globs.ts";

export const ACTIONS = ["edit", "commit", "run"] as const;
const MAX_TARGET = 200;

export type Action = typeof ACTIONS[number];

/** Something that a rule forbids, in a form that code can check. */
export interface Ban {
  action: Action;
  /** A path glob, or the start of a command. */
  target: string;
  /** The saved rule's words. A ban from a prompt has none. */
  rule?: string;
  /** The user did not save it on this machine. */
  fromRepository?: true;
  /** When it was made. */
  time: number;
}

/** Why a ban cannot be checked. */
export function faultOf({ action, target }: Pick<Ban, "action" | "target">): string | undefined {
  if (target.length > MAX_TARGET) return `it is longer than the limit of ${MAX_TARGET} characters`;
  if (target.startsWith("!")) return 'a rule can only forbid, so it takes no "!"';
  if (action !== "run") return globFault(target);
  return /[;&|<>`\n]|\$\(/.test(target) ? "it is more than the start of one command" : undefined;
}
