import { resolve } from "pathe";
import { type JsonObject, objectOf, stringOf } from "../../../store/json.ts";
import type { Answer, Edit, Happening, LineRange, Run } from "../../transcript/events.ts";
import { headAndTail, MAX_OUTPUT_BYTES, withoutMiddle } from "../../transcript/lines.ts";
import { blocksOf, tagged } from "./rows.ts";

export interface ToolCall {
  name: string;
  input: JsonObject;
  cwd: string;
  time: number;
}

export interface ToolResult {
  text: string;
  failed: boolean;
  /** The host's structured account. Agents' transcripts have none, so the text must do. */
  details: JsonObject;
}

const SHELLS = /^(?:Bash|PowerShell)$|^mcp__.*(?:bash|shell|terminal|exec|command|process|run)/i;
const EDITING = ["Write", "Edit", "MultiEdit", "NotebookEdit"];
const DELEGATING = ["Agent", "Task", "Workflow", "SendMessage"];
const FOREIGN = /^mcp__|^(?:TaskOutput|BashOutput|Monitor|REPL|LSP)$/;
const BOOKKEEPING = /^(?:TodoWrite|Task(?:Create|Update|List|Get)|ToolSearch|Skill|\w+PlanMode)$/;
const BACKGROUND = /^Command (?:running in|.{0,80} moved to the|was manually) background/;
const HOST_REMARK = /^(?:\(\w+ completed with no output\)|\[This command modified .*|Shell cwd was reset to .*)$/gm;

/** What a tool call did. Without a result, as when its row is torn, the call gets the benefit of the doubt. */
export function toolEvents(call: ToolCall, result?: ToolResult): Happening[] {
  const { name, input, cwd } = call;
  if (SHELLS.test(name) && typeof input.command === "string") return shellRun(call, input.command, result);
  // Some clients let the model repeat an earlier command by an alias, which only the host can resolve.
  if (name === "Bash" && input.rerun) {
    return [{ type: "lookup", name: "a rerun", input: "", output: result?.text ?? "", foreign: true }];
  }
  const [output, details] = [result?.text ?? "", result?.details ?? {}];
  const path = resolve(cwd, stringOf(input.file_path ?? input.notebook_path ?? input.path) ?? ".");
  if (result?.failed) return EDITING.includes(name) ? [{ type: "failed-edit", path }] : [];
  if (name === "Read") {
    const lines = shownLines(details.file) ?? numberedLines(output, input);
    return [{ type: "read", path, lines, text: withoutMiddle(output) }];
  }
  if (name === "Grep" && input.output_mode === "content") return [{ type: "search", output, path, cwd }];
  if (name === "Write") return [written(path, stringOf(input.content) ?? "", output, details)];
  if (name === "Edit") return [replaced(path, input, stringOf(details.originalFile))];
  if (name === "MultiEdit") return blocksOf(input.edits).map((edit) => replaced(path, edit));
  if (name === "NotebookEdit") return [{ type: "edit", path, added: stringOf(input.new_source) ?? "", whole: false }];
  if (DELEGATING.includes(name)) {
    return [{ type: "delegation", id: stringOf(details.agentId) ?? /^agentId: (\w+)/m.exec(output)?.[1] }];
  }
  if (name === "AskUserQuestion") return answersIn(details);
  if (BOOKKEEPING.test(name)) return [];
  const [asked, answered] = [withoutMiddle(JSON.stringify(input)), withoutMiddle(output)];
  return [{ type: "lookup", name, input: asked, output: answered, foreign: FOREIGN.test(name) }];
}

/** The outcome of a background command, from the host's notice that it ended. */
export function backgroundRun({ input, cwd, time }: ToolCall, notice: string): Run {
  const code = /exit code (\d+)\)?$/.exec(tagged(notice, "summary") ?? "")?.[1];
  const file = tagged(notice, "output-file");
  const output = file?.endsWith(".output") ? headAndTail(file, MAX_OUTPUT_BYTES) : undefined;
  const status = code === undefined ? "background" : code === "0" ? "ok" : "failed";
  return { type: "run", command: stringOf(input.command) ?? "", output: output ?? "", cwd, status, started: time };
}

export function shownLines(file: unknown): LineRange | undefined {
  const { startLine, numLines } = objectOf(file);
  if (typeof startLine !== "number" || typeof numLines !== "number") return undefined;
  return [startLine, startLine + numLines - 1];
}

function answersIn({ questions, answers }: JsonObject): Answer[] {
  return Object.entries(objectOf(answers)).flatMap(([question, answer]) => {
    if (typeof answer !== "string") return [];
    const options = blocksOf(blocksOf(questions).find((each) => each.question === question)?.options);
    const description = stringOf(options.find(({ label }) => label === answer)?.description);
    return { type: "answer", question, answer: description ? `${answer}\n${description}` : answer };
  });
}

function numberedLines(output: string, { offset }: JsonObject): LineRange | undefined {
  const numbers = output.match(/^ {0,8}\d+(?=[\t→])/gm);
  if (numbers) return [Number(numbers[0]), Number(numbers.at(-1))];
  return typeof offset === "number" ? [offset, Number.MAX_SAFE_INTEGER] : undefined;
}

function written(path: string, content: string, output: string, details: JsonObject): Edit {
  const before = output.startsWith("File created") ? "" : stringOf(details.originalFile);
  return { type: "edit", path, removed: before, added: content, whole: true, before, after: content };
}

function replaced(path: string, input: JsonObject, before?: string): Edit {
  const [removed, added] = [stringOf(input.old_string) ?? "", stringOf(input.new_string) ?? ""];
  const edit: Edit = { type: "edit", path, removed, added, whole: false };
  if (!before?.includes(removed)) return edit;
  return { ...edit, before, after: before[input.replace_all ? "replaceAll" : "replace"](removed, () => added) };
}

function shellRun({ name, input, cwd }: ToolCall, command: string, result?: ToolResult): Happening[] {
  const run = { type: "run", command, cwd: resolve(cwd, stringOf(input.cwd) ?? ".") } as const;
  if (!result) return [{ ...run, output: "", status: "background" }];
  const { text, failed, details } = result;
  const exit = /^Exit code \d+\n?/.exec(text)?.[0];
  const interrupted = details.interrupted === true || (failed && /^(?:Command timed out|\[Request interr)/m.test(text));
  // Any other error of the host's own shell is a refusal: the command never ran.
  if (failed && !exit && !interrupted && !name.startsWith("mcp__")) return [];
  const background = details.backgroundTaskId || input.run_in_background === true || BACKGROUND.test(text);
  const status = interrupted ? "interrupted" : failed ? "failed" : background ? "background" : "ok";
  const output = status === "background" ? "" : keptOutput(result) ?? text.slice(exit?.length).replace(HOST_REMARK, "");
  const git = (["commit", "push"] as const).filter((operation) => objectOf(details.gitOperation)[operation]);
  return [{ ...run, output: withoutMiddle(output), status, git }];
}

/** Long output is kept in a file, and the transcript has only its start. */
function keptOutput({ text, details }: ToolResult): string | undefined {
  const named = /^<persisted-output>\n.{0,80} saved to: (.+[\\/]tool-results[\\/].+)/.exec(text.slice(0, 2000))?.[1];
  return named && (headAndTail(named, MAX_OUTPUT_BYTES) ?? stringOf(details.stdout));
}
