import { join } from "pathe";
import type { ProjectCheckKind } from "../../mode/config.ts";
import type { TaskProject } from "../../tasks/project.ts";
import type { Ecosystem } from "../../verify/commands/effect.ts";

/** Checks whose commands and sources are relative to one folder. */
export type FoundChecks = Partial<Record<ProjectCheckKind, Omit<ProjectCheck, "kind">>>;

/** One folder of a project, as the search for checks looks at it. */
export interface Folder {
  project: TaskProject;
  path: string;
  names: string[];
  /** The first name in it that fits. */
  named(pattern: RegExp): string | undefined;
  /** Empty where the file is missing. */
  text(name: string): string;
  /** The first of these files, or of the CI's, whose text fits. */
  mentioning(pattern: RegExp, files: string[]): string | undefined;
  /** A file or folder near the top whose name fits. */
  below(pattern: RegExp): string | undefined;
  /** The first of these that it or a folder above it has, as a workspace's root has the lock file. */
  inherited(names: string[]): string | undefined;
}

/** Folders that hold none of the project's own code. */
export const NOT_OWN_CODE =
  /^(?:[._]|(?:node_modules|vendor|third[_-]?party|deps|dist|build|target|out|venv|env|docs?|website|examples?|samples?|demos?|templates?|fixtures|testdata)$)/i;
const MAX_FOLDERS = 60;
const MAX_WORKFLOWS = 20;

export function openFolder(project: TaskProject, path: string): Folder {
  const names = project.entries(path).map(({ name }) => name);
  const texts = new Map<string, string>();
  const text = (name: string): string =>
    texts.get(name) ?? texts.set(name, project.text(join(path, name)) ?? "").get(name) ?? "";
  const ciFiles = (): string[] => [
    ...project.entries(join(path, ".github/workflows")).slice(0, MAX_WORKFLOWS)
      .map(({ name }) => `.github/workflows/${name}`),
    ".gitlab-ci.yml",
    ".pre-commit-config.yaml",
  ];
  return {
    project,
    path,
    names,
    text,
    named: (pattern) => names.find((name) => pattern.test(name)),
    mentioning(pattern, files) {
      const fits = (file: string): boolean => pattern.test(text(file));
      return files.find(fits) ?? ciFiles().find(fits);
    },
    below(pattern) {
      const folders = [""];
      for (const folder of folders) {
        for (const { name, isDirectory } of project.entries(join(path, folder))) {
          if (pattern.test(name)) return join(folder, name);
          if (isDirectory && !NOT_OWN_CODE.test(name) && folders.length < MAX_FOLDERS) folders.push(join(folder, name));
        }
      }
    },
    inherited: (wanted) => project.upwards(path).map((folder) => project.first(folder, wanted)).find(Boolean),
  };
}

export interface ProjectCheck {
  kind: ProjectCheckKind;
  /** A shell line, run from the project's root. */
  command: string;
  /** Where it was found, such as "package.json: scripts.test" or "config". */
  source: string;
  ecosystems?: Ecosystem[];
}
