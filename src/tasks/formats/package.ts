import { join } from "pathe";
import { at, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import { type Need, needing, type Steps, taskOf, type TaskSet } from "../task.ts";
import { tableAt, wordsOf } from "../values.ts";
import { fitsParts } from "../wildcards.ts";

const RUN_ALL = /^(?:run-s|run-p|npm-run-all2?)$/;
const RUN_ALL_FLAG =
  /^(?:-[splnc]+|--(?:serial|sequential|parallel|silent|print-\w+|aggregate-output|continue-on-error))$/;
/** Flags that do not change which scripts run. */
const NEUTRAL_FLAG = /^--(?:parallel|stream|if-present|silent|no-bail|aggregate-output|workspace-concurrency=\d+)$/;
const IN_EVERY_MEMBER = [
  /^pnpm (?:-r|--recursive) (?:run )?([\w:.-]+)$/,
  /^pnpm run (?:-r|--recursive) ([\w:.-]+)$/,
  /^npm (?:run )?([\w:.-]+) (?:-ws|--ws|--workspaces)$/,
  /^npm (?:run )?(?:-ws|--ws|--workspaces) (?:run )?([\w:.-]+)$/,
  /^yarn workspaces (?:foreach(?: -[Aptvi]+| --all| --topological(?:-dev)?)* )?run ([\w:.-]+)$/,
  /^bun (?:run )?(?:--filter[ =]["']\*["']|--workspaces) (?:run )?([\w:.-]+)$/,
  /^lerna run ([\w:.-]+)$/,
];

export async function readTasks(project: TaskProject, file: string, folder: string): Promise<TaskSet | undefined> {
  const manifest = await readDocument(project, file);
  if (!manifest) return undefined;
  const scripts = tableAt(manifest, "scripts");
  const names = [...scripts.keys()];
  const runsPreAndPost = !/^yarn@(?!1\.)/.test(stringOf(manifest.packageManager) ?? "");
  return {
    names,
    async get(name) {
      const script = stringOf(scripts.get(name));
      if (script === undefined) return undefined;
      const hook = (name: string): Steps =>
        needing("package", runsPreAndPost && scripts.has(name) ? [name] : [], folder);
      let own = await scriptSteps(project, script, names, folder);
      if (script.includes("lint-staged")) {
        own = await (await import("../hooks/lint_staged_calls.ts")).withoutLintStaged(project, own, folder);
      }
      return taskOf({ runner: "package", name, file, folder }, hook(`pre${name}`), own, hook(`post${name}`));
    },
  };
}

/** Takes out of a plain `&&` chain the links that only start other scripts. Any other line stays as it is. */
async function scriptSteps(project: TaskProject, script: string, names: string[], folder: string): Promise<Steps> {
  const links = script.split("&&");
  const isPlain = !/[|;(`]|\b(?:cd|pushd)\s/.test(script) &&
    links.every((link) => link.split('"').length % 2 === 1 && link.split("'").length % 2 === 1);
  if (!isPlain) return { commands: [script] };
  const [kept, needs]: [string[], Need[][]] = [[], []];
  for (const link of links) {
    const words = wordsOf(link);
    const started = siblings(words, names, folder) ?? await inEveryMember(project, words, folder);
    if (started?.length) needs.push(started);
    else kept.push(link);
  }
  return { commands: [kept.join("&&")], needs: needs.flat() };
}

function siblings([program = "", ...args]: string[], names: string[], folder: string): Need[] | undefined {
  // pnpm takes a regular expression. A project's own is not run here, so only a plain prefix is understood.
  const prefix = /^pnpm (?:run )?["']?\/\^([\w:-]+)(?:\.[*+])?\/["']?$/.exec([program, ...args].join(" "))?.[1];
  if (prefix) return needing("package", names.filter((name) => name.startsWith(prefix)), folder).needs;
  if (!RUN_ALL.test(program)) return undefined;
  const matches = args.filter((arg) => !RUN_ALL_FLAG.test(arg)).map((arg) => arg.replace(/^(["'])(.*)\1$/, "$2"))
    .map((pattern) => names.filter((name) => fitsParts(pattern, name, ":")));
  return matches.every((match) => match.length) ? needing("package", matches.flat(), folder).needs : undefined;
}

async function inEveryMember(project: TaskProject, words: string[], folder: string): Promise<Need[] | undefined> {
  const line = words.filter((word) => !NEUTRAL_FLAG.test(word)).join(" ");
  const name = IN_EVERY_MEMBER.map((form) => form.exec(line)?.[1]).find(Boolean);
  if (!name) return undefined;
  const needs: Need[] = [];
  for (const member of await (await import("../workspaces.ts")).packageMembers(project, folder)) {
    const manifest = await readDocument(project, join(member.folder, "package.json"));
    if (member.folder !== folder && stringOf(at(manifest, "scripts", name))) {
      needs.push({ runner: "package", name, folder: member.folder });
    }
  }
  return needs;
}
