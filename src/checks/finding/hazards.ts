import { basename } from "pathe";
import { nameWords } from "../../verify/commands/task_names.ts";
import type { Step } from "../../verify/shell/step.ts";
import { among } from "../../verify/shell/words.ts";

const WATCH_WORDS = "watch watcher dev serve tdd";
const FIX_WORDS = "fix autofix autocorrect correct write";
const FORMAT_WORDS = "fmt format reformat prettify";
const SHIP_WORDS = "deploy publish release upload push ship";

const WATCHERS = "nodemon watchexec watchman-make entr onchange chokidar ptw pytest-watch guard air reflex tsc-watch " +
  "cargo-watch bacon watch npm-watch webpack-dev-server sphinx-autobuild phpunit-watcher";
const FIXERS = "phpcbf pre-commit prek lint-staged lefthook pyupgrade";
const SHIPPERS = "gh-pages semantic-release release-it np twine scp sftp ssh surge kubectl helm terraform pulumi " +
  "ansible-playbook aws gcloud az gsutil";
/** Options of any program. */
const HAZARDOUS_OPTION = new RegExp(
  "^--(?:watch(?:All|-all|-path)?|looponfail|continuous|ui|fix(?:-only|-type)?|write|apply(?:-unsafe)?|in-?place|" +
    "auto-?correct(?:-all)?|update-?[sS]napshots?|snapshot-update|push|publish|deploy)(?:=(?!false|never)|$)",
);
/** Short options and subcommands, which mean this only to some programs. */
const HAZARDOUS_WORDS: [programs: string, words: string][] = [
  ["tsc vue-tsc tsgo mocha ava vitest rollup webpack babel sass tailwindcss vite", "-w"],
  ["prettier gofmt gofumpt goimports golines shfmt buf", "-w"],
  ["rubocop standardrb", "-a -A -x"],
  ["jest vitest playwright", "-u --update"],
  ["clang-format autopep8 yapf autoflake swift-format", "-i"],
  ["cargo go dart ruff ultracite", "fix"],
  ["cypress", "open"],
  ["git", "commit tag"],
];
/** They rewrite files unless told only to look. */
const FORMATTERS = /^(?:black|isort|rustfmt|pint|rector|swiftformat|oxfmt|stylua|mdformat|php-cs-fixer)$/;
const FORMATS_BY_SUBCOMMAND = "go cargo deno ruff dart flutter dotnet mix dprint taplo zig golangci-lint hatch nx";
const ONLY_LOOKS =
  /^--(?:check(?:-only|-formatted)?|diff|dry-run|test|lint|verify-no-changes|list-different|output=none)$|^-[cdl]$/;
const HAZARDOUS_GOAL =
  /^(?:deploy|publish\w*|release(?::\w+)?|upload|push|watch|\w+\.(?:watch|publish)|spotless:?[aA]pply|ktlintFormat)$/;

/** Whether a task's name says that it watches, fixes or ships. `format:check` and `build:release` do neither. */
export function isHazardousName(name: string, commands: string[] = []): boolean {
  const words = nameWords(name);
  const has = (vocabulary: string): boolean => words.some((word) => among(vocabulary, word));
  const onlyLooks = has("check lint verify") ||
    commands.some((command) => command.split(/\s+/).some((word) => ONLY_LOOKS.test(word)));
  if (has(FIX_WORDS) || has("watch deploy publish") || (has(FORMAT_WORDS) && !onlyLooks)) return true;
  return !has("build test check lint install deps") && (among(WATCH_WORDS, words[0]) || among(SHIP_WORDS, words[0]));
}

/** Whether the step never ends, rewrites source, or sends something out. */
export function isHazardousStep({ name, args }: Pick<Step, "name" | "args">): boolean {
  if (among("echo printf test [ [[ grep case cd mkdir rm cp mv command which", name)) return false;
  if (among(`${WATCHERS} ${FIXERS}`, name) || args.some((word) => HAZARDOUS_OPTION.test(word))) {
    return true;
  }
  const hasAny = (words: string): boolean => args.some((word) => among(words, word));
  if (HAZARDOUS_WORDS.some(([programs, words]) => among(programs, name) && hasAny(words))) return true;
  const operands = args.filter((word) => !/^[-+]/.test(word));
  const formats = FORMATTERS.test(name) ||
    (among(FORMATS_BY_SUBCOMMAND, name) && /^(?:fmt|format)/.test(operands[0] ?? ""));
  if (formats) return !args.some((word) => ONLY_LOOKS.test(word) || among("check format:check", word));
  if (name === "go" && hasAny("tidy")) return !hasAny("-diff");
  if (among("ng karma", name) && among("test start", operands[0])) {
    return !hasAny("--watch=false --no-watch --single-run");
  }
  if (among(`${SHIPPERS} vercel netlify goreleaser`, name)) return !hasAny("build check lint validate template test");
  // Scripts that a pattern names, where the reader could not tell which, may be any.
  if (name === "pnpm" && operands.some((word) => /^\/.*\/$/.test(word))) return true;
  if (/^(?:run-[sp]|npm-run-all2?|concurrently)$/.test(name) && operands.some((word) => /^\S*:\*+$/.test(word))) {
    return true;
  }
  if (name === "rsync") return operands.some((word) => word.includes(":"));
  const goals = among("mvn mvnw gradle gradlew", name)
    ? operands
    : operands.slice(0, among("build test", operands[0]) ? 0 : 2);
  const scripts = [name, operands[0] ?? ""].filter((word) => /\.(?:\w?sh|[cm]?[jt]s|py|rb)$/.test(word));
  return goals.some((word) => HAZARDOUS_GOAL.test(word)) || among("dev serve", operands[0]) ||
    scripts.some((path) => isHazardousName(basename(path), [args.join(" ")]));
}

/** Whether the step watches at a terminal, and runs once where `CI` is set. */
export function watchesOutsideCi({ name, args }: Pick<Step, "name" | "args">): boolean {
  if (args.some((word) => /^(?:run|--run|--no-watch|--watch(?:All)?=false)$/.test(word))) return false;
  return name === "vitest" || (among("react-scripts craco react-app-rewired", name) && args[0] === "test");
}
