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
