import { observe } from "../store/observer.ts";
import { describeHits, search } from "../gravity/search.ts";
import { type CommandLine, UsageError } from "./command.ts";
import { paint, print, printJson, warn, withProgress } from "./output.ts";
import { commandPlaces } from "./places.ts";

export async function run({ words, values: { limit = "10" }, switches }: CommandLine): Promise<void> {
  const query = words.join(" ").trim();
  if (!query) throw new UsageError("missing QUERY");
  if (!/^[1-9]\d*$/.test(limit)) throw new UsageError(`"--limit" needs a whole number from 1 up, not "${limit}"`);
  const places = commandPlaces();
  const hits = await withProgress((report) => {
    const observer = observe(report);
    const found = search(places, query, Number(limit), observer);
    observer.problems.forEach((problem) => warn(problem));
    return found;
  });
  if (switches.has("json")) return printJson(hits);
  print(describeHits(places, query, hits, (place) => paint("bold", place)));
}
