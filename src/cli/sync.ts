import { describeSync, sync } from "../gravity/sync.ts";
import { observe } from "../store/observer.ts";
import type { CommandLine } from "./command.ts";
import { print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";

export async function run({ switches }: CommandLine): Promise<void> {
  const observer = observe();
  const rows = await sync(commandPlaces(), observer);
  observer.problems.forEach((problem) => warn(problem));
  if (switches.has("json")) printJson(rows);
  else print(describeSync(rows));
}
