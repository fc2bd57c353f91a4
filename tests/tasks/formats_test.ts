import { SAMPLES } from "./samples.ts";
import { testTasks } from "./support.ts";

const runs = (...commands) => ({ commands });
const needs = (...needs) => ({ needs });
const incomplete = true;

const EXPECTED = {
  package: {
    "test": { ...runs("vitest run"), ...needs("pretest") },
    "lint": needs("lint:js", "lint:css"),
    "all": { ...runs("echo done"), ...needs("test @packages/a") },
    "env": { ...runs("$TOOL run"), incomplete },
    "moved": runs("cd web && run-s test"),
    "staged": { ...runs("tsc"), ...needs("lint-staged lint-staged") },
    "test @packages/a/src": { ...runs("jest"), folder: "packages/a" },
    "test @packages/b": undefined,
    "test @..": undefined,
    "constructor": undefined,
  },
  deno: {
    "ci": { ...runs("deno lint"), ...needs("test:a") },
    "test:*": needs("test:a", "test:b"),
    "build": runs("vite build"),
  },
  composer: { "t": runs("phpunit"), "ci": { ...runs("php bin/lint"), ...needs("test") }, "own": { incomplete } },
  make: {
    "": needs("lint", "test"),
    "test": runs("go test  ./...", "rm -f test.log || true", "make tidy $HOME"),
    "lint": runs("go vet ./..."),
    "check-a": runs("check a"),
    "found": { ...runs("$(which tool) run"), incomplete },
    "test @src": undefined,
  },
  mise: {
    "build": runs("go build ./..."),
    "c": { ...runs("go test"), ...needs("lint:go", "build"), folder: "app" },
    "lint:go @app": { ...runs("go vet"), ...needs("build") },
  },
  just: {
    "": needs("test", "lint"),
    "t @src": runs("cargo test", "rm log || true"),
    "build": runs("cargo build --profile dev"),
    "clean": { ...runs("rm a"), folder: "app" },
    "lint": runs("cd a\ncargo clippy"),
    "script": { incomplete },
    "run": { ...runs("{{tool}} a"), incomplete },
    "web::test": { ...runs("npm test"), ...needs("web::build"), folder: "web" },
    "cargo": undefined,
  },
  task: {
    "": { ...runs("rm log || true"), ...needs("lint", "web:test") },
    "lint": runs("go vet ./..."),
    "t": runs("go test -race ./..."),
    "web:test": { ...runs("npm test"), ...needs("web:build", "lint"), folder: "web" },
    "found": { ...runs("$(which tool) run"), incomplete },
  },
  turbo: {
    "test": needs("package test @apps/a", "package build @apps/b"),
    "build @apps/a": needs("package build @apps/a"),
    "lint": needs("package lint"),
    "other": undefined,
  },
  nx: {
    "test": { ...runs("(cd apps/a && jest)"), ...needs("package test @libs/b", "a:build") },
    "a:build": runs("tsc -p apps/a"),
    "other": { incomplete },
    "b:build": undefined,
  },
  rake: {
    "": needs("spec", "rubocop"),
    "spec": runs("rspec"),
    "ci": needs("db:seed", "spec"),
    "db:seed": { ...needs("db:load"), incomplete },
    "test": { incomplete },
    "seed": undefined,
  },
  tox: {
    "": needs("py311", "py312", "lint"),
    "py312": runs("pytest tests  -q"),
    "py311": runs("pytest tests  -q", "coverage report || true"),
    "style": runs("ruff check ROOT"),
    "all": { ...runs("{[testenv:{lint,style}]none}"), incomplete },
    "docs": undefined,
    "3.13 @new": { ...runs("pytest 'my tests'"), folder: "new" },
    "type @new": { ...runs("mypy"), folder: "new" },
  },
  poe: {
    "test": runs("pytest"),
    "lint": { ...runs("poe test -q", "ruff check && mypy"), folder: "src" },
    "all": { ...runs("black --check ."), ...needs("lint") },
    "own": { incomplete },
  },
  pdm: {
    "test": { ...runs("pytest -k 'a b'"), ...needs("pre_test") },
    "all": { ...runs("ruff check ."), ...needs("test") },
    "own": { incomplete },
    "_": undefined,
  },
  hatch: {
    "test": runs("pytest tests"),
    "cov": runs("hatch run test --cov"),
    "lint:style": runs("ruff check", "black --check . || true"),
    "lint:all": needs("lint:style", "lint:test"),
    "lint:test": runs("pytest tests"),
    "style": undefined,
  },
  cargo: { "lint": runs("cargo clippy -- -D warnings"), "l": runs("cargo lint"), "t": runs("cargo test 'a b'") },
};

for (const [runner, files] of Object.entries(SAMPLES)) {
  testTasks("what each task runs", runner, files, EXPECTED[runner]);
}

testTasks("a missing include", "make", { "Makefile": "include gone.mk\na:\n\tb\n" }, {
  a: { ...runs("b"), incomplete },
});
testTasks("a module that is its own file", "just", { "justfile": "mod a 'justfile'\n" }, { "a": undefined });
testTasks("a file that includes itself", "task", { "Taskfile.yml": "includes: { a: . }\ntasks: { b: c }\n" }, {
  "b": runs("c"),
});
testTasks("newer yarn runs no pre script", "package", {
  "package.json": { packageManager: "yarn@4.0.0", scripts: { pretest: "tsc", test: "jest" } },
}, { test: runs("jest") });
testTasks("a broken file does not give the task of a folder above", "package", {
  ...SAMPLES.package,
  "broken/package.json": "{",
}, { "test @broken": undefined });
