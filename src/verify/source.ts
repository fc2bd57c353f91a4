import { basename, dirname, join, relative } from "pathe";
import { AGENT_WORKTREE, HOST_FOLDER } from "../host/project_files.ts";
import { isInside, realPath } from "../store/project.ts";
import { isGlob } from "./glob.ts";
import { probe } from "./probe.ts";

const BUILD_TEXT = /(?:^|\/)(?:(?:requirements|constraints)[\w.-]{0,40}|CMakeLists|requirements\/[\w.-]{1,40})\.txt$/i;
const NOT_SOURCE = [
  HOST_FOLDER,
  /\.(?:mdx?|mdc|markdown|rst|adoc|org|txt|pdf|docx?|png|jpe?g|gif|webp|svg|ico|csv|tsv|jsonl|mmd|excalidraw)$/i,
  /\.(?:log|out|err|output|tap|tmp|bak|orig|old|backup|patch|diff|pid|pyc|o|exe|test|prof|tsbuildinfo|zip|tgz|gz|db|sqlite3?|example|sample)$/i,
  /(?:^|\/)\.(?:\w{1,12}ignore|gitattributes|gitkeep|editorconfig|env(?:\.\w+)?|coverage|DS_Store)$/,
  /(?:^|\/)(?:\.(?:git|github|kasidit|devcontainer|vscode|idea|venv|tox|next|turbo|\w{0,12}cache)|node_modules|__pycache__|[^/]{1,60}\.egg-info)(?:\/|$)/,
  /(?:^|\/)(?:dist|coverage|htmlcov|test-results|playwright-report|\.nyc_output)(?:\/|$)|(?:^|\/)(?:build|out|target)$/,
  /^(?:tmp|temp|scratch|out|target|venv)(?:\/|$)|^build\/(?:lib|classes|generated|static|assets)\//,
  /(?:^|\/)(?:[\w-]{0,30}[_-])?(?:results?|report|output)\.(?:json|xml|html)$/,
];
/** A file of any other ending holds a tracker, a note or a leftover as often as anything that a program reads. */
const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|py[ix]?|ipynb|go|mod|sum|work|rs|php|rb|rake|gemspec|erb|java|kts?|scala|groovy|gradle|clj[cs]?|[cf]s(?:proj)?|sln|swift|dart|[chm]|cc|[ch](?:pp|xx)|mm|cmake|mk|exs?|erl|hs|ml|lua|pl|pm|t|r|jl|zig|nim|sol|sh|bash|zsh|bats|ps1|s?css|sass|less|sql|prisma|proto|graphql|gql|tf|tmpl|twig|j2|snap)$/i;
const DATA = /\.(?:jsonc?|ya?ml|toml|xml|ini|cfg|conf|properties|html?|hbs|ejs|golden|feature)$|(?:^|\/)\.?[^./]+$/i;
const CODE_FOLDER =
  /(?:^|\/)(?:src|lib|apps?|pkg|internal|cmd|config|public|static|templates?|views|locales?|migrations|resources|tests?|specs?|__tests__|testdata|fixtures)(?:\/|$)/;
const BUILD_FILE =
  /(?:^|\/)(?:(?:GNU|[mM]ake|[jJ]ust|Docker|Gem|Rake|Task|Pip)file[\w.-]{0,20}|\.\w{1,20}rc(?:\.\w+)?|\.golangci\.\w+|(?:package(?:-lock)?|composer|deno|biome|turbo|nx|angular|[tj]sconfig[\w.-]{0,30}|[\w.-]{1,30}\.config)\.jsonc?|\.?(?:Cargo|pyproject|mise|ruff|bunfig|clippy)\.toml|(?:pom|phpunit)\.xml|(?:tox|pytest|mypy)\.ini|setup\.cfg|pnpm-\w+\.yaml|\w{2,10}\.lock|index\.html)$/;
const TEST_FILE =
  /[._-](?:test|spec)s?\.\w+$|(?:^|\/)test[_-][^/]+$|(?:^|\/)tests?\.\w+$|[a-z](?:Tests?|Spec)\.\w+$|(?:^|\/)(?:tests?|specs?|__tests__)(?:\/|$)/;
const BESIDE_TESTS =
  /(?:^|\/)(?:_{0,2}(?:fixtures?|mocks?|snapshots?|init)_{0,2}|helpers?|support|conftest|setup|utils?|data|te?mp)(?:[./]|$)|\.(?:json|ya?ml|snap|xml|html|sql|ini|toml)$/;

/** A path as findings name it: from the project's root where it lies inside, else absolute. */
export function projectPath(project: string, path: string): string {
  // Nearly every path is this plain, and the general way costs three normalisations.
  if (path.startsWith(`${project}/`) && !/\/\.{0,2}(?:\/|$)|\\/.test(path)) return path.slice(project.length + 1);
  const real = isInside(project, path) ? path : probe(() => join(realPath(dirname(path)), basename(path))) ?? path;
  return isInside(project, real) ? relative(project, real) || "." : path;
}

/** Whether a `projectPath` is the project's code, tests or build files. */
export function isSource(path: string): boolean {
  if (/^(?:\w:)?\//.test(path)) return false;
  const inCheckout = inMainCheckout(path);
  if (inCheckout === "." || BUILD_TEXT.test(inCheckout)) return true;
  if (NOT_SOURCE.some((pattern) => pattern.test(inCheckout))) return false;
  if (CODE.test(inCheckout) || BUILD_FILE.test(inCheckout)) return true;
  return DATA.test(inCheckout) &&
    (isGlob(inCheckout) || (CODE_FOLDER.test(inCheckout) && !isMarkerOrProgram(inCheckout)));
}

/** Agents may work in git worktrees inside the project. */
export function inMainCheckout(path: string): string {
  return path.replace(AGENT_WORKTREE, "");
}

/** Whether a file or folder has tests in it, as opposed to their data and helpers. */
export function holdsTests(path: string): boolean {
  return TEST_FILE.test(path) && isSource(path) && !BESIDE_TESTS.test(path);
}

/** Whether a path is of tests, or of their data and helpers. */
export function isTestPath(path: string): boolean {
  return TEST_FILE.test(path) || /(?:^|\/)(?:e2e|testdata|\w{1,30}[_-]tests?)\//.test(path);
}

/** A hidden file with no ending, a licence and its like, or a program built beside its source, as in `cmd/shop/shop`. */
function isMarkerOrProgram(path: string): boolean {
  return /^(?:\.[^.]+|[A-Z_]+)$/.test(basename(path)) || basename(path) === basename(dirname(path));
}

/** Whether a path from the project's root is `place` or lies below it. */
export function isWithin(path: string, place: string): boolean {
  return place === "." || `${path}/`.startsWith(`${place}/`);
}
