/** How Deno words a failed system call. The path of a rename or copy is its destination. */
const SYSTEM_ERROR = /^(.+? \(os error \d+\))[:,] (\w+) '(?:.*' -> ')?(.*)'$/;
const IMPOSSIBLE_PATH = /^File name too long|\bnul byte/i;
const ACTIONS: Record<string, string> = {
  mkdir: "create",
  readdir: "read",
  readfile: "read",
  stat: "read",
  lstat: "read",
  realpath: "read",
  writefile: "write",
  rename: "write",
  copy: "write",
};

/** An error's message. That of a system call is put as Kasidit's are: the action, the path, the cause. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const [, cause, call = "", path] = SYSTEM_ERROR.exec(message) ?? [];
  return cause ? `cannot ${ACTIONS[call] ?? call} "${path}": ${cause}` : message;
}

/** The same failure, told of `path` and not of the draft or folder on which it came to light. */
export function writeError(path: string, cause: unknown): Error {
  const message = (cause as Error).message;
  return new Error(`cannot write "${path}": ${/^.+? \(os error \d+\)/.exec(message)?.[0] ?? message}`, { cause });
}

/** The result of `action`, or undefined where the path it names does not exist or could not. */
export function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOTDIR") return undefined;
    if (IMPOSSIBLE_PATH.test((error as Error).message)) return undefined;
    throw error;
  }
}

/** The result of `action`, or undefined where this user may not do it. */
export function unlessDenied<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Deno.errors.PermissionDenied) return undefined;
    throw error;
  }
}

/** Whether a write failed because a sandbox, or the disk itself, allows none there. */
export function isReadOnly(error: unknown): boolean {
  return /\(os error (?:1|30)\)/.test(messageOf(error));
}
