import type { CommandLine } from "./command.ts";
import { runTransfer } from "./promote.ts";

export function run(call: CommandLine): Promise<number> {
  return runTransfer("pull", call);
}
