/** One small project that uses every format. */
export const SAMPLES = {
  "package.json": JSON.stringify({
    workspaces: ["packages/*", "!packages/old"],
    scripts: {
      pretest: "tsc",
      test: "vitest run",
      "lint:js": "eslint .",
      "lint:js:fix": "eslint --fix .",
      check: "tsc && run-s lint:* test",
      every: "pnpm -r --if-present test",
      elsewhere: "cd web && run-s test",
    },
    "lint-staged": { "*.ts": ["eslint --fix"] },
  }),
  "packages/a/package.json": '{"name":"a","scripts":{"test":"jest"},"dependencies":{"b":"*"}}',
  "packages/b/package.json": '{"name":"b","scripts":{"build":"tsc"}}',
  "packages/b/project.json":
    '{"name":"b","targets":{"lint":{"command":"eslint {projectRoot}"},"e2e":{"executor":"x:y"}}}',
  "packages/old/package.json": '{"name":"old","scripts":{"test":"mocha"}}',
  "turbo.json": '{"tasks":{"test":{"dependsOn":["^build"]},"build":{}}}',
  "nx.json": '{"targetDefaults":{"lint":{"dependsOn":["build"]}}}',
  "deno.json": '{"tasks":{"a":"deno lint","ok":{"command":"deno test","dependencies":["a"]}}}',
  "composer.json": '{"scripts":{"unit":"@php vendor/bin/phpunit","ci":["@unit","A\\\\B::run"]}}',
  Makefile: `GO ?= go
FLAGS := -race
ifeq ($(CI),true)
FLAGS += -v
else
FLAGS += -short
endif
include rules.mk
.DEFAULT_GOAL := test
.PHONY: test
test: vet main.go # runs them
\t@$(GO) test $(FLAGS) $(ARGS) \\
\t\t./...
\t-$(MAKE) clean
check-%:
\tgo test ./$*
odd:
\t$(TOOL) run $$HOME
`,
  "rules.mk": "vet: ; go vet $(shell go list ./...)\n",
  justfile: `tool := "cargo"
alias t := test
# Runs them.
test target="--all" *rest: (build "x")
    @{{tool}} test {{ target }} {{rest}}

[private]
build mode:
    #!/usr/bin/env python3
    print(1)
`,
  "mise.toml": `[tasks]
"lint:a" = "ruff check"
[tasks.ci]
alias = "c"
depends = ["lint:*"]
run = ["pytest", { task = "docs" }]
`,
  "Taskfile.yml": `version: "3"
vars: { GO: go }
includes:
  web: { taskfile: ./web, dir: ./web }
tasks:
  default:
    deps: [web:lint]
    cmds:
      - "{{.GO}} test ./... {{.CLI_ARGS}}"
`,
  "web/Taskfile.yml": "tasks:\n  lint: eslint .\n",
  Rakefile:
    "RSpec::Core::RakeTask.new\nnamespace :db do\n  task :seed do\n  end\nend\ntask default: %i[spec db:seed]\n",
  "tox.ini": `[tox]
envlist = py{311,312}, lint
[testenv]
commands =
    pytest {posargs:tests}
    py312: mypy .
[testenv:lint]
commands = ruff check
`,
  "pyproject.toml": `[tool.poe.tasks]
unit = "pytest"
all = ["unit", { cmd = "mypy ." }]
[tool.pdm.scripts]
unit = { cmd = ["pytest", "-k", "a b"] }
all = { composite = ["unit", "ruff check {args}"] }
[tool.hatch.envs.default.scripts]
unit = "pytest {args:tests}"
[tool.hatch.envs.ci.scripts]
all = ["unit", "- mypy ."]
`,
  ".cargo/config.toml": '[alias]\nt = "nextest run"\n',
  "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\n',
  "crates/c/Cargo.toml": '[package]\nname = "core"\n',
  "go.work": "go 1.22\nuse (\n\t./api // the server\n)\n",
  "api/go.mod": "module example.com/api\n",
  "lefthook.yml": `pre-commit:
  commands:
    lint: { run: "eslint {staged_files}", root: web/ }
    slow: { run: jest, skip: true }
`,
  ".pre-commit-config.yaml": `repos:
  - repo: local
    hooks:
      - { id: a, entry: mypy ., pass_filenames: false }
      - { id: b, entry: pytest, stages: [push] }
`,
};
