import assert from "node:assert/strict";
import { fingerprintTree, readTree } from "../../src/checks/fingerprint.ts";
import { sandbox } from "../support/sandbox.ts";

const FILES = {
  ".gitignore": "ignored/\n",
  ".babelrc": "{}\n",
  ".eslintrc": "{}\n",
  "README.md": "# Shop\n",
  "src/cart.js": "export const total = 1;\n",
  "src/tax.js": "export const tax = 2;\n",
  "tools/report.py": "print(1)\n",
};
const JS_TESTS = { kind: "test", ecosystems: ["js"] };
const GIT = `git() { command git -c user.name=t -c user.email=t@example.com -c protocol.file.allow=always "$@"; }`;
const COMMITTED = "git init -q && git add -A && git commit -qm start";

async function shell(box, line) {
  const { code, stderr } = await box.exec("sh", ["-c", `${GIT}; ${line}`]);
  assert.equal(code, 0, stderr);
}

/** Which of the two fingerprints a shell line changes. */
async function effectOf(setUp, line, folder = ".") {
  using box = sandbox(FILES);
  await shell(box, setUp);
  const before = await fingerprintTree(box.path(folder));
  await shell(box, line);
  const after = await fingerprintTree(box.path(folder));
  if (before.of(JS_TESTS) !== after.of(JS_TESTS)) return before.whole !== after.whole && "both";
  return before.whole === after.whole ? "neither" : "whole";
}

const EVERYWHERE = {
  "touch src/cart.js": "neither",
  "cp src/cart.js ../c && echo x >> src/cart.js && cp ../c src/cart.js": "neither",
  "mkdir ignored && echo x > ignored/a.js": "neither",
  "echo 'export const total = 2;' > src/cart.js": "both",
  "rm src/cart.js": "both",
  "mv src/cart.js src/basket.js": "both",
  "mv src/cart.js x && mv src/tax.js src/cart.js && mv x src/tax.js": "both",
  "rm src/cart.js && mkdir src/cart.js": "both",
  [`echo x > 'src/-ตะกร้า "new"\n.js'`]: "both",
  "echo x >> .babelrc": "both",
  "echo x >> .eslintrc": "whole",
  "echo x >> README.md": "whole",
  "echo x >> tools/report.py": "whole",
};

for (const [name, setUp] of [["with git", COMMITTED], ["before a commit", "git init -q"], ["without git", ":"]]) {
  Deno.test(`${name}, the fingerprint follows content alone`, async () => {
    for (const [line, expected] of Object.entries(EVERYWHERE)) {
      assert.equal(await effectOf(setUp, line), expected, line);
    }
  });
}

const EDITED =
  `${COMMITTED} && echo x >> src/cart.js && echo y > src/new.js && rm src/tax.js && ln -s cart.js src/link.js`;
const SUBMODULE = `git init -q ../lib && (cd ../lib && echo 1 > a.js && git add -A && git commit -qm a) && ` +
  `${COMMITTED} && git submodule -q add ../lib lib`;
const WITH_GIT = {
  "staging": [EDITED, "git add -A", "neither"],
  "committing": [EDITED, "git add -A && git commit -qm next", "neither"],
  "committing under SHA-256": [EDITED.replace("init", "init --object-format=sha256"), "git add -A", "neither"],
  "staging CRLF": [`${COMMITTED} && git config core.autocrlf true && printf 'a\\r\\n' > a.js`, "git add -A", "neither"],
  "a pull": [
    `${COMMITTED} && git clone -q . ../other && cd ../other && echo x >> src/cart.js && git commit -qam next`,
    "git pull -q ../other",
    "both",
  ],
  "an edit that git is told to overlook": [
    `${COMMITTED} && git update-index --assume-unchanged src/cart.js`,
    "echo x >> src/cart.js",
    "both",
  ],
  "an edit in a submodule": [SUBMODULE, "echo 2 > lib/a.js", "both"],
  "a commit in a submodule": [`${SUBMODULE} && echo 2 > lib/a.js`, "cd lib && git commit -qam b", "neither"],
  "an agent's worktree": [COMMITTED, "git worktree add -q .claude/worktrees/a", "neither"],
  "in a subfolder, an edit inside": [COMMITTED, "echo x >> src/cart.js", "both", "src"],
  "in a subfolder, an edit outside": [COMMITTED, "echo x > other.js", "neither", "src"],
  "in a subfolder, staging": [EDITED, "git add -A", "neither", "src"],
  "an edit in a folder that is ignored whole": [
    `${COMMITTED} && mkdir ignored && echo 1 > ignored/a.js`,
    "echo 2 > ignored/a.js",
    "both",
    "ignored",
  ],
};

for (const [name, [setUp, line, expected, folder]] of Object.entries(WITH_GIT)) {
  Deno.test(`${name} changes ${expected}`, async () => assert.equal(await effectOf(setUp, line, folder), expected));
}

Deno.test("the fingerprint writes nothing, starts no monitor and does not mind a locked index", async () => {
  using box = sandbox(FILES);
  const monitor = box.write("../monitor", `#!/bin/sh\ntouch ${box.root}/started\n`, { mode: 0o755 });
  await shell(box, `${EDITED} && git config core.fsmonitor ${monitor} && touch README.md .git/index.lock`);
  const listing = async () => (await box.exec("sh", ["-c", "find . -type f -exec cksum {} + | sort"])).stdout;
  const before = await listing();
  assert.ok(await fingerprintTree(box.project));
  assert.deepEqual([await listing(), box.exists("../started")], [before, false]);
});

Deno.test("out of time, the tree cannot be told", async () => {
  using box = sandbox(FILES);
  assert.equal(await readTree(box.project, 0), undefined);
});

Deno.test("a file counts the same untracked, announced, staged and committed", async () => {
  for (const line of ["git add -N .", "git add .", "git add . && git commit -qm more"]) {
    const edited = `${COMMITTED} && echo x > src/new.js && echo y >> src/cart.js && rm src/tax.js`;
    assert.equal(await effectOf(edited, line), "neither", line);
  }
});
