import { join } from "pathe";
import { at, isObject, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import { LEFTHOOK_CONFIGS, LEFTHOOK_LOCAL_CONFIGS } from "../files.ts";
import { MAX_FILES, type TaskProject } from "../project.ts";
import { scriptSteps } from "../script.ts";
import type { Managed, Steps } from "../task.ts";
import { inFolder, listOf, stringsOf, tableAt } from "../values.ts";

const FILE_LISTS = / ?["']?\{(?:(?:staged_|push_|all_)?files|\d)\}["']?/g;
const MAX_GROUP_DEPTH = 5;

/** The jobs of a hook, with the user's local config laid over the project's. */
export async function lefthookSteps(project: TaskProject, hook: string): Promise<Managed | undefined> {
  const { root } = project;
  const [shared, local] = [project.first(root, LEFTHOOK_CONFIGS), project.first(root, LEFTHOOK_LOCAL_CONFIGS)];
  const extended = stringsOf((await readDocument(project, shared))?.extends).slice(0, MAX_FILES);
  const files = [shared, ...extended.map((path) => join(root, path)), local].filter((file) => file !== undefined);
  const configs = await Promise.all(files.map((file) => readDocument(project, file)));
  if (!files[0] || !configs[0]) return undefined;
  const setting = (...keys: string[]): unknown =>
    configs.map((config) => at(config, ...keys)).findLast((value) => value !== undefined);
  if (setting(hook, "skip") === true) return { file: files[0], steps: [] };

  const jobs = new Map<string, Record<string, unknown>>();
  const add = (key: string, job: unknown): void => void (isObject(job) && jobs.set(key, { ...jobs.get(key), ...job }));
  for (const config of configs) {
    for (const [script, job] of tableAt(config, hook, "scripts")) add(script, isObject(job) && { script, ...job });
    for (const [name, job] of tableAt(config, hook, "commands")) add(name, job);
    for (const job of listOf(at(config, hook, "jobs"))) add(stringOf(at(job, "name")) ?? `#${jobs.size}`, job);
  }
  const excluded = stringsOf(setting(hook, "exclude_tags"));
  const scripts = join(root, stringOf(setting("source_dir")) ?? ".lefthook", hook);

  function stepsOf(job: unknown, outerFolder: string | undefined, depth: number): Steps[] {
    const tags = [...stringsOf(at(job, "tags")), ...stringsOf(at(job, "name"))].flatMap((tags) => tags.split(" "));
    if (at(job, "skip") === true || tags.some((tag) => excluded.includes(tag))) return [];
    if (depth > MAX_GROUP_DEPTH) return [{ incomplete: true }];
    const folder = stringOf(at(job, "root")) ?? outerFolder;
    const [run, script] = [stringOf(at(job, "run")), stringOf(at(job, "script"))];
    if (run) {
      const filled = run.replace(FILE_LISTS, "")
        .replace(/\{(\w+)\}/g, (written, name) => stringOf(setting("templates", name)) ?? written);
      return [{ commands: [inFolder(folder, filled.trim())] }];
    }
    if (!script) return listOf(at(job, "group", "jobs")).flatMap((inner) => stepsOf(inner, folder, depth + 1));
    const text = project.text(join(scripts, script));
    const isShell = /^(?:ba|z)?sh$/.test(stringOf(at(job, "runner")) ?? "sh");
    return [text !== undefined && isShell ? scriptSteps(text, join(scripts, script)) : { incomplete: true }];
  }

  const steps = [...jobs].filter(([name]) => !excluded.includes(name)).flatMap(([, job]) => stepsOf(job, undefined, 0));
  const isPartial = configs.includes(undefined) || setting("remotes") !== undefined;
  return { file: files[0], steps: isPartial ? [...steps, { incomplete: true }] : steps };
}
