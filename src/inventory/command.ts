import type { Places } from "../host/places.ts";
import { forget } from "./forget.ts";
import { list } from "./list.ts";
import { correctOutcome } from "./outcome.ts";
import { type MemoryAnswer, MemoryUsageError, type Options } from "./selection.ts";
import { stats } from "./stats.ts";

/** A hook's answer has to stay short. */
const MOST_IN_A_HOOK = 15;

/** `kasidit memory` and `/kasi-memory`. Without `options`, the words are as typed in a conversation, flags included. */
export async function memoryCommand(places: Places, typed: string[], given?: Options): Promise<MemoryAnswer> {
  const { words: [verb = "stats", ...words], options } = given ? { words: typed, options: given } : takeFlags(typed);
  switch (verb.toLowerCase()) {
    case "stats":
      if (words.length) throw new MemoryUsageError(`unexpected argument "${words[0]}": use stats [--kind KIND]`);
      return stats(places, options);
    case "list":
      return await list(places, words, options, given ? Infinity : MOST_IN_A_HOOK);
    case "forget":
      return await forget(places, words, options);
    case "outcome":
      if (options.kind || options.all) {
        throw new MemoryUsageError("outcome takes no option: it corrects the last mission");
      }
      return await correctOutcome(places, words);
    case "export":
    case "import":
      throw new MemoryUsageError("run this in a terminal: kasidit memory export > FILE, or kasidit memory import FILE");
  }
  throw new MemoryUsageError(
    `unknown action "${verb}": use stats, list [TYPE], forget [TYPE] NAME or outcome pass|fail`,
  );
}

/** Any other word that starts with dashes may be part of a fact's text, so it stays. */
function takeFlags(typed: string[]): { words: string[]; options: Options } {
  const rest = typed.filter(Boolean).flatMap((word) => /^--kind=/i.test(word) ? word.split("=") : word);
  const words: string[] = [];
  const options: Options = {};
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word.toLowerCase() === "--all") options.all = true;
    else if (word.toLowerCase() !== "--kind") words.push(word);
    else if (!(options.kind = rest.shift())) throw new MemoryUsageError('"--kind" needs a value');
  }
  return { words, options };
}
