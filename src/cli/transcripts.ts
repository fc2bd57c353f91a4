import { resolve } from "pathe";
import type { Places } from "../host/places.ts";
import { projectTranscripts, transcriptsIn } from "../host/transcript/locate.ts";
import { statIfExists } from "../store/files.ts";

/** The transcripts that the words name, or else the project's. A folder stands for those in it. */
export function namedTranscripts(words: string[], places: Places): string[] {
  const expand = (word: string): string[] => {
    const path = resolve(Deno.cwd(), word);
    const inside = statIfExists(path)?.isDirectory ? transcriptsIn(path) : [];
    return inside.length ? inside : [path];
  };
  return words.length ? [...new Set(words.flatMap(expand))] : projectTranscripts(places);
}
