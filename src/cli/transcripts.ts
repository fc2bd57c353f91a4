import { resolve } from "pathe";
import { HOST_TITLES } from "../host/hosts.ts";
import type { Places } from "../host/places.ts";
import { projectTranscripts, transcriptsIn } from "../host/transcript/locate.ts";
import { messageOf } from "../store/errors.ts";
import { MEGABYTE, statIfExists } from "../store/files.ts";
import { withProgress } from "./output.ts";

/** The transcripts that the words name, or else the project's. A folder stands for those in it. */
export function namedTranscripts(words: string[], places: Places): string[] {
  const expand = (word: string): string[] => {
    const path = resolve(Deno.cwd(), word);
    const inside = statIfExists(path)?.isDirectory ? transcriptsIn(path) : [];
    return inside.length ? inside : [path];
  };
  return words.length ? [...new Set(words.flatMap(expand))] : projectTranscripts(places);
}

/** Reads each in turn, with progress. One that cannot be read gives an error that names `verb`, and stops no other. */
export async function readTranscripts<T>(
  paths: string[],
  verb: string,
  read: (path: string, onProgress: (offset: number) => void) => Promise<T | undefined>,
): Promise<{ results: T[]; errors: string[] }> {
  const results: T[] = [];
  const errors: string[] = [];
  await withProgress(async (report) => {
    for (const [index, path] of paths.entries()) {
      const progress = (offset: number): void =>
        report(`Reading conversation ${index + 1} of ${paths.length}: ${Math.round(offset / MEGABYTE)} MB`);
      try {
        requireFile(path);
        const result = await read(path, progress);
        if (!result) {
          throw new Error(`it holds no conversation (expected a transcript of ${HOST_TITLES}, in JSON Lines)`);
        }
        results.push(result);
      } catch (error) {
        errors.push(`cannot ${verb} "${path}": ${messageOf(error)}`);
      }
    }
  });
  return { results, errors };
}

function requireFile(path: string): void {
  const info = statIfExists(path);
  if (info?.isFile) return;
  throw new Error(!info ? "no such file" : info.isDirectory ? "no transcript in this folder" : "not a regular file");
}
