import { messageOf } from "../../store/errors.ts";

export const REPAIR = "repair the file or its permissions, or move it away";

export interface Diagnosis {
  check: string;
  /** A fault keeps Kasidit from working as set up; a warning does not. */
  status: "ok" | "warning" | "fault";
  message: string;
  cure?: string;
  /** The host that it concerns, if only one. */
  host?: string;
}

export function ok(check: string, message: string): Diagnosis {
  return { check, status: "ok", message };
}

export function warning(check: string, message: string, cure: string): Diagnosis {
  return { check, status: "warning", message, cure };
}

export function fault(check: string, message: string, cure: string): Diagnosis {
  return { check, status: "fault", message, cure };
}

/** A check that cannot read its files has found a fault, and must not hide the other checks. */
export async function guarded(check: string, run: () => Diagnosis[] | Promise<Diagnosis[]>): Promise<Diagnosis[]> {
  try {
    return await run();
  } catch (error) {
    return [fault(check, messageOf(error), REPAIR)];
  }
}
