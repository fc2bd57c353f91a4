import assert from "node:assert/strict";
import { projectChecks } from "../../src/checks/discover.ts";
import { withFiles } from "../tasks/support.ts";

const scripts = (scripts, more = {}) => ({ "package.json": { scripts, ...more } });
const GO = { test: "go test ./...", lint: "go vet ./...", build: "go build ./..." };

function finds(title, files, expected, configured = {}) {
  Deno.test(`finds checks: ${title}`, () =>
    withFiles(files, async (box) => {
      const checks = await projectChecks(box.project, configured);
      assert.deepEqual(Object.fromEntries(checks.map(({ kind, command }) => [kind, command])), expected);
    }));
}

finds("none in an empty folder", {}, {});
finds("none in a broken manifest", { "package.json": "{" }, {});
finds("the config wins for its kinds", { "go.mod": "" }, { ...GO, test: "./ci" }, { test: ["./ci", "other"] });
finds(
  "scripts by their names",
  scripts({ test: "node t.js", lint: "eslint .", "type-check": "tsc", build: "vite build" }),
  {
    test: "npm test",
    lint: "npm run lint",
    types: "npm run type-check",
    build: "npm run build",
  },
);
finds("a task covers the kinds that it calls", { ...scripts({ check: "tsc && eslint ." }), "yarn.lock": "" }, {
  lint: "yarn run check",
  types: "yarn run check",
});
finds("bun's script, not its runner", scripts({ test: "jest" }, { packageManager: "bun@1.2.0" }), {
  test: "bun run test",
});
finds("no placeholder", scripts({ test: 'echo "Error: no test specified" && exit 1', lint: "echo none" }), {});
finds("no tests in a linter", scripts({ test: "eslint ." }), { lint: "npm test" });
finds("no generator of types", scripts({ types: "wrangler types" }), {});
finds("a single run before a watcher", scripts({ test: "vitest", "test:run": "vitest run" }), {
  test: "npm run test:run",
});
finds("CI ends a default watch", scripts({ test: "react-scripts test" }), { test: "CI=true npm test" });
finds("the tool itself in place of its fixer", {
  ...scripts({ lint: "eslint --fix ." }, { devDependencies: { eslint: "9", typescript: "5" } }),
  "eslint.config.js": "",
  "tsconfig.json": "{}",
  "pnpm-lock.yaml": "",
}, { lint: "pnpm exec eslint .", types: "pnpm exec tsc --noEmit" });

for (
  const hazard of [
    ...[
      "jest --watchAll",
      "tsc -w",
      "vitest watch",
      "nodemon a.js",
      "ng test",
      'concurrently "tsc -w" jest',
      "next dev",
    ],
    ...["prettier --write .", "pnpm prettier -w .", "black .", "cargo fmt", "ruff format", "rubocop -A", "jest -u"],
    ...["git ls-files | xargs gofmt -w", "npm run style -- --fix", "npm run format", "sh tidy.sh", "pre-commit run -a"],
    ...["npm publish", "wrangler deploy", "docker push a", "gh-pages -d a", "node scripts/deploy.js", "make release"],
    ...["./gradlew clean build publish", "git push", "pnpm run '/a|b/'", "concurrently npm:a:*", "npm run inner"],
  ]
) {
  const others = { style: "stylelint a", format: "node a.js", inner: "run-s last", last: "biome check --write" };
  const files = { ...scripts({ build: `vite build && ${hazard}`, ...others }), "tidy.sh": "eslint --fix .\n" };
  finds(`never ${hazard}`, files, { lint: "npm run style" });
}
for (
  const harmless of [
    ...["cargo build --release", "cargo fmt --check", "prettier --check .", "jest --watchAll=false", "echo --fix"],
    ...["mkdir release", "node scripts/build-release.js", "go mod tidy -diff"],
  ]
) {
  finds(`still ${harmless}`, scripts({ build: `vite build && ${harmless}` }), { test: "t", build: "npm run build" }, {
    test: ["t"],
  });
}

const WORKSPACE = { "package.json": {}, "pnpm-workspace.yaml": "packages: [p/*]\n" };
finds("a workspace's scripts, but not one that fixes", {
  ...WORKSPACE,
  "p/a/package.json": { scripts: { test: "jest", lint: "eslint ." } },
  "p/b/package.json": { scripts: { test: "jest", lint: "eslint ." } },
  "p/c/package.json": { scripts: { lint: "eslint --fix ." } },
}, { test: "pnpm -r run test", lint: "(cd p/a && pnpm run lint) && (cd p/b && pnpm run lint)" });
finds("turbo's tasks", {
  ...WORKSPACE,
  "turbo.json": { tasks: { test: {} } },
  "p/a/package.json": { scripts: { test: "jest" } },
}, { test: "pnpm exec turbo run test" });
finds("projects side by side", {
  ".gitignore": "",
  "my api/go.mod": "",
  "web/package.json": { scripts: { test: "jest" } },
  "examples/go.mod": "",
}, {
  test: "(cd 'my api' && go test ./...) && (cd web && npm test)",
  lint: "(cd 'my api' && go vet ./...)",
  build: "(cd 'my api' && go build ./...)",
});
finds("two stacks in one folder", { "composer.json": { scripts: { test: "phpunit" } }, ...scripts({ test: "jest" }) }, {
  test: "composer run test && npm test",
});

finds("make, except where it formats first", {
  "go.mod": "",
  "Makefile": "test: fmt\n\tgo test ./...\nfmt:\n\tgo fmt ./...\nlint:\n\tstaticcheck ./...\n",
}, { ...GO, lint: "make lint" });
finds("a Go workspace", { "go.work": "use (\n\t./a\n\t./b\n)\n", ".golangci.yml": "issues:\n  fix: true\n" }, {
  test: "go test ./a/... ./b/...",
  lint: "golangci-lint run --fix=false ./a/... ./b/...",
  build: "go build ./a/... ./b/...",
});
finds("Rust", { "Cargo.toml": "[workspace]\n", ".github/workflows/ci.yml": "run: cargo clippy\n" }, {
  test: "cargo test --workspace",
  lint: "cargo clippy --workspace",
  build: "cargo build --workspace",
});
finds("a linter of scripts beside that of the code", { "go.mod": "", "justfile": "shellcheck:\n  shellcheck a.sh\n" }, {
  ...GO,
  lint: "go vet ./... && just shellcheck",
});
finds(
  "the scripts that a pattern names",
  scripts({
    "test": 'pnpm run "/^t:.*/"',
    "t:a": "jest",
    "build": 'pnpm run "/^b:/"',
    "b:a": "vite build --watch",
  }),
  { test: "npm test" },
);
finds("Python", {
  "pyproject.toml": '[tool.ruff]\nfix = true\n[tool.mypy]\n[tool.tox]\nenv_list = ["py312"]\n',
  "uv.lock": "",
  "tests/test_a.py": "",
}, { test: "uv run pytest", lint: "uv run ruff check --no-fix", types: "uv run mypy ." });
finds("Python without tests", { "requirements.txt": "mypy-extensions\n# ruff\n" }, {});
finds("Django", { "manage.py": "", "a/tests.py": "", "poetry.lock": "" }, { test: "poetry run python manage.py test" });
finds("Ruby", { "Gemfile": "", "Rakefile": "Rake::TestTask.new\n", ".rubocop.yml": "" }, {
  test: "bundle exec rake test",
  lint: "bundle exec rubocop",
});
finds("PHP", { "composer.json": {}, "phpunit.xml.dist": "", "phpstan.neon": "" }, {
  test: "vendor/bin/phpunit",
  types: "vendor/bin/phpstan analyse",
});
finds("Maven", { "pom.xml": "", "mvnw*": "" }, { test: "./mvnw test", build: "./mvnw compile" });
finds("Gradle", { "build.gradle.kts": "", "gradlew*": "" }, { test: "./gradlew test", build: "./gradlew assemble" });
finds(".NET", { "a.sln": "A.Tests.csproj", "a.csproj": "" }, {
  test: "dotnet test a.sln",
  build: "dotnet build a.sln",
});
finds("Swift", { "Package.swift": ".testTarget(" }, { test: "swift test", build: "swift build" });
finds("Elixir", { "mix.exs": "", "test/a.exs": "" }, { test: "mix test", build: "mix compile" });
finds("Flutter", { "pubspec.yaml": "  sdk: flutter\n", "test/a": "" }, {
  test: "flutter test",
  lint: "flutter analyze",
});
finds("Deno", { "deno.json": { tasks: { test: "deno test -A" } } }, {
  test: "deno task test",
  lint: "deno lint",
  types: "deno check .",
});
finds("CMake", { "CMakeLists.txt": "project(a)" }, { build: "cmake -B build && cmake --build build" });
finds("C with make", { "Makefile": "a: a.c\n\tcc a.c\ncheck: a\n\t./a\n", "a.c": "" }, {
  test: "make check",
  build: "make",
});

Deno.test("a check says where it was found, and whose files it reads if that is known", () =>
  withFiles(scripts({ test: "node t.js", lint: "ruff check" }), async (box) => {
    assert.deepEqual(await projectChecks(box.project, {}), [
      { kind: "test", command: "npm test", source: "package.json: scripts.test" },
      { kind: "lint", command: "npm run lint", source: "package.json: scripts.lint", ecosystems: ["python"] },
    ]);
  }));
