import assert from "node:assert/strict";
import { codeBlocks } from "../support/checkout.ts";
import { sandbox } from "../support/sandbox.ts";
import { COUNT, projectWith } from "./support.ts";

const TOKEN = "ghp_" + "a1B2c3D4e5".repeat(4);

async function evidence(box, args = [], options = {}) {
  const { code, stdout, stderr } = await box.run(["evidence", ...args], options);
  assert.deepEqual([code, stderr], [0, ""]);
  return args.includes("--json") ? JSON.parse(stdout) : stdout;
}

async function changes(box, args = [], options = {}) {
  const { base, files } = await evidence(box, ["--json", ...args], options);
  return [base?.ref, ...files.map(({ path, change, committed }) => `${path} ${change}${committed ? "" : "*"}`)];
}

async function commit(box, files) {
  for (const [path, content] of Object.entries(files)) box.write(path, content);
  await box.git("add", "-A");
  await box.git("commit", "-m", "work");
}

async function onBranch(checks = {}, files = {}) {
  const box = await projectWith(checks, files);
  await box.git("branch", "-M", "main");
  await box.git("checkout", "-b", "work");
  return box;
}

function storeSession(box, id, message, time, project = box.project) {
  const openFindings = message ? [{ message: `[kasidit-verify] ${message}` }] : [];
  const verifier = time && { ledger: {}, reported: [], cursor: { main: { offset: 0, time } } };
  box.write(`${box.center}/session-${id}.json`, JSON.stringify({ project, openFindings, verifier }));
}

Deno.test("the page's example is real output", async () => {
  const checks = { test: ["make test"], lint: ["make lint"], types: ["make types"] };
  using box = await onBranch(checks, { Makefile: "test:\n\t@true\nlint:\n\t@false\n", "src/tax.js": "7\n" });
  await box.git("mv", "src/tax.js", "src/vat.js");
  await commit(box, { "src/cart.js": "2\n" });
  box.write("src/round.js", "3\n");
  await box.check("test", "lint");
  const finding = "stale: claimed all tests pass, but src/cart.js changed after `make test`";
  storeSession(box, "7c1e52d0-3b9a-4f6e-8d27-a41f0c9be513", finding, 1);
  const base = (await box.git("rev-parse", "main")).stdout.slice(0, 7);
  const real = (await evidence(box)).replace(/[\d-]{10}T[\d:]{8}Z/g, "2026-03-02T09:30:00Z");
  assert.equal(real.replace(`\`${base}\``, "`1a2b3c4`"), codeBlocks("docs/evidence.md", "text")[0]);
});

Deno.test("each check has its state, command and time, and none is run", async () => {
  using box = await onBranch({ test: [COUNT] });
  assert.deepEqual((await evidence(box, ["--json"])).checks, {
    test: { state: "not-run", command: COUNT, time: null },
  });
  await box.check();
  const { state, time } = (await evidence(box, ["--json"])).checks.test;
  assert.deepEqual([state, new Date(time) <= new Date()], ["passed", true]);
  box.write("src/cart.js", "2\n");
  assert.match(await evidence(box), /^\| test \| \*\*stale \(last passed\)\*\* \|/m);
  assert.equal(box.runs(), 1);
});

Deno.test("files are those since the merge base, from a subfolder and on a detached HEAD too", async () => {
  using box = await onBranch({}, { ".gitignore": "*.log\n", "src/old.js": "old\n" });
  await commit(box, { "src/new.js": "new\n", "README.md": "changed\n" });
  await box.git("checkout", "main");
  await commit(box, { "theirs.js": "theirs\n" });
  await box.git("checkout", "work");
  Deno.removeSync(box.path("src/old.js"));
  for (const path of ["ราคา\n.js", "run.log"]) box.write(path, "1");
  box.write("README.md", "# Shop\n");
  const expected = ["main", "README.md modified*", "src/new.js added", "src/old.js deleted*", "ราคา\n.js added*"];
  assert.deepEqual(await changes(box), expected);
  await box.git("checkout", "--detach");
  assert.deepEqual(await changes(box, [], { cwd: box.path("src") }), expected);
  assert.deepEqual(await changes(box, ["--base", "HEAD"]), ["HEAD", expected[1], ...expected.slice(3)]);
});

Deno.test("on the default branch, the files are those that its remote lacks", async () => {
  using box = await projectWith({});
  await box.git("branch", "-M", "master");
  await commit(box, { "a.js": "a" });
  await commit(box, { "b.js": "b" });
  assert.deepEqual(await changes(box), ["master"]);
  await box.git("update-ref", "refs/remotes/origin/trunk", "HEAD~");
  await box.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk");
  assert.deepEqual(await changes(box), ["origin/trunk", "b.js added"]);
  await box.git("update-ref", "refs/remotes/upstream/main", "HEAD~2");
  assert.deepEqual(await changes(box), ["upstream/main", "a.js added", "b.js added"]);
});

Deno.test("no git, no commits, no default branch, no checks and no session are each said", async () => {
  using box = sandbox({ "a.txt": "a", "b.txt": "b" });
  assert.match(await evidence(box), /Name them in `.kasidit\/config.json`[^]*no session[^]*not a repository/);
  await box.git("init", "-b", "trunk");
  await box.git("add", "a.txt");
  assert.deepEqual(await changes(box), [undefined, "a.txt added*", "b.txt added*"]);
  await box.git("commit", "-m", "start");
  assert.match(await evidence(box), /^1 file not committed\. There is no merge base.*\n\n- `b.txt` added/m);
  assert.equal((await evidence(box, ["--json"], { env: { PATH: box.home } })).git, false);
});

Deno.test("the files of a home that is a repository are not listed", async () => {
  using box = sandbox();
  await box.git("init", box.home);
  box.write(`${box.home}/shop/a.js`, "a");
  assert.deepEqual(await changes(box, [], { cwd: `${box.home}/shop` }), [undefined]);
});

Deno.test("thousands of files are capped and counted", async () => {
  using box = await onBranch();
  for (let index = 0; index < 2000; index++) box.write(`many/${index}.txt`, "");
  const page = await evidence(box);
  assert.match(page, /^2000 files since [^]*^- and 1900 more$/m);
  assert.deepEqual([page.match(/^- `many/gm).length, (await evidence(box, ["--json"])).files.length], [100, 2000]);
});

Deno.test("findings are those of the named, else the current, else the project's latest session", async () => {
  using box = await onBranch();
  storeSession(box, "new", "newer", 2000);
  storeSession(box, "old", "older", 1000);
  storeSession(box, "other", "elsewhere", 3000, box.root);
  storeSession(box, "just-opened");
  const shown = async (args, id = "") => {
    const { session, findings } = await evidence(box, ["--json", ...args], { env: { CLAUDE_CODE_SESSION_ID: id } });
    return [session?.chosen, ...findings];
  };
  assert.deepEqual(await shown([]), ["latest", "newer"]);
  assert.deepEqual(await shown([], "old"), ["current", "older"]);
  assert.deepEqual(await shown(["--session", "new"], "old"), ["named", "newer"]);
  assert.deepEqual(await shown([], "unknown"), [undefined]);
});

Deno.test("a base or session that does not exist is refused", async () => {
  using box = await onBranch();
  for (const flag of ["--base=nope", "--session=nope"]) {
    const { code, stdout, stderr } = await box.run(["evidence", flag]);
    assert.deepEqual([code, stdout, stderr.includes(`"${flag.split("=")[1]}"`)], [2, "", true]);
  }
});

Deno.test("neither a secret nor the home folder is printed", async () => {
  using box = await onBranch();
  const test = [`${box.home}/bin/run -I${box.home}/lib ${TOKEN}`];
  box.write(".kasidit/config.json", JSON.stringify({ checks: { test } }));
  box.write(`${TOKEN}.txt`, "");
  storeSession(box, "s1", `read ${box.home}. Then ${TOKEN}`, 1);
  await box.check();
  for (const printed of [await evidence(box), JSON.stringify(await evidence(box, ["--json"]))]) {
    assert.ok(!printed.includes(TOKEN) && !printed.includes(box.home), printed);
    assert.ok(printed.includes("~/bin/run -I~/lib [secret]"), printed);
  }
});
