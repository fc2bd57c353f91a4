import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { type Steps, taskOf, type TaskSet } from "../task.ts";
import { listOf, stringsOf, tableAt } from "../values.ts";

const NAME = "lint-staged";
const STRING = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`]*)`|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const MAX_CODE = 20_000;

/** One task, with the commands of every pattern. Each runs only if a staged file fits its pattern. */
export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const steps = /\.[cm]?[jt]s$/.test(file) ? fromCode(project.text(file)) : await fromDocument(project, file);
  if (!steps) return undefined;
  const task = taskOf({ runner: NAME, name: NAME, file, folder }, steps);
  return { names: [NAME], defaultName: NAME, get: (name) => name === NAME ? task : undefined };
}

async function fromDocument(project: TaskProject, file: string): Promise<Steps | undefined> {
  const document = await readDocument(project, file);
  const patterns = file.endsWith("/package.json") ? tableAt(document, NAME) : tableAt(document);
  const commands = [...patterns.values()].flatMap(listOf).flatMap(stringsOf);
  return patterns.size ? { commands: [...new Set(commands)] } : undefined;
}

/** A module is not run. Its strings that are no keys are the commands, and all of them if it holds nothing else. */
function fromCode(text: string | undefined): Steps | undefined {
  if (text === undefined) return undefined;
  if (text.length > MAX_CODE) return { incomplete: true };
  const commands: string[] = [];
  const rest = text.replace(STRING, (whole: string, double?: string, single?: string, template?: string, at = 0) => {
    const value = (double ?? single ?? template ?? "").replace(/\$\{.*/s, "").replace(/\\(["'])/g, "$1");
    const isKey = /^\s*:/.test(text.slice(at + whole.length, at + whole.length + 20));
    const isValue = /(?:[:[,]|=>|return)\s*$/.test(text.slice(Math.max(0, at - 40), at));
    if (!isKey && isValue && /^[a-z]/.test(value)) commands.push(value);
    return "";
  });
  const code = rest.replace(/export default|module\.exports|const \w+|\bconfig\b|\(\) ?=>/g, "");
  return { commands: [...new Set(commands)], incomplete: /\w/.test(code) };
}
