import { HOST_TITLES } from "../host/hosts.ts";
import { columns } from "../store/text.ts";
import type { Command, Flag } from "./command.ts";
import { COMMANDS } from "./commands.ts";

export function overview(): string {
  return [
    `Kasidit gives ${HOST_TITLES} as much discipline as each task needs, and checks its claims.`,
    "usage: kasidit COMMAND [OPTIONS]",
    columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]), "  "),
    "Run `kasidit COMMAND --help` for its options, `kasidit --version` for the version.",
  ].join("\n\n");
}

export function usageLine(name: string, { usage, flags }: Command): string {
  return ["usage: kasidit", name, usage, flags && "[OPTIONS]"].filter(Boolean).join(" ");
}

export function commandHelp(name: string, command: Command): string {
  const flags = Object.entries(command.flags ?? {}).map(([flag, about]) => [spell(flag, about), about.summary]);
  const options = columns([...flags, ["--help", "show this help"]], "  ");
  return [usageLine(name, command), command.summary, options].join("\n\n");
}

function spell(name: string, { value }: Flag): string {
  return value ? `--${name} ${[value].flat().join("|")}` : `--${name}`;
}
