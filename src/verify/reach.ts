import { basename, extname } from "pathe";
import type { CheckKind, Ecosystem } from "./commands/effect.ts";
import { among } from "./shell/words.ts";
import { isTestPath } from "./source.ts";

/** The endings of each ecosystem's code, and the starts of its manifests' and settings' names. */
const FILES: Partial<Record<Ecosystem, [extensions: string, manifests?: RegExp]>> = {
  js: [
    "js jsx mjs cjs ts tsx mts cts vue svelte astro",
    /^(?:package(?:-lock)?\.json|[tj]sconfig|deno\.|bun(?:fig)?\.|pnpm-|yarn\.|biome\.|\.eslintrc|\.babelrc|turbo\.)/,
  ],
  python: [
    "py pyi pyx ipynb",
    /^(?:pyproject\.|setup\.cfg|(?:tox|pytest|mypy)\.ini|requirements|(?:uv|poetry)\.lock|\.?ruff\.)/,
  ],
  go: ["go", /^(?:go\.(?:mod|sum|work)|\.golangci\.)/],
  rust: ["rs", /^(?:Cargo\.|\.?clippy\.toml)/],
  php: ["php", /^(?:composer\.|phpunit\.|phpstan\.)/],
  ruby: ["rb rake gemspec", /^(?:Gemfile|\.rubocop)/],
  jvm: ["java kt kts scala groovy gradle", /^pom\.xml/],
  dotnet: ["cs fs csproj fsproj sln"],
  shell: ["sh bash zsh"],
  css: ["css scss sass less"],
};
/** Files that tests and builds may load, and that no type checker or linter of code reads. */
const ASSETS = "html htm sql json jsonc yaml yml toml xml ini snap graphql proto tmpl twig erb j2";

const LINTER_SETTINGS =
  /^\.?(?:eslint|prettier|stylelint|oxlint|biome|ruff|pylint|clippy|golangci|rubocop)(?:rc)?(?:\.(?:jsonc?|toml|ya?ml))?$/;

/** Whether a change to a source file can alter the result of a check. In doubt it can. */
export function canAffect(path: string, { kind, ecosystems }: { kind: CheckKind; ecosystems?: Ecosystem[] }): boolean {
  const extension = extname(path).slice(1).toLowerCase();
  const owners = Object.entries(FILES);
  const [owner] = owners.find(([, [extensions]]) => among(extensions, extension)) ??
    owners.find(([, [, manifests]]) => manifests?.test(basename(path))) ?? [];
  const isRead = ecosystems?.some((each) => each === owner);
  if (/^(?:Dockerfile|(?:docker-)?compose\.(?:[\w-]{1,20}\.)?ya?ml$)/.test(basename(path))) {
    return kind === "build" && !ecosystems;
  }
  if (LINTER_SETTINGS.test(basename(path))) return kind === "lint";
  if (owner === "css") return kind === "lint" ? !!isRead : kind === "build" && (ecosystems?.includes("js") ?? true);
  if (owner === "shell") return isRead ?? kind === "test";
  if (kind === "build" && isTestPath(path)) return false;
  if (owner) return isRead ?? true;
  return !among(ASSETS, extension) || kind === "test" || kind === "build";
}
