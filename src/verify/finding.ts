import { excerpt } from "./excerpt.ts";
import type { FindingType } from "./rules/index.ts";

export interface Finding {
  type: FindingType;
  /** One line that starts with `[kasidit-verify] `. */
  message: string;
  /** The model's words or the command that the finding is about. */
  evidence?: string;
  time: number;
  dispute?: Dispute;
}

/** What is wrong with a pass: the words said of it, or the work that brought it about. */
export type Dispute = "words" | "work";

/** What a rule holds against one claim. It is reported unless one with its `key` was since the user's last prompt. */
export interface Violation {
  type: FindingType;
  key: string;
  reason: string;
  evidence: string;
  time: number;
  dispute?: Dispute;
}

const MAX_LISTED = 5;

/** The downgrades share one line; every other violation has its own. */
export function toFindings(violations: Violation[]): Finding[] {
  const downgrades = violations.filter(({ type }) => type === "downgraded");
  const others = violations.filter(({ type }) => type !== "downgraded")
    .map((violation) => finding(violation, `${violation.type.replaceAll("-", " ")}: ${violation.reason}`));
  const [first] = downgrades;
  if (!first) return others;
  const listed = downgrades.slice(0, MAX_LISTED);
  const reasons = [...new Set(listed.map(({ reason }) => reason))];
  if (downgrades.length > MAX_LISTED) reasons.push(`and ${downgrades.length - MAX_LISTED} more`);
  const summary = `downgraded ${downgrades.length} [high] → [medium]: ${reasons.join("; ")}`;
  return [finding({ ...first, evidence: listed.map(({ evidence }) => evidence).join(" · ") }, summary), ...others];
}

function finding({ type, evidence, time, dispute }: Violation, text: string): Finding {
  const message = `[kasidit-verify] ${excerpt(text, 600)}`;
  return { type, message, ...(evidence && { evidence: excerpt(evidence, 300) }), time, dispute };
}
