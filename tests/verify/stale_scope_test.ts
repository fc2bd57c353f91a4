import assert from "node:assert/strict";
import { conversation } from "./conversation.ts";

const FILES = { "tests/test_import_rates.py": "", "packages/api/a.ts": "", "crates/parser/src/lib.rs": "" };
const PYTEST = ["pytest", "9 passed in 1s"];
const VITEST = ["npx vitest run", " Test Files  3 passed (3)\n      Tests  9 passed (9)"];
const IN_API = [`cd packages/api && ${VITEST[0]}`, VITEST[1]];
const CARGO = ["cargo test -p parser", "test result: ok. 9 passed; 0 failed; 0 ignored"];

/** Each: the run, an edit after it that leaves the claim standing, one that does not, and the claim. */
const EDITS = {
  "a package's own version": [
    VITEST,
    ["package.json", '  "version": "1.0.0",', '  "version": "1.0.1",'],
    ["package.json", '  "zod": "3.0.0",', '  "zod": "4.0.0",'],
  ],
  "a Python module's version": [
    PYTEST,
    ["shop/__init__.py", '__version__ = "1.0"', '__version__ = "1.1"'],
    ["shop/protocol.py", "version = 1", "version = 2"],
  ],
  "a wrapped line": [
    PYTEST,
    ["shop/a.py", "x = f(a, b)", "x = f(\n    a,\n    b,\n)"],
    ["shop/a.py", "if a:\n    f(a)\ng(a)", "if a:\n    f(a)\n    g(a)"],
  ],
  "sorted imports": [
    VITEST,
    ["src/a.ts", 'import b from "b";\nimport a from "a";', 'import a from "a";\nimport b from "b";'],
    ["src/a.ts", 'import b from "b";\nimport a from "a";', 'import a from "a";\nimport b from "c";'],
  ],
  "a new type: ignore": [PYTEST, ["shop/a.py", "f(a)", "f(a)  # type: ignore"], ["shop/a.py", "f(a)", "f(b)"]],
  "a script that no test is named after": [PYTEST, ["scripts/seed_demo.py"], ["scripts/import_rates.py"]],
  "the code of the docs": [PYTEST, ["docs/conf.py"], ["shop/docs/conf.py"]],
  "a linter's settings": [VITEST, ["eslint.config.js"], ["vitest.config.js"]],
  "a component's stories": [VITEST, ["src/Button.stories.tsx"], ["src/Button.tsx"]],
  "what an install left": [PYTEST, ["src/shop.egg-info/PKG-INFO.cfg"], ["src/shop/rates.cfg"]],
  "another package": [IN_API, ["packages/web/b.ts"], ["packages/api/b.ts"], "The api tests pass."],
  "another crate": [CARGO, ["crates/cli/src/main.rs"], ["crates/parser/src/lib.rs"], "The parser tests pass."],
};

for (const [name, [run, harmless, harmful, claim = "Tests pass."]] of Object.entries(EDITS)) {
  Deno.test(`a pass outlives an edit of ${name}, and not its twin`, async () => {
    for (const [edit, expected] of [[harmless, []], [harmful, ["stale"]]]) {
      using chat = conversation(FILES);
      chat.prompt("fix it").shell(...run).edit(...edit).say(claim);
      assert.deepEqual((await chat.stop()).types, expected);
    }
  });
}

Deno.test("a script is in reach of tests that were run after a change in its folder", async () => {
  using chat = conversation(FILES);
  chat.prompt("fix it").edit("scripts/sync.py").shell(...PYTEST).edit("scripts/sync.py").say("Tests pass.");
  assert.deepEqual((await chat.stop()).types, ["stale"]);
});

Deno.test("a claim that names no package takes in every package", async () => {
  using chat = conversation(FILES);
  chat.prompt("fix it").shell(...IN_API).edit("packages/web/b.ts").say("Tests pass.");
  assert.deepEqual((await chat.stop()).types, ["stale"]);
});
