import type { TaskRunnerName } from "./task.ts";

export type FileRunner = Exclude<TaskRunnerName, "git-hook">;

export const MISE_CONFIGS = [
  "mise.local.toml",
  ".mise.local.toml",
  "mise.toml",
  ".mise.toml",
  "mise/config.toml",
  ".mise/config.toml",
  ".config/mise.toml",
  ".config/mise/config.toml",
];
export const MISE_FOLDERS = ["mise-tasks", ".mise-tasks", "mise/tasks", ".mise/tasks", ".config/mise/tasks"];

export const LEFTHOOK_CONFIGS = lefthookConfigs("lefthook");
export const LEFTHOOK_LOCAL_CONFIGS = lefthookConfigs("lefthook-local");

/** What each runner looks for in a folder, in its own order. */
export const TASK_FILES: Record<FileRunner, string[]> = {
  package: ["package.json"],
  deno: ["deno.json", "deno.jsonc"],
  composer: ["composer.json"],
  make: ["GNUmakefile", "makefile", "Makefile"],
  just: ["justfile", "Justfile", "JUSTFILE", ".justfile", ".Justfile"],
  mise: [...MISE_CONFIGS, ...MISE_FOLDERS],
  task: ["yml", "yaml", "dist.yml", "dist.yaml"].flatMap((ending) => [`Taskfile.${ending}`, `taskfile.${ending}`]),
  turbo: ["turbo.json", "turbo.jsonc"],
  nx: ["nx.json"],
  rake: ["Rakefile", "rakefile", "Rakefile.rb", "rakefile.rb"],
  tox: ["tox.ini", "tox.toml", "pyproject.toml"],
  poe: ["pyproject.toml", "poe_tasks.toml"],
  pdm: ["pyproject.toml"],
  hatch: ["hatch.toml", "pyproject.toml"],
  cargo: [".cargo/config", ".cargo/config.toml"],
  "lint-staged": [
    ...["", ".json", ".yaml", ".yml", ".mjs", ".cjs", ".js", ".ts"].map((ending) => `.lintstagedrc${ending}`),
    ...["mjs", "cjs", "js", "ts"].map((ending) => `lint-staged.config.${ending}`),
    "package.json",
  ],
};

const NAMES = [
  ...Object.values(TASK_FILES).flat(),
  ...LEFTHOOK_CONFIGS,
  ...LEFTHOOK_LOCAL_CONFIGS,
  ...["project.json", "pnpm-workspace.yaml", ".pre-commit-config.yaml"],
  ...[".simple-git-hooks.json", "simple-git-hooks.json"],
].map((name) => `/${name}`);
const FOLDERS = [...MISE_FOLDERS, ".husky", ".githooks", ".git/hooks", ".lefthook"].map((name) => `/${name}/`);
const INCLUDED = /\.(?:mk|just|rake)$/;

/** Whether a path from the project's root is a file that defines tasks or hooks. */
export function isTaskFile(path: string): boolean {
  const rooted = `/${path.replaceAll("\\", "/")}`;
  return INCLUDED.test(path) || NAMES.some((name) => rooted.endsWith(name)) ||
    FOLDERS.some((folder) => rooted.includes(folder));
}

function lefthookConfigs(name: string): string[] {
  return ["", ".", ".config/"].flatMap((start) =>
    ["yml", "yaml", "toml", "json"].map((end) => `${start}${name}.${end}`)
  );
}
