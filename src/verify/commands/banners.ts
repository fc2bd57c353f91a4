import { programName } from "../shell/words.ts";
import { unwrap } from "../shell/wrappers.ts";
import { findTaskRunner, findTool, TASK_RUNNERS } from "../tools/lookup.ts";
import type { TaskRunner } from "../tools/task_runners/runner.ts";
import type { Printed } from "./printed.ts";

/** A command that a task runner said it was about to run. */
export interface Banner {
  runner: TaskRunner;
  /** The task, where the runner names it. */
  name?: string;
  command: string;
}

const MAX_BANNERS = 100;

/** Each runner's banners in the order they were printed. Bare commands count only behind a runner that echoes. */
export function bannersIn({ text, raw }: Printed, called: TaskRunner[]): Banner[] {
  const banners: Banner[] = [];
  const seen = new Set<string>();
  for (const runner of TASK_RUNNERS) {
    if (!runner.banner) continue;
    // A prefix may be part of the banner, as in `[test] $ go test`, or stand before it.
    const matches = [text, raw].map((each) => [...each.matchAll(runner.banner!)].slice(0, MAX_BANNERS));
    const found = matches.reduce((most, each) => each.length > most.length ? each : most)
      .map(({ groups }) => ({ runner, name: groups?.name, command: groups?.command ?? "" }));
    banners.push(...found.filter(({ name, command }) => name || !seen.has(command)));
    for (const { command } of found) seen.add(command);
  }
  const named = new Set(banners.flatMap(({ name, command }) => name ? [command] : []));
  const echoing = called.find(({ echoes }) => echoes);
  const echoed = echoing ? text.split("\n").filter(isCommand).map((command) => ({ runner: echoing, command })) : [];
  return [...banners.filter(({ name, command }) => name || !named.has(command)), ...echoed].slice(0, MAX_BANNERS);
}

function isCommand(line: string): boolean {
  // Tools greet with their name and version.
  if (!/^[\w./][^:]*$/.test(line.split(" ", 1)[0] ?? "") || / v?\d+\.\d+\.\d/.test(line)) return false;
  const [program, ...args] = unwrap(line.replace(/^cd \S+ && /, "").split(" ")).words;
  const name = programName(program);
  return !!findTool(name, args) || (!!findTaskRunner(name, args) && /^(?:run|test|lint|build)$/.test(args[0] ?? ""));
}
