import { type Command, type CommandLine, oneOf } from "./command.ts";
import { print } from "./output.ts";
import { bashScript } from "./shells/bash.ts";
import { fishScript } from "./shells/fish.ts";
import { offersOf } from "./shells/offers.ts";
import { zshScript } from "./shells/zsh.ts";

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

export function printCompletions({ words: [shell] }: CommandLine, commands: Record<string, Command>): void {
  print(SCRIPTS[oneOf(shell, ["bash", "zsh", "fish"], "shell")](offersOf(commands)));
}
