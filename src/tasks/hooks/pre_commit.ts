import { resolve } from "pathe";
import { at, stringOf } from "../../store/json.ts";
import { readDocument } from "../documents.ts";
import type { TaskProject } from "../project.ts";
import type { Managed, Steps } from "../task.ts";
import { listOf, shellLine, stringsOf } from "../values.ts";

/** A published hook is defined in its own repository, which is not at hand. These are named for their program. */
const NAMED_FOR_PROGRAM = new Set(
  ("actionlint autoflake bandit black codespell eslint flake8 gitleaks hadolint isort markdownlint markdownlint-cli2 " +
    "mypy oxlint pydocstyle pylint pyright pyupgrade rubocop shellcheck shfmt stylelint typos yamllint").split(" "),
);
const PUBLISHED = new Map(Object.entries({
  "ruff": "ruff check",
  "ruff-check": "ruff check",
  "ruff-format": "ruff format",
  "prettier": "prettier --write",
  "biome-check": "biome check --write",
  "biome-ci": "biome ci",
  "golangci-lint": "golangci-lint run --fix",
  "golangci-lint-full": "golangci-lint run --fix",
  "go-fmt": "gofmt -w",
  "go-vet": "go vet ./...",
  "go-build": "go build ./...",
  "go-unit-tests": "go test ./...",
  "cargo-check": "cargo check",
  "clippy": "cargo clippy",
  "uv-lock": "uv lock",
}));
/** Their hooks tidy files and check none of the code. */
const TIDYING_REPOSITORY = /^(?:meta|builtin)$|\/pre-commit\/(?:pre-commit-hooks|pygrep-hooks)\b/;

export async function preCommitSteps(
  project: TaskProject,
  hook: string,
  path = ".pre-commit-config.yaml",
): Promise<Managed | undefined> {
  const file = resolve(project.root, path);
  const config = await readDocument(project, file);
  if (!config) return undefined;
  const steps = listOf(config.repos).flatMap((repository) =>
    listOf(at(repository, "hooks")).filter((entry) => {
      const stages = stringsOf(at(entry, "stages") ?? config.default_stages);
      // Stages were once named without their `pre-`.
      return stages.length === 0 || stages.some((stage) => stage === hook || `pre-${stage}` === hook);
    }).map((entry) => stepsOf(entry, stringOf(at(repository, "repo")) ?? ""))
  );
  return { file, steps };
}

function stepsOf(entry: unknown, repository: string): Steps {
  const id = stringOf(at(entry, "id")) ?? "";
  if (TIDYING_REPOSITORY.test(repository) || /^(?:pygrep|fail)$/.test(stringOf(at(entry, "language")) ?? "")) return {};
  const program = stringOf(at(entry, "entry")) ?? (NAMED_FOR_PROGRAM.has(id) ? id : PUBLISHED.get(id));
  if (!program) return { incomplete: true };
  return { commands: [`${program.trim()} ${shellLine(stringsOf(at(entry, "args")))}`] };
}
