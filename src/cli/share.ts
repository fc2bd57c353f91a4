import { shareCommand } from "../share/share.ts";
import type { CommandLine } from "./command.ts";
import { printAnswer } from "./memory.ts";
import { commandPlaces } from "./places.ts";

export function run({ words, switches }: CommandLine): Promise<void> {
  const request = { words, all: switches.has("all"), command: "kasidit share" };
  return printAnswer(shareCommand(commandPlaces(), request), switches.has("json"));
}
