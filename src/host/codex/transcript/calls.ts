import { resolve } from "pathe";
import { isObject, type JsonObject, parseObject, stringOf } from "../../../store/json.ts";
import type { Happening, Run } from "../../transcript/events.ts";
import { withoutMiddle } from "../../transcript/lines.ts";
import { commandLine, lookup, statusOf } from "./items.ts";
import { rejectedPatches } from "./patches.ts";

/** A call of a tool, as the model wrote it. `row` is the offset at which a later read finds it again. */
export interface WrittenCall {
  name: string;
  input: JsonObject;
  /** The JavaScript or the patch that some tools take in place of `input`. */
  source: string;
  cwd: string;
  time: number;
  row: number;
}

/** A command that outlasted its call. The model asks for more of its output, by the number that the host gave it. */
export interface Process {
  call: WrittenCall;
  output: string;
}

export type Processes = Map<string, Process>;

const SHELLS = ["exec_command", "shell_command", "shell"];
/** These have rows of their own, or say nothing of the work. */
const SILENT = /^(?:apply_patch|update_plan|request_user_input|(?:wait|close|list)_agents?)$/;
const RESULT_HEAD = /^(?:.*\n){0,6}?Output:\n?/;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d+)$/m;
const SCRIPT_COMMAND = /\bcmd["']?\s*:\s*(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`]*)`)/g;
const SANDBOX_ERROR = /operation not permitted|permission denied|read-only file system|seccomp|sandbox|landlock/i;
const STILL_RUNNING = /"session_id":\d|^(?:Process running with session|Script running with cell) ID/m;
const MAX_PROCESSES = 16;

export function callOf(payload: JsonObject, place: Pick<WrittenCall, "cwd" | "time" | "row">): WrittenCall {
  const [name, namespace = ""] = [stringOf(payload.name) ?? "", stringOf(payload.namespace)];
  return {
    name: namespace.startsWith("mcp__") ? `${namespace}__${name}` : name,
    input: parseObject(stringOf(payload.arguments) ?? "{}") ?? {},
    source: stringOf(payload.input) ?? "",
    ...place,
  };
}

/** The commands that a call asks for, with no outcome. Of a script, those that it spells out. */
export function pendingRuns(call: WrittenCall): Run[] {
  if (SHELLS.includes(call.name)) return [runOf(call)];
  const literals = call.name === "exec" ? [...call.source.matchAll(SCRIPT_COMMAND)] : [];
  return literals.map(([, double, single, template]) => {
    const cmd = (double ?? single ?? template!).replace(
      /\\(.)/g,
      (_, sign) => ({ n: "\n", t: "\t" })[sign as "n"] ?? sign,
    );
    return runOf({ ...call, input: { cmd } });
  });
}

/** The commands of an answered call that have no item: they are still running, or they failed on the sandbox. */
export function runsWithoutItem(call: WrittenCall, text: string, ended: string[]): Run[] {
  const runs = pendingRuns(call).filter(({ command }) => !ended.includes(command));
  if (runs.length === 0 || STILL_RUNNING.test(text)) return runs;
  if (!SANDBOX_ERROR.test(text)) return [];
  const results: JsonObject[] = SHELLS.includes(call.name)
    ? [{ exit_code: Number(EXIT_CODE.exec(text)?.[1]), output: text.replace(RESULT_HEAD, "") }]
    : text.split("\n").map(parseObject).filter(isObject);
  const failures = results.filter(({ exit_code, output }) => exit_code && SANDBOX_ERROR.test(stringOf(output) ?? ""));
  // A script need not print its results, and then it is not known which command failed.
  if (failures.length !== runs.length) return runs;
  return runs.map((run, index) => ({
    ...run,
    status: "failed",
    output: withoutMiddle(String(failures[index]!.output)),
  }));
}

/** What a call did, in the older form, where only the text that the model was given tells. */
export function answeredCall(call: WrittenCall, text: string, processes: Processes): Happening[] {
  const { name, input, cwd } = call;
  if (SHELLS.includes(name) || name === "write_stdin") return shellEvents(call, text, processes);
  if (name === "view_image") return [{ type: "read", path: resolve(cwd, stringOf(input.path) ?? ".") }];
  if (name === "spawn_agent" || name === "send_input") return [{ type: "delegation" }];
  if (SILENT.test(name)) return rejectedPatches(text, cwd);
  return [lookup(name, call.source || input, text, true)];
}

function shellEvents(call: WrittenCall, text: string, processes: Processes): Happening[] {
  const head = RESULT_HEAD.exec(text)?.[0] ?? "";
  const exitCode = EXIT_CODE.exec(head)?.[1];
  const output = text.slice(head.length);
  if (call.name === "write_stdin") {
    return pollEvents(String(Number(call.input.session_id)), output, exitCode, processes);
  }
  if (exitCode) return [{ ...runOf(call), output: withoutMiddle(output), status: statusOf(Number(exitCode)) }];
  const id = /^Process running with session ID (\d+)$/m.exec(head)?.[1];
  // Any other answer is a refusal: the command never ran.
  if (!id) return text.includes("aborted by user") ? [{ ...runOf(call), status: "interrupted" }] : [];
  processes.set(id, { call, output });
  if (processes.size > MAX_PROCESSES) processes.delete(processes.keys().next().value!);
  return [runOf(call)];
}

function pollEvents(id: string, more: string, exitCode: string | undefined, processes: Processes): Happening[] {
  const process = processes.get(id);
  if (!process) return exitCode ? [lookup("", "", more, true)] : [];
  process.output += more;
  if (!exitCode) return [];
  processes.delete(id);
  const { call, output } = process;
  return [{ ...runOf(call), output: withoutMiddle(output), status: statusOf(Number(exitCode)), started: call.time }];
}

function runOf({ input, cwd }: WrittenCall): Run {
  const command = commandLine(input.cmd ?? input.command);
  return { type: "run", command, output: "", cwd: resolve(cwd, stringOf(input.workdir) ?? "."), status: "background" };
}
