import { readItem } from "../gravity/find.ts";
import { ITEM_TYPES } from "../gravity/item.ts";
import { shortPath } from "../host/places.ts";
import { maskSecrets } from "../store/secrets.ts";
import { type CommandLine, oneOf } from "./command.ts";
import { print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";

export function run({ words: [type, ...name], switches }: CommandLine): void {
  const places = commandPlaces();
  const found = readItem(places, oneOf(type, ITEM_TYPES, "type"), name.join(" "));
  const item = { ...found, text: maskSecrets(found.text) };
  if (switches.has("json")) return printJson(item);
  warn(`${item.type} "${item.name}" (${item.path ? `${item.source}, ${shortPath(item.path, places)}` : item.source})`);
  print(item.text.trimEnd());
}
