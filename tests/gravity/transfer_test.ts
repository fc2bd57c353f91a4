import assert from "node:assert/strict";
import { versionOf } from "../../src/gravity/item.ts";
import { EXECUTABLE, sandbox } from "../support/sandbox.ts";

const LOCAL = ".kasidit/knowledge/queues.md";
const centerCopy = (box) => `${box.center}/knowledge/queues.md`;
const json = async (box, args, options = {}) => JSON.parse((await box.run([...args, "--json"], options)).stdout);
const states = async (box, options = {}) =>
  Object.fromEntries((await json(box, ["sync"], options)).map(({ name, state }) => [name, state]));

function otherProject(box) {
  box.write("../other/package.json", "{}");
  return { cwd: box.path("../other") };
}

async function sharing(text = "one\n") {
  const box = sandbox({ [LOCAL]: text });
  assert.equal((await box.run(["promote", "knowledge", "queues"])).code, 0);
  return box;
}

Deno.test("promote copies a file to a private center and renews the stamp", async () => {
  using box = await sharing();
  assert.equal(box.read(centerCopy(box)), "one\n");
  assert.equal(Deno.statSync(box.center).mode & 0o077, 0);
  assert.match(box.read(`${box.center}/.last_sync`), /^\d{4}-\d\d-\d\dT/);
  assert.match((await box.run(["promote", "knowledge", "queues"])).stdout, /is up-to-date/);
});

Deno.test("sync reports all six states with their commands and changes no item", async () => {
  using box = sandbox();
  const paths = (name) => [`.kasidit/knowledge/${name}.md`, `${box.center}/knowledge/${name}.md`];
  const edits = { same: [], mine: [0], theirs: [1], both: [0, 1] };
  for (const name of Object.keys(edits)) paths(name).forEach((path) => box.write(path, "one\n"));
  await box.run(["sync"]);
  for (const [name, sides] of Object.entries({ ...edits, here: [0], there: [1] })) {
    for (const side of sides) box.write(paths(name)[side], `edit ${side}\n`);
  }
  assert.deepEqual((await json(box, ["sync"])).map(({ state, command }) => [state, command]), [
    ["conflict", "kasidit pull knowledge both"],
    ["local ahead", "kasidit promote knowledge mine"],
    ["center ahead", "kasidit pull knowledge theirs"],
    ["local only", "kasidit promote knowledge here"],
    ["center only", "kasidit pull knowledge there"],
    ["up-to-date", undefined],
  ]);
  assert.deepEqual(paths("both").map(box.read), ["edit 0\n", "edit 1\n"]);
  assert.ok(!box.exists(paths("here")[1]) && !box.exists(paths("there")[0]));
  assert.ok(box.exists(`${box.center}/.last_sync`));
});

Deno.test("a conflict shows the diff and changes nothing until it is forced", async () => {
  using box = await sharing();
  box.write(LOCAL, "mine\n");
  box.write(centerCopy(box), "theirs\n");
  for (const [command, diff] of [["pull", "-mine\n+theirs"], ["promote", "-theirs\n+mine"]]) {
    const { code, stdout, stderr } = await box.run([command, "knowledge", "queues"]);
    assert.equal(code, 1);
    assert.ok(stdout.includes(diff), stdout);
    assert.match(stderr, /conflict.*--force/);
    assert.deepEqual([box.read(LOCAL), box.read(centerCopy(box))], ["mine\n", "theirs\n"]);
  }
  assert.equal((await box.run(["pull", "knowledge", "queues", "--force"])).code, 0);
  assert.equal(box.read(LOCAL), "theirs\n");
});

Deno.test("an edit moves only in its own direction", async () => {
  using box = await sharing();
  box.write(LOCAL, "two\n");
  assert.equal((await json(box, ["pull", "knowledge", "queues"])).result, "refused");
  assert.equal((await json(box, ["promote", "knowledge", "queues"])).result, "copied");
  box.write(centerCopy(box), "three\n");
  assert.equal((await json(box, ["promote", "knowledge", "queues"])).result, "refused");
  assert.equal((await json(box, ["pull", "knowledge", "queues"])).result, "copied");
  assert.equal(box.read(LOCAL), "three\n");
});

Deno.test("an old version in a fresh clone is behind, and an unrelated one in conflict", async () => {
  using box = await sharing();
  box.write(LOCAL, "two\n");
  await box.run(["promote", "knowledge", "queues"]);
  const clone = otherProject(box);
  box.write(`../other/${LOCAL}`, "one\n");
  assert.equal((await states(box, clone)).queues, "center ahead");
  box.write(`../other/${LOCAL}`, "something else\n");
  assert.equal((await states(box, clone)).queues, "conflict");
});

Deno.test("a copy saved on Windows under another letter case is the same item", async () => {
  using box = await sharing("one\ntwo\n");
  Deno.removeSync(box.path(LOCAL));
  box.write(".kasidit/knowledge/Queues.MD", "\ufeffone \r\ntwo\r\n\r\n");
  assert.deepEqual(await states(box), { Queues: "up-to-date" });
  box.write(centerCopy(box), "three\n");
  await box.run(["pull", "Knowledge", "QUEUES.md"]);
  assert.equal(box.read(".kasidit/knowledge/Queues.MD"), "three\n");
  assert.ok(!box.exists(LOCAL));
});

Deno.test("a built-in checklist that was never edited gives way to the center's", async () => {
  using box = sandbox({ "go.mod": "module shop\n" });
  await box.run(["scaffold"]);
  box.write(`${box.center}/checklists/security-go.md`, "my own\n");
  assert.equal((await box.run(["pull", "checklist", "security-go"])).code, 0);
  assert.equal(box.read(".kasidit/CHECKLISTS/security-go.md"), "my own\n");
});

Deno.test("a recorded pattern is promoted, then pulled into another project's page and records", async () => {
  using box = sandbox();
  const pattern = { name: "retry-wrapper", file: "src/retry.ts", note: "all calls go through it" };
  box.write(`${box.center}/patterns.jsonl`, JSON.stringify({ ...pattern, project: box.project }));
  const other = otherProject(box);
  const page = box.write("../other/.kasidit/PATTERNS.md", "\ufeff# Ours\r\n\r\n## logging\r\nUse pino.");
  assert.match((await box.run(["pull", "pattern", "retry-wrapper"], other)).stderr, /no pattern .* in the center/);
  await box.run(["promote", "pattern", "retry-wrapper"]);
  await box.run(["pull", "pattern", "retry-wrapper"], other);
  assert.deepEqual(
    box.records(`${box.center}/patterns.jsonl`).map(({ ts: _, ...record }) => record),
    [{ ...pattern, project: box.project }, pattern, { ...pattern, project: other.cwd }],
  );
  assert.equal(
    box.read(page),
    "\ufeff# Ours\r\n\r\n## logging\r\nUse pino.\r\n\r\n## retry-wrapper\r\n\r\nretry-wrapper (src/retry.ts): all calls go through it\r\n",
  );
  assert.deepEqual(await states(box, other), { logging: "local only", "retry-wrapper": "up-to-date" });
});

Deno.test("a pattern under a heading travels whole, and its later edits follow", async () => {
  const body = "Wrap writes:\n\n```sh\n## not a heading\n```\n\n### Example\n\nSee orders.";
  const pageWith = (text) => `# Patterns\n\n## Unit of work\n\n${text}\n\n## next\n\nOther.\n`;
  using box = sandbox({ ".kasidit/PATTERNS.md": pageWith(body) });
  const other = otherProject(box);
  const share = async () => {
    await box.run(["promote", "pattern", "unit", "of", "work"]);
    return await box.run(["pull", "pattern", "unit of work"], other);
  };
  for (const text of [body, body.toUpperCase(), "Shorter."]) {
    box.write(".kasidit/PATTERNS.md", pageWith(text));
    assert.equal((await share()).code, 0);
    assert.ok(box.read("../other/.kasidit/PATTERNS.md").endsWith(`-->\n\n## Unit of work\n\n${text}\n`));
  }
  box.write("../other/.kasidit/PATTERNS.md", pageWith("Their edit."));
  box.write(".kasidit/PATTERNS.md", pageWith("My edit."));
  assert.match((await share()).stderr, /conflict/);
  await box.run(["pull", "pattern", "unit of work", "--force"], other);
  assert.equal(box.read("../other/.kasidit/PATTERNS.md"), pageWith("My edit."));
});

Deno.test("a line of MEMORY.md is promoted by words that only it has, with its secret masked", async () => {
  const memory =
    "# Memory\n<!--\nbilling hint\n-->\n- billing runs on\n  PHP 7.4\n* billing uses password=hunter2222\n";
  using box = sandbox({ ".kasidit/MEMORY.md": memory });
  const ambiguous = await box.run(["promote", "fact", "billing"]);
  assert.equal(ambiguous.code, 1);
  assert.match(ambiguous.stderr, /is in 2 facts/);
  await box.run(["promote", "fact", "php", "7.4"]);
  await box.run(["promote", "fact", /(\w{7}) {2}billing uses/.exec(ambiguous.stderr)[1]]);
  assert.deepEqual(box.records(`${box.center}/memory.jsonl`).map(({ fact, project }) => [fact, project]), [
    ["billing runs on PHP 7.4", undefined],
    ["billing uses password=[secret]", undefined],
  ]);
});

Deno.test("rules move between the project's file and the center's, rules.md included", async () => {
  using box = sandbox({ ".kasidit/rules.jsonl": '{"scope":"project","rule":"show the lock diff"}\n' });
  box.write(`${box.center}/rules.md`, "- never force-push\n");
  await box.run(["promote", "rule", "lock diff"]);
  await box.run(["pull", "rule", "force-push"]);
  const rules = (path) => box.records(path).map(({ scope, rule }) => `${scope}: ${rule}`);
  assert.deepEqual(rules(`${box.center}/rules.jsonl`), ["global: show the lock diff"]);
  assert.deepEqual(rules(".kasidit/rules.jsonl"), ["project: show the lock diff", "project: never force-push"]);
  assert.deepEqual(Object.values(await states(box)), ["up-to-date", "up-to-date"]);
});

Deno.test("a rule that is promoted keeps its bans", async () => {
  const rule = { rule: "the bundle is generated", never_edit: ["dist/**", "*.{js,map}"], never_run: "npm publish" };
  using box = sandbox({ ".kasidit/rules.jsonl": JSON.stringify(rule) });
  await box.run(["promote", "rule", "bundle"]);
  const [{ ts: _, ...promoted }] = box.records(`${box.center}/rules.jsonl`);
  assert.deepEqual(promoted, { ...rule, scope: "global", never_edit: "dist/**, *.{js,map}" });
  assert.deepEqual(Object.values(await states(box)), ["up-to-date"]);
});

Deno.test("every command that sync prints runs in a shell, whatever the name holds", async () => {
  using box = sandbox({
    ".kasidit/knowledge/it's $(touch made).md": "a",
    ".kasidit/knowledge/--force.md": "b",
    ".kasidit/knowledge/api/คิว.md": "c",
    ".kasidit/MEMORY.md": '- "quoted"; `touch made`\n',
  });
  const commands = (await json(box, ["sync"])).map((row) => row.command);
  await box.exec("sh", ["-c", `kasidit() { "$K" "$@"; }\n${commands.join("\n")}`], { env: { K: EXECUTABLE } });
  assert.deepEqual(Object.values(await states(box)), Array(4).fill("up-to-date"));
  assert.ok(!box.exists("made"));
});

Deno.test("a missing name gets the near matches, and an unknown type the usage", async () => {
  using box = sandbox({ [LOCAL]: "a", ".kasidit/knowledge/billing.md": "b" });
  const { code, stderr } = await box.run(["promote", "knowledge", "qeues"]);
  assert.deepEqual([code, stderr], [1, 'kasidit: no knowledge "qeues" in the project. Near matches:\n  queues\n']);
  assert.equal((await box.run(["promote", "recipe", "queues"])).code, 2);
});

Deno.test("a name that leads out of its folder is refused", async () => {
  using box = sandbox({ "notes.md": "outside" });
  for (const name of ["../../notes", "a/../../../notes.md", box.path("notes.md"), "..\\..\\notes", "C:\\notes"]) {
    for (const command of ["promote", "pull", "show"]) {
      assert.match((await box.run([command, "knowledge", name])).stderr, /leads out of the knowledge folder/);
    }
  }
});

Deno.test("a link out of the project is neither read nor written through", async () => {
  using box = sandbox({ "../outside.md": "private words", ".kasidit/knowledge/fine.md": "fine" });
  Deno.symlinkSync(box.path("../outside.md"), box.path(LOCAL));
  box.write(centerCopy(box), "center\n");
  for (const args of [["promote", "--force"], ["pull", "--force"], ["show"]]) {
    assert.match((await box.run([...args, "knowledge", "queues"])).stderr, /link leads out of the project/);
  }
  assert.deepEqual([box.read("../outside.md"), box.read(centerCopy(box))], ["private words", "center\n"]);
  assert.deepEqual(await states(box), { fine: "local only" });
  assert.deepEqual(await json(box, ["search", "private"]), []);
});

Deno.test("show falls back from the project to the center, the built-in checklist and the general one", async () => {
  using box = sandbox({ ".kasidit/CHECKLISTS/review-go.md": "project's" });
  for (const name of ["review-go", "perf-go"]) box.write(`${box.center}/checklists/${name}.md`, "center's");
  assert.equal((await box.run(["show", "checklist", "review-go"])).stdout, "project's\n");
  assert.equal((await box.run(["show", "checklist", "perf-go"])).stdout, "center's\n");
  for (const [asked, given] of [["security-go", "security-go"], ["security-rust", "security-general"]]) {
    const { name, source, text } = await json(box, ["show", "checklist", asked]);
    assert.deepEqual([name, source], [given, "built-in"]);
    assert.match(text, /^# Security/);
  }
  assert.match((await box.run(["show", "checklist", "secrity-go"])).stderr, /Near matches:\n {2}security-go/);
});

Deno.test("a secret in a rule or a heading that was written by hand does not travel", async () => {
  const token = `ghp_${"a1".repeat(18)}`;
  using box = sandbox({ ".kasidit/PATTERNS.md": `# Patterns\n\n## push with ${token}\n\nfrom CI only\n` });
  box.write(`${box.center}/rules.md`, `release with ${token}\n`);
  assert.equal((await box.run(["pull", "rule", "release"])).code, 0);
  assert.equal((await box.run(["promote", "pattern", "push with [secret]"])).code, 0);
  assert.deepEqual(await states(box), { "push with [secret]": "up-to-date", "release with [secret]": "up-to-date" });
  for (const path of [".kasidit/rules.jsonl", `${box.center}/patterns.jsonl`, `${box.center}/sync.jsonl`]) {
    assert.match(box.read(path), /with \[secret]/);
  }
});

Deno.test("an untouched built-in checklist is nothing to promote, whichever release wrote it", async () => {
  using box = sandbox({ "package.json": "{}" });
  await box.run(["scaffold"]);
  const generated = JSON.parse(box.read(".kasidit/generated.json"));
  generated.CHECKLISTS["perf-node"] = versionOf(box.read(box.write(".kasidit/CHECKLISTS/perf-node.md", "- earlier\n")));
  box.write(".kasidit/generated.json", JSON.stringify(generated));
  box.write(".kasidit/CHECKLISTS/review-node.md", "- mine\n", { append: true });
  assert.deepEqual(await states(box), {
    "review-node": "local only",
    "perf-node": "up-to-date",
    "security-node": "up-to-date",
  });
});

Deno.test("what a teammate shared can be shown and promoted, and the newer pattern counts", async () => {
  const pattern = (ts, note, project) => `${JSON.stringify({ ts, name: "retry", note, project })}\n`;
  using box = sandbox({
    ".kasidit/memory.jsonl": '{"fact":"billing is monthly"}\n',
    ".kasidit/patterns.jsonl": pattern("2026-02-01T00:00:00Z", "three times"),
  });
  box.write(`${box.center}/patterns.jsonl`, pattern("2026-01-01T00:00:00Z", "twice", box.project));
  assert.equal((await box.run(["show", "pattern", "retry"])).stdout, "three times\n");
  await box.run(["promote", "fact", "billing"]);
  assert.deepEqual(await states(box), { retry: "local only", "billing is monthly": "up-to-date" });
});

Deno.test("pull takes a built-in checklist that the center lacks, and keeps an edited copy", async () => {
  using box = sandbox();
  const [pull, path] = [["pull", "checklist", "review-node"], ".kasidit/CHECKLISTS/review-node.md"];
  assert.match((await box.run(pull)).stdout, /^pulled built-in checklist "review-node"/);
  assert.match(box.read(path), /^# Review: Node/);
  assert.deepEqual(await states(box), { "review-node": "up-to-date" });
  box.write(path, "ours\n");
  assert.deepEqual([(await box.run(pull)).code, box.read(path)], [1, "ours\n"]);
  box.write(`${box.center}/checklists/review-node.md`, "mine\n");
  await box.run([...pull, "--force"]);
  assert.equal(box.read(path), "mine\n");
});

Deno.test("a password in a note is never printed, and travels only by force", async () => {
  const note = "# Queues\n\nLog in as deploy, password hunter2-example.\n";
  using box = sandbox({ [LOCAL]: note });
  const run = (verb, ...flags) => box.run([verb, "knowledge", "queues", ...flags]);
  assert.match((await run("show")).stdout, /password \[secret]/);
  const refused = await run("promote");
  assert.deepEqual([refused.code, box.exists(centerCopy(box))], [1, false]);
  assert.match(refused.stderr, /line 3 of the project's copy seems to hold a secret/);
  await run("promote", "--force");
  assert.equal(box.read(centerCopy(box)), note);
  box.write(LOCAL, "other\n");
  const pulled = await run("pull");
  assert.match(pulled.stderr, /copy is newer[^]*line 3 of the center's copy/);
  assert.doesNotMatch(JSON.stringify([refused, pulled, await run("pull", "--json")]), /hunter2/);
});

Deno.test("sync offers to copy no fact that a newer one has replaced, on whichever side it is", async () => {
  using box = sandbox();
  const line = (day, fact, project) => `${JSON.stringify({ ts: `2026-01-0${day}T00:00:00Z`, fact, project })}\n`;
  box.write(".kasidit/memory.jsonl", line(1, "The timeout is 30 seconds"));
  const own = ["The API runs on port 7002", "The timeout is 60 seconds", "The pool size is 8"];
  box.write(
    `${box.center}/memory.jsonl`,
    line(1, "The API runs on port 7001", box.project) + line(1, "The pool size is 4") +
      own.map((fact) => line(2, fact, box.project)).join("") + line(3, "The API runs on port 7003", "/other"),
  );
  assert.deepEqual(await states(box), Object.fromEntries(own.map((fact) => [fact, "local only"])));
});
