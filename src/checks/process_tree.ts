import { unlessMissing } from "../store/errors.ts";

/** A process and all that descend from it, as far as `ps` can tell. It finds those that left their process group. */
export async function processTree(pid: number): Promise<number[]> {
  const args = ["-A", "-o", "pid=", "-o", "ppid="];
  const ps = unlessMissing(() => new Deno.Command("ps", { args, stdout: "piped", stderr: "piped" }).spawn());
  const listing = new TextDecoder().decode((await ps?.output())?.stdout);
  const rows = listing.trim().split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const tree = new Set([pid]);
  for (const parent of tree) for (const [child, ppid] of rows) if (child && ppid === parent) tree.add(child);
  return [...tree];
}

/** A negative id is a process group. */
export function signalAll(ids: number[], signal: Deno.Signal): void {
  for (const id of ids) {
    try {
      Deno.kill(id, signal);
    } catch {
      // It has ended already, or has become another user's.
    }
  }
}
