import type { CheckKind } from "./effect.ts";
import type { ReportName } from "./reports.ts";

export interface Runner {
  /** A pass proves them all. A failure disproves only the first. */
  kinds: CheckKind[];
  /** None for a tool that is judged by its exit status alone. */
  reports: ReportName[];
  /** It prints nothing when all is well. */
  silent?: true;
  /** Options whose value narrows the run. */
  selectors?: string;
}

const NAMED = "-t --testNamePattern --testPathPattern --testPathPatterns -g --grep --filter --project --selectProjects";
const CRATE = "-p --package --test --bin";
const JEST: Runner = { kinds: ["test"], reports: ["jest"], selectors: NAMED };
const NODE: Runner = { kinds: ["test"], reports: ["node"], selectors: "--test-name-pattern" };
const PYTEST: Runner = { kinds: ["test"], reports: ["pytest"], selectors: "-k -m" };
const UNITTEST: Runner = { kinds: ["test"], reports: ["unittest"], selectors: "-k" };
const PHPUNIT: Runner = { kinds: ["test"], reports: ["phpunit", "jest"], selectors: "--filter --testsuite --group" };
const CARGO_TEST: Runner = { kinds: ["test", "build", "types"], reports: ["cargo"], selectors: CRATE };
const TSC: Runner = { kinds: ["types", "build"], reports: ["tsc"], silent: true };
const ESLINT: Runner = { kinds: ["lint"], reports: ["eslint"], silent: true };
const BIOME: Runner = { kinds: ["lint"], reports: ["biome"] };
const PYRIGHT: Runner = { kinds: ["types"], reports: ["pyright"] };
const BUNDLER: Runner = { kinds: ["build"], reports: ["bundler"] };
const LINTER: Runner = { kinds: ["lint"], reports: [], silent: true };
const COMMIT: Runner = { kinds: ["commit"], reports: ["commit"], silent: true };

/** Tools by program name, with the subcommand where there is one. */
export const RUNNERS: Record<string, Runner> = {
  "node --test": NODE,
  "tsx --test": NODE,
  "jest": JEST,
  "react-scripts test": JEST,
  "vitest": { kinds: ["test"], reports: ["vitest"], selectors: NAMED },
  "mocha": { kinds: ["test"], reports: ["mocha"], selectors: NAMED },
  "playwright test": { kinds: ["test"], reports: ["playwright"], selectors: "-g --grep" },
  "deno test": { kinds: ["test", "types"], reports: ["deno"], selectors: "--filter" },
  "bun test": { kinds: ["test"], reports: ["bun"], selectors: "-t --test-name-pattern" },
  "pytest": PYTEST,
  "py.test": PYTEST,
  "unittest": UNITTEST,
  "manage.py test": UNITTEST,
  "phpunit": PHPUNIT,
  "paratest": PHPUNIT,
  "pest": PHPUNIT,
  "artisan test": PHPUNIT,
  "go test": { kinds: ["test", "build", "types"], reports: ["go"], selectors: "-run" },
  "cargo test": CARGO_TEST,
  "cargo nextest": CARGO_TEST,
  "rspec": { kinds: ["test"], reports: ["rspec"], selectors: "-e --example -t --tag" },
  "rails test": { kinds: ["test"], reports: ["minitest"], selectors: "-n --name" },
  "dotnet test": { kinds: ["test", "build", "types"], reports: ["dotnetTest"], selectors: "--filter" },

  "go build": { kinds: ["build", "types"], reports: ["goBuild"], silent: true },
  "cargo build": { kinds: ["build", "types"], reports: ["rustc"], silent: true, selectors: CRATE },
  "cargo check": { kinds: ["build", "types"], reports: ["rustc"], silent: true, selectors: CRATE },
  "dotnet build": { kinds: ["build", "types"], reports: ["dotnet"] },
  "vite build": BUNDLER,
  "next build": { ...BUNDLER, kinds: ["build", "types"] },
  "webpack": BUNDLER,
  "docker build": { kinds: ["build"], reports: [] },

  "tsc": TSC,
  "vue-tsc": TSC,
  "tsgo": TSC,
  "deno check": { kinds: ["types", "build"], reports: ["denoCheck"], silent: true },
  "mypy": { kinds: ["types"], reports: ["mypy"] },
  "pyright": PYRIGHT,
  "basedpyright": PYRIGHT,
  "phpstan": { kinds: ["types", "lint"], reports: ["phpstan"] },

  "eslint": ESLINT,
  "next lint": ESLINT,
  "biome check": BIOME,
  "biome lint": BIOME,
  "biome ci": BIOME,
  "deno lint": { kinds: ["lint"], reports: ["denoLint"] },
  "ruff check": { kinds: ["lint"], reports: ["ruff"], silent: true },
  "flake8": { kinds: ["lint"], reports: ["ruff"], silent: true },
  "go vet": { kinds: ["lint", "build", "types"], reports: ["goBuild"], silent: true },
  "cargo clippy": { kinds: ["lint", "build", "types"], reports: ["rustc"], silent: true, selectors: CRATE },
  "php -l": { kinds: ["lint"], reports: ["php"] },
  "golangci-lint run": LINTER,
  "oxlint": LINTER,
  "stylelint": LINTER,
  "pylint": LINTER,
  "rubocop": LINTER,
  "phpcs": LINTER,
  "shellcheck": LINTER,

  "git commit": COMMIT,
  "git cherry-pick": COMMIT,
  "git revert": COMMIT,
  "git push": { kinds: ["push"], reports: ["push"], silent: true },
};

interface BuildTool {
  /** Goals that run the tests. Any other goal in `builds` only compiles. */
  tests: RegExp;
  builds: RegExp;
  skipsTests: RegExp;
  reports: [tests: ReportName, build: ReportName];
  selectors: string;
}

const MAVEN: BuildTool = {
  tests: / (?:test|verify|package|install|deploy) /,
  builds: / (?:test-)?compile /,
  skipsTests: / -D(?:skipTests|maven\.test\.skip)(?:=true)? /,
  reports: ["surefire", "maven"],
  selectors: "-Dtest -pl --projects",
};
const GRADLE: BuildTool = {
  tests: /[ :](?:test\w*|[a-z]\w*Test|check|build) /,
  builds: /[ :](?:assemble\w*|compile\w*|classes|jar|bootJar) /,
  skipsTests: / (?:-x|--exclude-task) test /,
  reports: ["gradleTest", "gradle"],
  selectors: "--tests",
};

/** Tools whose goals, in any order, say what they check. */
export const BUILD_TOOLS: Record<string, BuildTool> = { mvn: MAVEN, mvnw: MAVEN, gradle: GRADLE, gradlew: GRADLE };

/** With one of these, a runner checks nothing. */
export const NO_RUN_OPTIONS =
  "--version --help -h --collect-only --co --list -list --listTests --list-tests --dry-run " +
  "--showConfig --init --print-config --fixtures --listFilesOnly --clearCache --abort";
