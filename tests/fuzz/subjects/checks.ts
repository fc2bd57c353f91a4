import { filesToCommit } from "../../../src/checks/commit.ts";
import { projectStanding } from "../../../src/checks/project_standing.ts";
import { checksPath, saveResults } from "../../../src/checks/results.ts";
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

export const CHECKS = {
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
