/** One small project for each format. The tests say what is in them, and the fuzzer starts from them. */
export const SAMPLES = {
  package: {
    "package.json": `{"workspaces":["packages/*"],"scripts":{"pretest":"tsc","test":"vitest run","lint:js":"eslint .",
      "lint:css":"stylelint a.css","lint":"run-p lint:*","all":"pnpm -r test && echo done","env":"$TOOL run",
      "moved":"cd web && run-s test","staged":"lint-staged && tsc"},"lint-staged":{"*":"eslint"}}`,
    "packages/a/package.json": '{"name":"a","scripts":{"test":"jest"}}',
    "packages/b/package.json": '{"name":"b"}',
  },
  deno: {
    "deno.jsonc": `{ // Ours.
      "tasks": {"test:a":"deno test a","test:b":"deno test b","ci":{"command":"deno lint","dependencies":["test:a"]}}}`,
    "package.json": '{"scripts":{"build":"vite build"}}',
  },
  composer: {
    "composer.json": String.raw`{"scripts":{"test":"phpunit","ci":["@test","@php bin/lint","@putenv A=1"],
      "own":"App\\Tool::run"},"scripts-aliases":{"test":["t"]}}`,
  },
  make: {
    "Makefile": `GO ?= go
include rules.mk
.DEFAULT_GOAL := all
.PHONY: all test
all: lint test # Both.
test:
\t@$(GO) test $(FLAGS) \\
\t  ./...
\t-rm -f $@.log
ifeq ($(GO),other)
\tother
else
\t$(MAKE) tidy $$HOME
endif
check-%:
\tcheck $*
found:
\t$(shell which tool) run
`,
    "rules.mk": "lint: ; $(GO) vet ./...\n",
  },
  mise: {
    "mise.toml": `[vars]
all = "./..."
[tasks]
build = "go build {{vars.all}}"
[tasks.ci]
alias = "c"
depends = ["lint:*"]
run = ["go test", { task = "build" }]
dir = "app"
`,
    "mise-tasks/lint/go*": '#!/bin/sh\n#MISE depends=["build"]\ngo vet\n',
  },
  just: {
    "justfile": `import 'more.just'
mod web
cargo := "cargo" # Ours.
alias t := test

# Everything.
all: (test "--all") && lint # Both.

@test *args:
    {{cargo}} test {{ args }}

    -rm log
build mode="dev" $OUT='a:b':
    cargo build --profile {{mode}}
[windows]
clean:
    del a
[unix, working-directory: 'app']
clean:
    rm a
script:
    #!/usr/bin/env python3
    print(1)
run tool:
    {{tool}} a
`,
    "more.just": "lint:\n  #!/bin/sh\n  cd a\n  cargo clippy\n",
    "web/mod.just": "test: build\n  npm test\nbuild:\n  npm run build\n",
  },
  task: {
    "Taskfile.yml": `vars:
  ALL: ./...
  FLAGS: -race {{.ALL}}
  TOOL: { sh: which tool }
includes:
  web: { taskfile: ./web, dir: ./web }
tasks:
  default:
    deps: [lint]
    cmds:
      - task: web:test
      - { cmd: rm log, ignore_error: true }
  lint: go vet {{.ALL}}
  test:
    aliases: [t]
    cmd: go test {{.FLAGS}} {{.CLI_ARGS}}
  found:
    cmds: ["{{.TOOL}} run"]
`,
    "web/Taskfile.yml": "tasks:\n  test:\n    deps: [build, ':lint']\n    cmds: [npm test]\n",
  },
  turbo: {
    "turbo.json": '{"tasks":{"build":{},"test":{"dependsOn":["^build"]},"//#lint":{}}}',
    "pnpm-workspace.yaml": "packages:\n  - apps/*\n  - '!apps/old'\n",
    "package.json": '{"scripts":{"test":"turbo test","lint":"eslint ."}}',
    "apps/a/package.json": '{"name":"a","scripts":{"test":"jest","build":"tsc"},"dependencies":{"b":"*"}}',
    "apps/b/package.json": '{"name":"b","scripts":{"build":"tsc","other":"a"}}',
    "apps/old/package.json": '{"name":"old","scripts":{"test":"jest"}}',
  },
  nx: {
    "nx.json": '{"targetDefaults":{"test":{"dependsOn":["build","^build"]}}}',
    "package.json": '{"workspaces":["libs/*"]}',
    "libs/b/package.json": '{"name":"b","scripts":{"test":"vitest run"}}',
    "apps/a/project.json": `{"name":"a","targets":{"test":{"executor":"@nx/jest:jest"},
      "build":{"command":"tsc -p {projectRoot}"},"other":{"executor":"a:b"}}}`,
  },
  rake: {
    "Rakefile": `RSpec::Core::RakeTask.new(:spec)
RuboCop::RakeTask.new
namespace :db do
  task :load
  task :seed, [:size] => :load do
    seed
  end
end
task default: %i[spec rubocop] # Both.
task "ci" => ["db:seed", :spec]
`,
    "rakelib/test.rake": "Rake::TestTask.new do |t|\nend\n",
  },
  tox: {
    "tox.ini": `[tox]
envlist = py{311, 312}, lint
[testenv]
commands =
    # All.
    pytest {posargs:tests} \\
        -q
    py311: - coverage report
[testenv:{lint,style}]
commands = ruff check {toxinidir}
[testenv:all]
commands = {[testenv:{lint,style}]none}
`,
    "new/tox.toml": `env_list = ["3.13"]
env_run_base.commands = [["pytest", { replace = "posargs", default = ["my tests"] }]]
env.type.commands = [["mypy", "{posargs}"]]
`,
  },
  poe: {
    "pyproject.toml": `[tool.poe.tasks]
test = "pytest"
lint = { shell = "ruff check && mypy", cwd = "src", deps = ["test -q"] }
all = ["lint", { cmd = "black --check ." }]
own.script = "a:main"
`,
  },
  pdm: {
    "pyproject.toml": `[tool.pdm.scripts]
_.env_file = ".env"
pre_test = "mypy"
test = { cmd = ["pytest", "-k", "a b"] }
all = { composite = ["test", "ruff check {args:.}"] }
own.call = "a:main"
`,
  },
  hatch: {
    "pyproject.toml": `[tool.hatch.envs.default.scripts]
test = "pytest {args:tests}"
cov = "test --cov"
[tool.hatch.envs.lint.scripts]
style = ["ruff check", "- black --check ."]
all = ["style", "test"]
`,
  },
  cargo: { ".cargo/config.toml": '[alias]\nlint = "clippy -- -D warnings"\nl = "lint"\nt = ["test", "a b"]\n' },
};
