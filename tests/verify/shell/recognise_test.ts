import assert from "node:assert/strict";
import { checks, effects, outcomes, sample } from "./samples.ts";

Deno.test("a test run is found behind every common wrapper", async () => {
  const commands = [
    "npm test",
    "npm t",
    "npm run --silent test:unit",
    "npm --prefix web test",
    "pnpm -r test",
    "pnpm exec vitest run",
    "pnpm vitest run",
    "yarn jest",
    "bun run test",
    "deno task test",
    "make -j4 test",
    "just test",
    "eval npm test",
    "composer test",
    "composer run-script test",
    "uv run --with pytest-cov pytest",
    "poetry run python -m pytest",
    "npx -y jest@29",
    ".venv/bin/python3.12 -W error -m unittest discover",
    "python -m coverage run -m pytest",
    "python manage.py test",
    "bundle exec rspec",
    "bundle exec rake test",
    "bin/rails test",
    "php -d memory_limit=1G vendor/bin/phpunit",
    "./vendor/bin/sail artisan test",
    "docker compose -f dev.yml exec -T -e A=1 app php artisan test",
    "docker-compose run --rm web pytest",
    `docker run --rm -v "$PWD":/app node:22 sh -c "cd /app && npm test"`,
    "cd web && CI=1 timeout -k 5 60s npm test",
    "env -u DEBUG A=1 go test ./...",
    "time cargo +nightly test",
    "time (npm test)",
    "bash -lc 'npm test'",
    "(cd web; npm test)",
    "{ npm test; }",
    "./mvnw clean verify",
    "./gradlew :app:test",
    "node --import tsx --test",
    "npm \\\n  test # all of them",
    "cd web\r\nnpm test\r\n",
    "source .venv/bin/activate && pytest",
    "RUN=pytest; $RUN -q",
    "node_modules/.bin/jest.cmd",
    "dotnet test Shop.sln",
    "mise run test",
    "mise x node@22 -- npm test",
    "doppler run -p shop -c dev -- npm test",
    "op run --env-file .env -- pytest",
    "direnv exec . go test ./...",
    "nix develop .#ci -c cargo test",
    "nix-shell --run 'pytest -q'",
    "tox",
    "tox -e py312",
    "nox -s tests",
    "uv run poe test",
    "hatch test",
    "pdm run python -m pytest",
    "pnpm turbo run test",
    "npx nx run-many -t test",
    "npx lerna run test",
    "moon run :test",
    "yarn workspaces foreach -A run test",
  ];
  for (const command of commands) {
    assert.deepEqual((await checks(command)).map(({ kinds, outcome, filters }) => [kinds[0], outcome, filters]), [[
      "test",
      "passed",
      [],
    ]], command);
  }
});

Deno.test("a mention of a runner, a chore or a format check is neither a check nor a script", async () => {
  const commands = [
    `echo "all tests passed"`,
    "echo npm test",
    "grep pytest setup.cfg",
    "which pytest",
    "command -v jest",
    "# npm test",
    "pytest --version",
    "pytest --collect-only -q",
    "npx jest --listTests",
    "npx vitest list",
    "tsc -v",
    "node -v",
    "npm ci",
    "npm install -D jest",
    "pip install pytest",
    "uv sync",
    "cargo fmt --check",
    "deno fmt --check",
    "npx prettier --check .",
    "ruff format --check",
    "npm run format:check",
    "make -n test",
    "git push --dry-run",
    "git status",
    "git log --grep 'npm test'",
    "ls tests",
    "test -f a",
    "cat <<EOF\nnpm test\nEOF",
    "gh pr create",
    "echo '$(npm test)'",
    "curl https://example.invalid",
    "mkdir -p build",
  ];
  for (const command of commands) {
    assert.deepEqual((await effects(command, "2 passed in 0.01s")).filter(({ type }) => type !== "read"), [], command);
  }
});

Deno.test("what narrows a run is listed, and nothing else", async () => {
  const cases: [string, string[]][] = [
    ["pytest tests/cart -q", ["tests/cart"]],
    ["pytest -x tests/test_a.py::test_b", ["tests/test_a.py::test_b"]],
    ["pytest -k refund", ["refund"]],
    ["pytest tests/ --tb short -n 4 -p no:cacheprovider --cov shop -m 'not slow'", []],
    ["pytest --ignore tests/slow", []],
    ["npm test -- cart", ["cart"]],
    ["npm test -- --reporter dot", []],
    ["npm run test:e2e", ["e2e"]],
    ["npm run test:cart", [":cart"]],
    ["npm run test:ci", []],
    ["pnpm --filter api test", ["api"]],
    ["yarn workspace api test", ["api"]],
    ["npx vitest run src/cart.test.ts -t adds", ["src/cart.test.ts", "adds"]],
    ["node --test 'test/**/*.js'", []],
    ["node --test test/*.test.js", []],
    ["go test -race -count 1 ./...", []],
    ["go test ./cart -run TestAdd", ["./cart", "TestAdd"]],
    ["cargo test --workspace --features all -- --nocapture", []],
    ["cargo nextest run -p cart", ["cart"]],
    ["mvn test -Dtest=CartTest", ["CartTest"]],
    ["phpunit --filter=Cart", ["Cart"]],
    ["npx tsc --noEmit -p tsconfig.json", []],
    ["npx eslint src --ext .ts", []],
    ["ruff check src scripts", []],
    ["pytest /project/tests/", []],
    ["bun test packages/api/tests", ["packages/api/tests"]],
    ["npx vitest run --no-color src/cart", ["src/cart"]],
    ["go test -benchmem ./cart/...", ["./cart/..."]],
    ["pytest --lf", ["--lf"]],
    ["pnpm --filter web exec playwright test login", ["web", "login"]],
    ["pnpm test --filter=api", ["api"]],
    ["npx nx test api", ["api"]],
    ["bun run --filter '*' test", []],
    ["git push origin main", []],
  ];
  for (const [command, filters] of cases) assert.deepEqual((await checks(command))[0]?.filters, filters, command);
});

Deno.test("a pass proves every kind that the command covers, and a failure disproves one", async () => {
  assert.deepEqual((await checks("cargo test"))[0]?.kinds, ["test", "build", "types"]);
  assert.deepEqual((await checks("cargo test", sample("cargo_test.failed").output, "failed"))[0]?.kinds, ["test"]);
  assert.deepEqual(await outcomes("cargo test adds"), ["test passed", "build passed"]);
  assert.deepEqual(await outcomes("cargo test --no-run; "), ["build passed"]);
  assert.deepEqual(await outcomes("mvn package -DskipTests"), ["build passed"]);
  assert.deepEqual((await checks("make lint test"))[0]?.kinds, ["lint", "test"]);
});

Deno.test("a script proves what the package manager says it runs", async () => {
  const banner = "> shop@1.0.0 test\n> eslint . && jest\n";
  assert.deepEqual((await checks("npm test", banner)).flatMap(({ kinds }) => kinds), ["test", "lint"]);
  assert.deepEqual((await checks("npm test", banner, "failed"))[0]?.kinds, ["test"]);
});

Deno.test("a bare make may prove anything, and fails as a build", async () => {
  assert.deepEqual((await checks("make -j 4"))[0]?.kinds, ["build", "test", "lint", "types"]);
  assert.deepEqual(await outcomes("make", "boom", "failed"), ["build failed", "test unknown"]);
});

Deno.test("a catch-all task fails only for the kind that its output names", async () => {
  assert.deepEqual((await checks("make ci"))[0]?.kinds, ["test", "lint", "types", "build"]);
  assert.deepEqual(await outcomes("npm run check", sample("eslint.failed").output, "failed"), [
    "lint failed",
    "test unknown",
  ]);
  assert.deepEqual(await outcomes("npm run check", "Code style issues found", "failed"), ["test unknown"]);
});

Deno.test("a configured command counts however it is called, and the longest match wins", async () => {
  const own = { test: ["./ci.sh", "cd web && ./run all"], lint: ["./ci.sh lint"], types: ["", "("] };
  for (const command of ["./ci.sh", "bash ci.sh", "CI=1 /project/ci.sh", "cd web && ./run all"]) {
    assert.deepEqual(await outcomes(command, "", "ok", own), ["test passed"], command);
  }
  assert.deepEqual(await outcomes("./ci.sh lint", "bad", "failed", own), ["lint failed"]);
  assert.deepEqual(await outcomes("cat ci.sh; ls", "", "ok", own), []);
});
