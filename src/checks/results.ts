import { basename, dirname, join } from "pathe";
import { CHECK_KINDS, type ProjectCheckKind } from "../mode/config.ts";
import { logFault } from "../store/error_log.ts";
import { isReadOnly } from "../store/errors.ts";
import { makePrivateFolder, MEGABYTE, readText, replaceFile, statIfExists } from "../store/files.ts";
import { isObject, type JsonObject, parseObject } from "../store/json.ts";
import { withLock } from "../store/lock.ts";
import { realPath } from "../store/project.ts";
import { maskSecrets } from "../store/secrets.ts";
import { fingerprint } from "../store/text.ts";

export interface CheckResult {
  outcome: "passed" | "failed";
  /** Masked when it is stored. */
  command: string;
  /** When it ended, or was reused. */
  time: number;
  /** `TreeFingerprint.of(check)` at its start. */
  fingerprint: string;
  by: "kasidit" | "model";
  /** Such as "2 of 40 tests: a, b". Masked when it is stored. */
  details?: string;
  /** For a failure: when the same tests or errors were first seen to fail. */
  failingSince?: number;
  /** What a pass must match to be reused: the whole tree, and the command before masking. */
  reuseKey?: string;
}

export type CheckResults = Partial<Record<ProjectCheckKind, CheckResult>>;

/** A project's results or one of its logs, by the file's ending. A git worktree has its own. */
export function checksPath(center: string, root: string, ending: string): string {
  const real = realPath(root);
  const name = basename(real).replace(/[^\w-]/g, "_").slice(0, 40);
  return join(center, "checks", `${name}-${fingerprint(real)}.${ending}`);
}

export function readStored(path: string): JsonObject | undefined {
  return parseObject((statIfExists(path)?.size ?? 0) > MEGABYTE ? "" : readText(path, MEGABYTE) ?? "");
}

/** False on a full disk, or inside a sandbox that keeps the center read-only, where checks must work all the same. */
export function writeStored(path: string, text: string): boolean {
  try {
    makePrivateFolder(dirname(path));
    replaceFile(path, text, { mode: 0o600, disposable: true });
    return true;
  } catch (error) {
    return unstored(dirname(dirname(path)), error);
  }
}

function unstored(center: string, error: unknown): false {
  if (!isReadOnly(error)) logFault(center, "storing the checks", error);
  return false;
}

/** A damaged result is one that is not there: running the check again restores it. */
export function readResults(center: string, root: string): CheckResults {
  const stored = readStored(checksPath(center, root, "json"));
  if (stored?.root !== realPath(root)) return {};
  return Object.fromEntries(CHECK_KINDS.flatMap((kind) => isResult(stored[kind]) ? [[kind, stored[kind]]] : []));
}

/** An older result never replaces a newer one. False as for `writeStored`. */
export function saveResults(center: string, root: string, results: CheckResults): Promise<boolean> {
  return withLock(center, "checks", () => {
    const kept = readResults(center, root);
    for (const kind of CHECK_KINDS) {
      const result = results[kind];
      if (!result || isNewer(kept[kind], result)) continue;
      const { command, details } = result;
      const masked = { ...result, command: maskSecrets(command), details: details && maskSecrets(details) };
      kept[kind] = { ...masked, failingSince: failingSince(kept[kind], masked) };
    }
    return writeStored(
      checksPath(center, root, "json"),
      `${JSON.stringify({ root: realPath(root), ...kept })}
`,
    );
  }).catch((error) => unstored(center, error));
}

/** Tests that were added since change the total, and edits move an error's line, but the failure is the same. */
function failingSince(kept: CheckResult | undefined, result: CheckResult): number | undefined {
  const failureOf = ({ details = "" }: CheckResult): string => details.replace(/ of \d+|:\d+/g, "");
  if (kept?.outcome !== "failed" || result.outcome !== "failed") return undefined;
  return failureOf(kept) === failureOf(result) ? kept.failingSince ?? kept.time : undefined;
}

/** A result from the future, left by a clock that was wrong, must not hold out every later one. */
function isNewer(kept: CheckResult | undefined, result: CheckResult): boolean {
  return kept !== undefined && kept.time > result.time && kept.time <= Date.now();
}

function isResult(value: unknown): value is CheckResult {
  if (!isObject(value)) return false;
  const { outcome, by, time, command, fingerprint, details = "", reuseKey = "", failingSince = 0 } = value;
  return (outcome === "passed" || outcome === "failed") && (by === "kasidit" || by === "model") &&
    typeof failingSince === "number" && typeof time === "number" && !Number.isNaN(new Date(time).getTime()) &&
    [command, fingerprint, details, reuseKey].every((text) => typeof text === "string");
}
