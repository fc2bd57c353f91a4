import assert from "node:assert/strict";
import { dueChecks } from "../../src/checks/due.ts";
import { projectStanding } from "../../src/checks/project_standing.ts";
import { workInCommit, workSince } from "../../src/checks/work.ts";
import { conversation, FAIL, PASS } from "../verify/conversation.ts";

const CHECKS = { test: ["npm test"], lint: ["npx eslint ."], build: ["npx vite build"] };
const FILES = {
  "package.json": '{"workspaces":["web","api"]}',
  "web/package.json": '{"name":"web","scripts":{"build":"vite build"}}',
  "api/package.json": '{"name":"api","scripts":{"build":"vite build"}}',
  "api/route.test.js": "",
};
const lines = (amount) => Array.from({ length: amount }, (_, index) => `line${index}();`).join("\n");
const edit = (chat, amount = 20, path = "src/cart.js") => chat.edit(path, "old();", lines(amount));
const checked = (chat) => edit(chat).shell("npm test", PASS).shell("npx eslint .");
const lintFails = (chat, file) =>
  edit(chat).shell("npm test", PASS)
    .shell(
      "npx eslint . | tail",
      `/shop/${file}\n  3:7  error  'a' is never used  no-unused-vars\n\n✖ 1 problem (1 error, 0 warnings)`,
    );
const named = (name) => `node --test test/${name}.test.js`;

/** Each: the turn, and the kinds that are due at its end and, where they differ, for a commit. */
const TURNS = {
  "an edit alone": [edit, "test lint"],
  "an edit with every check": [checked, ""],
  "an edit with tests only": [(chat) => edit(chat).shell("npm test", PASS), "lint"],
  "an edit of a comment": [(chat) => chat.edit("src/cart.js", "a(); // x", "a(); // y"), ""],
  "an edit of the site": [(chat) => edit(chat, 20, "website/config.js"), ""],
  "an edit of the linter's settings": [(chat) => edit(chat, 2, ".eslintrc.json"), "lint"],
  "the changed file's own tests": [(chat) => edit(chat).shell(named("cart"), PASS), "lint"],
  "other tests": [(chat) => edit(chat).shell(named("tax"), PASS), "lint", "test lint"],
  "a new test that was run": [(chat) => edit(chat, 20, "test/cart.test.js").shell(named("cart"), PASS), ""],
  "a large new test that was run": [(chat) => edit(chat, 150, "test/cart.test.js").shell(named("cart"), PASS), "lint"],
  "a touch-up that was tested": [(chat) => edit(checked(chat), 2).shell("npm test", PASS), ""],
  "a touch-up that nothing saw": [(chat) => edit(checked(chat), 2), "test lint"],
  "more work that was only tested": [(chat) => edit(checked(chat), 30).shell("npm test", PASS), "lint"],
  "a few lines that were built": [(chat) => edit(chat, 5).shell("npx vite build"), "", "test lint"],
  "more lines that were built": [(chat) => edit(chat).shell("npx vite build"), "test lint"],
  "an edit of a package with no tests": [(chat) => edit(chat, 20, "web/page.js"), "lint"],
  "an edit of a package with tests": [(chat) => edit(chat, 20, "api/route.js"), "test lint"],
  "an edit of the end-to-end suite": [(chat) => edit(chat, 20, "tests/e2e/cart.spec.js"), ""],
  "an edit of the dependencies": [(chat) => edit(chat, 2, "package.json"), "test"],
  "an edit of the end-to-end suite after every check": [(chat) => edit(checked(chat), 20, "e2e/a.js"), ""],
  "lint errors in other files": [(chat) => lintFails(chat, "src/old.js"), ""],
  "lint errors in the work": [(chat) => lintFails(chat, "src/cart.js"), "lint"],
  "a new failure": [(chat) => edit(chat).shell("npm test", FAIL).shell("npx eslint ."), "test"],
  "an old failure": [(chat) => edit(chat.shell("npm test", FAIL)).shell("npm test", FAIL).shell("npx eslint ."), ""],
  "an old failure and a new one": [
    (chat) =>
      edit(chat.shell("npm test", FAIL)).shell("npm test", "# tests 3\n# pass 1\n# fail 2").shell("npx eslint ."),
    "test",
  ],
  "a failure that the stashed code has too": [
    (chat) =>
      edit(chat).shell("npm test", FAIL).shell("git stash; npm test; git stash pop", FAIL).shell("npx eslint ."),
    "",
  ],
  "a runner that is missing": [(chat) => edit(chat).shell("npm test | tail", "sh: 1: jest: not found"), "lint"],
};

for (const [name, [play, atEnd, forCommit = atEnd]] of Object.entries(TURNS)) {
  Deno.test(`after ${name}, ${atEnd || "nothing"} is due`, async () => {
    using chat = conversation(FILES);
    const { ledger } = (await play(chat.prompt("fix it")).stop()).state;
    const { checks } = await projectStanding(chat, CHECKS, ledger);
    const dueFor = (work) => dueChecks(checks, work, ledger).map(({ kind }) => kind).join(" ");
    const files = [...new Set(ledger.changes.map(({ path }) => path))];
    assert.deepEqual([dueFor(workSince(ledger, 0)), dueFor(workInCommit(ledger, files))], [atEnd, forCommit]);
  });
}

const TWO_PROJECTS = {
  ".gitignore": "",
  "api/package.json": '{"scripts":{"test":"jest"}}',
  "web/package.json": '{"scripts":{"test":"jest"}}',
};
const ONE_PROJECT = { "package.json": '{"scripts":{"test":"jest"}}', "src/cart.js": "" };
const WORKSPACE = { ...TWO_PROJECTS, "package.json": '{"workspaces":["web","api"],"scripts":{"test":"jest"}}' };
const TWO_STACKS = { ...ONE_PROJECT, "Cargo.toml": '[package]\nname = "a"\n' };
const CARGO_PASS = "test result: ok. 3 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out";

/** Each: the project, the model's passing runs, how `test` then stands, and the config's checks. */
const OWN_RUNS = {
  "the root": [WORKSPACE, ["npm test"], "passed"],
  "a folder that has no manifest": [ONE_PROJECT, ["cd src && npm test"], "passed"],
  "one package of a workspace": [WORKSPACE, ["cd web && npm test"], "not-run"],
  "an agent's worktree": [ONE_PROJECT, ["cd .claude/worktrees/a && npm test"], "not-run"],
  "another project": [ONE_PROJECT, ["cd /srv/other && npm test"], "not-run"],
  "the folder that the config names": [TWO_PROJECTS, ["cd web && npm test"], "passed", ["cd web && npm test"]],
  "another folder than the config names": [TWO_PROJECTS, ["cd api && npm test"], "not-run", ["cd web && npm test"]],
  "the files that the config names": [ONE_PROJECT, ["npx jest unit"], "passed", ["CI=1 npx jest unit"]],
  "a folder that the command names": [TWO_PROJECTS, ["npm --prefix web test"], "passed", ["npm --prefix web test"]],
  "the tests that the config quotes": [ONE_PROJECT, ["npx jest -t 'a b'"], "passed", ["npx jest -t 'a b'"]],
  "one of two projects": [TWO_PROJECTS, ["(cd web && npm test)"], "not-run"],
  "both of two projects": [TWO_PROJECTS, ["(cd web && npm test)", "(cd api && npm test)"], "passed"],
  "the first of two stacks": [TWO_STACKS, ["npm test"], "not-run"],
  "the second of two stacks": [TWO_STACKS, ["cargo test"], "not-run"],
  "both of two stacks": [TWO_STACKS, ["cargo test", "npm test"], "passed"],
};

for (const [name, [files, commands, expected, test]] of Object.entries(OWN_RUNS)) {
  Deno.test(`the model's pass in ${name} leaves the tests ${expected}`, async () => {
    using chat = conversation(files);
    chat.prompt("run the tests");
    for (const command of commands) chat.shell(command, command.startsWith("cargo") ? CARGO_PASS : PASS);
    const { checks } = await projectStanding(chat, { test }, (await chat.stop()).state.ledger);
    assert.equal(checks.find(({ kind }) => kind === "test").state, expected, JSON.stringify(checks));
  });
}

Deno.test("a failure in another project or an agent's worktree is not this project's", async () => {
  using chat = conversation(ONE_PROJECT);
  chat.prompt("run the tests").shell("npm test", PASS);
  for (const folder of ["/srv/other", ".claude/worktrees/a"]) chat.shell(`(cd ${folder} && npm test)`, FAIL);
  assert.equal((await projectStanding(chat, {}, (await chat.stop()).state.ledger)).checks[0].state, "passed");
});
