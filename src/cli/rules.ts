import { DEFAULT_HOST, HOST_NAMES, spellCommands } from "../host/hosts.ts";
import { enclosingHost } from "../host/places.ts";
import { tierName, TIERS } from "../host/tiers.ts";
import { ruleText } from "../mode/rules.ts";
import { RULE_TOPICS } from "../mode/topics.ts";
import { type CommandLine, oneOf } from "./command.ts";
import { print, printJson } from "./output.ts";

export function run({ words, switches }: CommandLine): void {
  const name = oneOf(words[0], Object.keys(RULE_TOPICS), "level or topic");
  const ownerOfTier = HOST_NAMES.find((host) => TIERS.some((tier) => tierName(tier, host) === name));
  const host = ownerOfTier ?? enclosingHost() ?? DEFAULT_HOST;
  const text = spellCommands((RULE_TOPICS[name] ?? []).map((rule) => ruleText(rule, host)).join("\n\n"), host);
  if (switches.has("json")) printJson({ name, text });
  else if (text) print(text);
}
