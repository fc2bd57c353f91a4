import { parseArgs } from "node:util";
import { messageOf } from "../store/errors.ts";
import { VERSION } from "../version.ts";
import { type Command, type CommandLine, oneOf, UsageError } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { commandHelp, overview, usageLine } from "./help.ts";
import { print, warn } from "./output.ts";

/** Runs a command line and returns its exit code: 0 success, 1 failure or findings, 2 wrong usage. */
export async function dispatch([name = "--help", ...args]: string[]): Promise<number> {
  if (name === "help" && args[0]) return dispatch([args[0], "--help"]);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  try {
    if (["--help", "-h", "help"].includes(name)) print(overview());
    else if (["--version", "-V", "-v", "version"].includes(name)) {
      print(`kasidit ${VERSION} (Deno ${Deno.version.deno})`);
    } else if (!command) throw new UsageError(`unknown command "${name}"`);
    else {
      const call = parseCall(command, args);
      if (call.switches.has("help") || !command.load) print(commandHelp(name, command));
      else return await (await command.load()).run(call) ?? 0;
    }
    return 0;
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    const isUsage = error instanceof UsageError;
    const hint = command ? usageLine(name, command) : "Run `kasidit --help` for the commands.";
    warn(isUsage ? `${error.message}\n${hint}` : messageOf(error));
    return isUsage ? 2 : 1;
  }
}

function parseCall({ flags = {}, arity: [least, most] = [0, 0], usage }: Command, args: string[]): CommandLine {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  // Not strict: Deno 1.41 cannot build the errors of strict mode.
  const { values, positionals } = parseArgs({ args, options, strict: false, allowPositionals: true });
  if (values.help || values.h) return { words: [], switches: new Set(["help"]), values: {} };
  const call: CommandLine = { words: positionals, switches: new Set(), values: {} };
  for (const [name, value] of Object.entries(values)) {
    const spelt = `"${name.length > 1 ? "--" : "-"}${name}"`;
    const expected = flags[name]?.value;
    if (!Object.hasOwn(flags, name)) throw new UsageError(`unknown option ${spelt}`);
    if (!expected && value !== true) throw new UsageError(`${spelt} takes no value`);
    if (!expected) call.switches.add(name);
    else if (typeof value !== "string" || /^(--|$)/.test(value)) throw new UsageError(`${spelt} needs a value`);
    else call.values[name] = typeof expected === "string" ? value : oneOf(value, expected, name);
  }
  if (call.words.length < least) throw new UsageError(`missing ${usage}`);
  if (call.words.length > most) throw new UsageError(`unexpected argument "${call.words[most]}"`);
  return call;
}
