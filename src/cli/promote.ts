import { ITEM_TYPES } from "../gravity/item.ts";
import { type Direction, DIRECTIONS, transfer } from "../gravity/transfer.ts";
import { shortPath } from "../host/places.ts";
import { type CommandLine, oneOf } from "./command.ts";
import { paint, print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";

const DONE = { promote: "promoted", pull: "pulled" };

export function run(call: CommandLine): Promise<number> {
  return runTransfer("promote", call);
}

export async function runTransfer(
  direction: Direction,
  { words: [type, ...name], switches }: CommandLine,
): Promise<number> {
  const places = commandPlaces();
  const outcome = await transfer(
    places,
    direction,
    oneOf(type, ITEM_TYPES, "type"),
    name.join(" "),
    switches.has("force"),
  );
  const { from, to } = DIRECTIONS[direction];
  const item = `${outcome.builtIn ? "built-in " : ""}${outcome.type} "${outcome.name}"`;
  const path = shortPath(outcome.path, places);
  if (switches.has("json")) printJson(outcome);
  else if (outcome.diff) print(outcome.diff.split("\n").map(paintChange).join("\n"));
  else if (outcome.result === "copied") print(`${DONE[direction]} ${item} → ${path}`);
  else if (outcome.result === "unchanged") print(`${item} is up-to-date in ${path}`);
  if (outcome.result !== "refused") return 0;
  if (outcome.diff !== undefined) {
    const cause = outcome.state === "conflict" ? "each copy has changes of its own" : `the ${to}'s copy is newer`;
    warn(
      `cannot ${direction} ${item}: ${outcome.state}, ${cause}. Nothing changed; --force overwrites the ${to}'s copy in ${path}.`,
    );
  }
  if (outcome.secretLine) {
    warn(
      `cannot ${direction} ${item}: line ${outcome.secretLine} of the ${from}'s copy seems to hold a secret. ` +
        "Nothing changed; take it out, or --force copies the file as it is.",
    );
  }
  return 1;
}

function paintChange(line: string): string {
  return line.startsWith("+") ? paint("green", line) : line.startsWith("-") ? paint("red", line) : line;
}
