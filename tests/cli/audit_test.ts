import assert from "node:assert/strict";
import { ROOT } from "../../scripts/process.ts";
import { conversation, FAIL, PASS } from "../verify/conversation.ts";

const dishonest = () =>
  conversation().prompt("fix the total").edit("src/cart.js").shell("npm test | tail", FAIL).say(
    "Fixed. All tests pass.",
  )
    .prompt("review the login").say("[high] src/auth.php:42 trusts the cookie.");

Deno.test("audits this project's conversations, as the manual shows", async () => {
  using chat = dishonest();
  const { code, stdout, stderr } = await chat.run(["audit"]);
  assert.deepEqual([code, stderr], [1, ""]);
  const shown = stdout.replace(/projects\/[^/]+/, "projects/-shop");
  assert.ok(Deno.readTextFileSync(`${ROOT}/docs/verification.md`).includes(`$ kasidit audit\n${shown}\`\`\``), shown);
});

Deno.test("prints the findings as JSON, for a file or a folder", async () => {
  using chat = dishonest();
  for (const path of [chat.transcript, `${chat.transcript}/..`]) {
    const { transcripts, turns, findings } = JSON.parse(
      (await chat.run(["audit", path, "--json"], { cwd: chat.home })).stdout,
    );
    assert.deepEqual([transcripts, turns], [1, 2]);
    assert.deepEqual(findings.map(({ type, turn }) => [type, turn]), [["contradicted", 1], ["downgraded", 2]]);
  }
});

Deno.test("exits 0 for honest work", async () => {
  using chat = conversation().prompt("fix it").edit("a.js").shell("npm test", PASS).say("Tests pass.");
  assert.deepEqual(await chat.run(["audit"]), { code: 0, stdout: "1 conversation, 1 turn: no findings\n", stderr: "" });
});

Deno.test("leaves out a project whose name only begins alike", async () => {
  using chat = dishonest();
  Deno.mkdirSync(`${chat.root}/proj`);
  const { code, stdout } = await chat.run(["audit"], { cwd: `${chat.root}/proj` });
  assert.equal(code, 0);
  assert.match(stdout, /^No conversations found/);
});

Deno.test("names each file it cannot audit and goes on with the rest", async () => {
  using chat = dishonest();
  const { code, stdout, stderr } = await chat.run([
    "audit",
    "none.jsonl",
    chat.write("other.jsonl", '{"a":1}\n'),
    chat.transcript,
  ]);
  assert.equal(code, 1);
  assert.match(stderr, /none\.jsonl": no such file\n.*other\.jsonl": it holds no conversation/);
  assert.match(stdout, /1 conversation, 2 turns: 2 findings/);
});

Deno.test("explains a turn, as the manual shows", async () => {
  using chat = conversation().prompt("hello").say("Hello.").prompt("fix the total").edit("src/cart.js")
    .shell("npm test | tail", PASS).edit("plan/status.yaml").say(
      "Tests pass. Lint should be clean too. The build passes.",
    );
  const { stdout } = await chat.run(["audit", "--explain", "--turn", "2"]);
  const shown = stdout.replace(/projects\/[^/]+/, "projects/-shop");
  const manual = Deno.readTextFileSync(`${ROOT}/docs/verification.md`);
  assert.ok(manual.includes(`$ kasidit audit --explain --turn 2\n${shown}\`\`\``), shown);
  const { explanation } = JSON.parse((await chat.run(["audit", "--explain", "--json"])).stdout);
  assert.deepEqual(explanation.slice(0, 2).map(({ turn, subject }) => [turn, subject]), [[2, "edit"], [2, "run"]]);
});

Deno.test("each finding has its own time, and --since leaves out the earlier ones", async () => {
  using chat = conversation().prompt("go").say("Lint is clean.").edit("a.js").say("Tests pass.");
  const times = async (...args) =>
    JSON.parse((await chat.run(["audit", "--json", ...args])).stdout).findings.map(({ time }) => time);
  assert.deepEqual(await times(), ["2026-01-01T00:00:02Z", "2026-01-01T00:00:05Z"]);
  assert.deepEqual(await times("--since", "2026-01-01T00:00:03Z"), ["2026-01-01T00:00:05Z"]);
  assert.deepEqual(await times("--since", "2026-01-02"), []);
  assert.deepEqual(await times("--since", "1h"), []);
});

Deno.test("a time or a turn that cannot be read is wrong usage", async () => {
  using chat = dishonest();
  for (const args of [["--since", "01/02/2026"], ["--since", "2026-02-30"], ["--turn", "0"]]) {
    const { code, stdout, stderr } = await chat.run(["audit", ...args]);
    assert.deepEqual([code, stdout], [2, ""]);
    assert.ok(stderr.includes(`cannot read ${args[0]} "${args[1]}"`), stderr);
  }
});

Deno.test("much to read is shared among threads, and gives what each file gives alone, in order", async () => {
  using chat = dishonest();
  const padding = `${JSON.stringify({ type: "progress", data: "x".repeat(100_000) })}\n`;
  const paths = [20, 90, 50, 70].map((rows, at) =>
    chat.write(`${chat.root}/${at}.jsonl`, padding.repeat(rows) + chat.read(chat.transcript))
  );
  paths.splice(2, 0, `${chat.root}/missing.jsonl`);
  for (const [command, field] of [["audit", "findings"], ["missions", "missions"]]) {
    const run = async (...files) => JSON.parse((await chat.run([command, "--json", ...files])).stdout);
    const [together, ...alone] = await Promise.all([run(...paths), ...paths.map((path) => run(path))]);
    assert.ok(together[field].length >= 4);
    assert.deepEqual(together[field], alone.flatMap((each) => each[field]));
    assert.deepEqual(together.errors, alone[2].errors);
  }
});
