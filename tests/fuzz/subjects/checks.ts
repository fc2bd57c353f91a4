import { filesToCommit } from "../../../src/checks/commit.ts";
import { projectChecks } from "../../../src/checks/discover.ts";
import { excerptOf } from "../../../src/checks/excerpt.ts";
import { boundedLog } from "../../../src/checks/log.ts";
import { projectStanding } from "../../../src/checks/project_standing.ts";
import { rememberedSearch } from "../../../src/checks/remembered.ts";
import { checksPath, readStored, saveResults } from "../../../src/checks/results.ts";
import { detailsOf } from "../../../src/checks/run.ts";
import { removeIfExists } from "../../../src/store/files.ts";
import { realPath } from "../../../src/store/project.ts";
import { put } from "./files.ts";

const FAILURE = {
  outcome: "failed",
  command: "make test",
  time: 1,
  fingerprint: "a",
  by: "kasidit",
  details: "1 of 2",
};
const RESULTS = {
  root: "ROOT",
  test: { ...FAILURE, failingSince: 0, reuseKey: "b" },
  lint: { ...FAILURE, by: "model" },
};

/** Files from which a project's checks are found, apart from its task files. */
const CHECK_SOURCES = {
  ".github/workflows/ci.yml": "jobs:\n  a:\n    steps:\n      - run: |\n          uv run pytest -q && ruff check .\n",
  "package.json": '{"packageManager":"pnpm@9","workspaces":["a/*"],"scripts":{"test":"vitest --watch","ci":"tsc -b"}}',
  "tsconfig.json": '{"files":[],"references":[{"path":"a"}],"compilerOptions":{"noEmit":true}}',
  "pyproject.toml": '[project]\ndependencies = ["pytest"]\n[tool.ruff]\n[tool.mypy]\nfiles = ["a"]\n[tool.poetry]\n',
  "Cargo.toml": '[workspace]\nmembers = ["a"]\n',
  "composer.json": '{"require-dev":{"phpunit/phpunit":"1"},"scripts":{"test":["@php a"]}}',
};

const findingChecksIn = (name) => ({
  samples: [CHECK_SOURCES[name]],
  isJson: name.endsWith(".json"),
  parse: (text, { project }) => (put(`${project}/${name}`, text), projectChecks(project, {})),
});

export const CHECKS = {
  ...Object.fromEntries(Object.keys(CHECK_SOURCES).map((name) => [`checks found in ${name}`, findingChecksIn(name)])),
  "remembered checks": {
    samples: [
      '{"key":"KEY","found":{"test":{"command":"a","source":"b","ecosystems":["js"]}},"answers":{"stat":{"a":""},"text":{"b":""},"entries":{}}}',
    ],
    isJson: true,
    async parse(text, places) {
      const { center, project } = places;
      const path = checksPath(center, project, "found.json");
      removeIfExists(path);
      await projectChecks(project, {}, rememberedSearch(center, { mayStore: true }));
      put(path, text.replace("KEY", readStored(path).key));
      return projectStanding(places, {});
    },
  },
  "check logs": {
    samples: [
      "\x1b[31mnot ok 1 - a\x1b[0m\r\n\x1b]0;b\x07  error: at c.js:1:2\n# tests 2\n# fail 1\nFAILED a.py::b - c\n",
    ],
    async parse(text, { project }) {
      const log = boundedLog();
      log.add(text);
      return [excerptOf(log.text()), await detailsOf("npm test", project, log.text())];
    },
  },
  "check results": {
    samples: [JSON.stringify(RESULTS)],
    isJson: true,
    async parse(text, places) {
      const { center, project } = places;
      put(checksPath(center, project, "json"), text.replace("ROOT", realPath(project)));
      await projectStanding(places, { test: ["make test"], lint: ["make lint"] });
      await saveResults(center, project, { test: FAILURE });
    },
  },
  "commit lines": {
    samples: [
      `git add -A src 'a b' && git -C . commit -qam "$(cat <<'EOF'\nChange it\nEOF\n)" --author a -- b | tail -1`,
      "cd . ; git add -u\ngit commit --amend -F - <<EOF\na\nEOF",
    ],
    async parse(text, { project }) {
      if (!repositories.has(project)) await new Deno.Command("git", { args: ["init", project] }).output();
      repositories.add(project);
      return filesToCommit(text, project, project);
    },
  },
};

const repositories = new Set();
