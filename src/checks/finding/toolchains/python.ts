import { withPython } from "../launchers.ts";
import type { Toolchain } from "./standard.ts";

const CONFIGS = ["pyproject.toml", "setup.cfg", "tox.ini"];
const TEST_FILE = /^(?:test_.*|.*_test|tests|conftest)\.py$/;

export const python: Toolchain = {
  ecosystems: ["python"],
  standards(folder) {
    const { named, names, below, text, mentioning } = folder;
    const files = [...CONFIGS, "Pipfile", ...names.filter((name) => /requirements.*\.txt$/.test(name))];
    const uses = (tool: string): string | undefined =>
      named(new RegExp(`^\\.?${tool}(?:rc|config\\.json|\\.toml|\\.ini)?$`)) ??
        mentioning(new RegExp(`^(?:[^#\\n]{0,200}[^\\w#\\n-])?${tool}(?![\\w-])`, "m"), files);
    const run = (line: string): string => withPython(folder, line);
    const setsAnywhere = (pattern: RegExp, ...more: string[]): boolean =>
      [...CONFIGS, ...more].some((file) => pattern.test(text(file)));
    const source = names.includes("src") ? "src" : ".";
    const mypyTarget = setsAnywhere(/^files ?=/m, "mypy.ini", ".mypy.ini") ? "" : ` ${source}`;
    // Ruff's config can turn every run into a fix.
    const noFix = setsAnywhere(/^fix ?= ?true/m, "ruff.toml", ".ruff.toml") ? " --no-fix" : "";
    return [
      ["test", run("python manage.py test"), () => named(/^manage\.py$/) && !uses("pytest") && below(TEST_FILE)],
      ["test", run("python -m unittest"), () => !uses("pytest") && mentioning(/-m unittest\b/, files)],
      ["test", run("pytest"), () => named(/^pytest\.ini$/) ?? below(TEST_FILE)],
      ["lint", run(`ruff check${noFix}`), () => uses("ruff")],
      ["lint", run("flake8"), () => uses("flake8")],
      ["lint", run(`pylint --recursive=y ${source}`), () => named(/^\.?pylintrc$/)],
      ["types", run(`mypy${mypyTarget}`), () => uses("mypy")],
      ["types", run("basedpyright"), () => uses("basedpyright")],
      ["types", run("pyright"), () => uses("pyright")],
    ];
  },
};
