import { parseLine } from "../shell/parse.ts";
import type { Step } from "../shell/step.ts";
import { among, hasOption, programName } from "../shell/words.ts";

/** A ban's command as words, without the folder of its program. */
export function wordsOfCommand(target: string): string[] {
  const [program, ...args] = parseLine(target, "/").steps[0]?.written ?? [];
  return program ? [programName(program), ...args.filter((word) => word !== "*")] : [];
}

/** Whether a step is the command, with or without its wrappers. From the first option on, the order is free. */
export function startsWith({ written, name, args }: Step, command: string[]): boolean {
  if (command.length === 0 || hasOption(args, "", "--dry-run --help")) return false;
  const firstOption = command.findIndex((word) => word.startsWith("-"));
  const start = command.slice(0, firstOption < 0 ? undefined : firstOption);
  const wrapped = written.slice(0, Math.max(1, written.length - args.length)).map((_, at) => written.slice(at));
  const readings = [[name, ...args], ...wrapped, ...among("bash sh zsh node python", name) ? [args] : []];
  return readings.some(([program, ...rest]) => {
    const words = [programName(program), ...rest];
    return start.every((word, at) => word === words[at]) &&
      command.slice(start.length).every((word) => isGiven(word, words.slice(start.length)));
  });
}

/** `-rf` is also `-fr` and `-r -f`, and `--force` is not `--force-with-lease`. */
function isGiven(word: string, args: string[]): boolean {
  if (/^-[a-z]{1,3}$/i.test(word)) return [...word.slice(1)].every((letter) => hasOption(args, letter));
  return args.includes(word) || (word.startsWith("--") && hasOption(args, "", word));
}
