import { observe } from "../store/observer.ts";
import { sync } from "../gravity/sync.ts";
import { clip } from "../store/text.ts";
import type { Call } from "./command.ts";
import { columns, print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";

const NAME_WIDTH = 48;

export async function run({ switches }: Call): Promise<void> {
  const observer = observe();
  const rows = await sync(commandPlaces(), observer);
  observer.problems.forEach((problem) => warn(problem));
  if (switches.has("json")) return printJson(rows);
  if (rows.length === 0) return print("Neither the project nor the center holds an item yet.");
  print(
    columns(
      rows.map((
        { state, type, name, command = "" },
      ) => [state, type, clip(name.replace(/\s+/g, " "), NAME_WIDTH), command]),
    ),
  );
  if (rows.some((row) => row.state === "conflict")) {
    print(
      "\nIn a conflict the command shows the diff and changes nothing. Keep one side with pull --force or promote --force.",
    );
  }
}
