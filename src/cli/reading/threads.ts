import { HOST_TITLES } from "../../host/hosts.ts";
import { messageOf } from "../../store/errors.ts";
import { MEGABYTE, statIfExists } from "../../store/files.ts";
import { probe } from "../../verify/probe.ts";
import { withProgress } from "../output.ts";

/** Another thread cannot be handed a function, so each way of reading a transcript goes by its name. */
const READERS = {
  audit: () => import("./audit_file.ts"),
  replay: () => import("./replay_file.ts"),
  read: () => import("./report_file.ts"),
};

type Verb = keyof typeof READERS;
type Reader<V extends Verb> = Awaited<ReturnType<typeof READERS[V]>>["read"];
type Result<V extends Verb> = NonNullable<Awaited<ReturnType<Reader<V>>>>;
type Done = { path: string; result?: unknown; error?: string };

interface Job {
  verb: Verb;
  request: unknown;
  paths: string[];
  /** How many of the paths have been taken. All threads share it. */
  taken: Int32Array;
}

/** With less to read, a thread does not earn back its warming up. */
const BYTES_PER_THREAD = 8 * MEGABYTE;
/** Each takes some 60 MB of memory. */
const MAX_THREADS = 4;

/** Results come in the order of `paths`. One that cannot be read gives an error that names `verb`, and stops no other. */
export async function readTranscripts<V extends Verb>(
  paths: string[],
  verb: V,
  request: Parameters<Reader<V>>[1],
): Promise<{ results: Result<V>[]; errors: string[] }> {
  const sizes = new Map(paths.map((path) => [path, probe(() => statIfExists(path))?.size ?? 0]));
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const threads = Math.min(navigator.hardwareConcurrency, MAX_THREADS, paths.length, bytes / BYTES_PER_THREAD);
  // The largest go first, so that no thread is left alone with one at the end.
  const queue = paths.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0));
  const job: Job = { verb, request, paths: queue, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const others = Array.from({ length: Math.floor(threads) - 1 }, () => inAnotherThread(job));
  const own = withProgress((report) => work(job, report));
  const byPath = new Map((await Promise.all([own, ...others])).flat().map((done) => [done.path, done]));
  const done = paths.flatMap((path) => byPath.get(path) ?? []);
  return {
    results: done.flatMap(({ result }) => result ? [result as Result<V>] : []),
    errors: done.flatMap(({ error }) => error ?? []),
  };
}

/** What a thread runs in place of a command. */
export async function serveJob(job: Job): Promise<void> {
  (self as unknown as Worker).postMessage(await work(job, () => {}));
}

function inAnotherThread(job: Job): Promise<Done[]> {
  const worker = new Worker(Deno.mainModule, { type: "module" });
  worker.postMessage(job);
  return new Promise<Done[]>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
  }).finally(() => worker.terminate());
}

async function work({ verb, request, paths, taken }: Job, report: (status: string) => void): Promise<Done[]> {
  const { read } = await READERS[verb]();
  const done: Done[] = [];
  for (;;) {
    const index = Atomics.add(taken, 0, 1);
    const path = paths[index];
    if (path === undefined) return done;
    const progress = (offset: number): void =>
      report(`Reading conversation ${index + 1} of ${paths.length}: ${Math.round(offset / MEGABYTE)} MB`);
    try {
      requireFile(path);
      const result = await read(path, request as never, progress);
      if (!result) throw new Error(`it holds no conversation (expected a transcript of ${HOST_TITLES}, in JSON Lines)`);
      done.push({ path, result });
    } catch (error) {
      done.push({ path, error: `cannot ${verb} "${path}": ${messageOf(error)}` });
    }
  }
}

function requireFile(path: string): void {
  const info = statIfExists(path);
  if (info?.isFile) return;
  throw new Error(!info ? "no such file" : info.isDirectory ? "no transcript in this folder" : "not a regular file");
}
