import { basename, dirname, join, relative } from "pathe";
import type { Folder } from "./folder.ts";

const PACKAGE_MANAGERS: Record<string, string> = {
  "pnpm-lock.yaml": "pnpm",
  "pnpm-workspace.yaml": "pnpm",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "yarn.lock": "yarn",
  "package-lock.json": "npm",
};
const PYTHON_MANAGERS: Record<string, string> = {
  "uv.lock": "uv",
  "poetry.lock": "poetry",
  "pdm.lock": "pdm",
  "Pipfile": "pipenv",
};

export function packageManager({ project, path, inherited }: Folder): string {
  const declared = project.upwards(path)
    .map((folder) =>
      /"packageManager"\s*:\s*"(npm|pnpm|yarn|bun)@/.exec(project.text(join(folder, "package.json")) ?? "")
    )
    .find(Boolean)?.[1];
  return declared ?? PACKAGE_MANAGERS[basename(inherited(Object.keys(PACKAGE_MANAGERS)) ?? "")] ?? "npm";
}

/** Runs an installed package's program, and never downloads one. */
export function withNode(folder: Folder, line: string): string {
  const manager = packageManager(folder);
  return `${{ npm: "npx --no-install", pnpm: "pnpm exec", bun: "bun run" }[manager] ?? manager} ${line}`;
}

export function withPython(folder: Folder, line: string): string {
  const manager = PYTHON_MANAGERS[basename(folder.inherited(Object.keys(PYTHON_MANAGERS)) ?? "")] ??
    /^\[tool\.(poetry|uv)[\].]/m.exec(folder.text("pyproject.toml"))?.[1];
  if (manager) return `${manager} run ${line}`;
  const python = folder.inherited([".venv/bin/python", "venv/bin/python"]);
  return python ? `${relative(folder.path, dirname(python))}/${line}` : line;
}

export function withRuby(folder: Folder, line: string): string {
  return folder.inherited(["Gemfile"]) ? `bundle exec ${line}` : line;
}

/** The project's own wrapper script, where it has one. */
export function wrapperOr({ names, project, path }: Folder, wrapper: string, program: string): string {
  if (!names.includes(wrapper)) return program;
  return project.isExecutable(join(path, wrapper)) ? `./${wrapper}` : `sh ${wrapper}`;
}
