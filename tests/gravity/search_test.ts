import assert from "node:assert/strict";
import { observe } from "../../src/store/observer.ts";
import { search } from "../../src/gravity/search.ts";
import { addWorktree, recalled } from "../memory/support.ts";
import { sandbox } from "../support/sandbox.ts";

const hitsFor = (box, query) => search(box, query, 10, observe());
const snippets = (box, query) => hitsFor(box, query).map((hit) => hit.snippet);
const memory = (...facts) => sandbox({ ".kasidit/MEMORY.md": facts.map((fact) => `- ${fact}\n`).join("") });

Deno.test("results give file, line and snippet, and the passage with more of the words leads", async () => {
  using box = memory("the queue is Redis", "unrelated");
  box.write(`${box.center}/knowledge/jobs.md`, "# Jobs\n\nIntro.\n\nWorkers poll.\nThe queue retries three times.\n");
  assert.equal(
    (await box.run(["search", "queue", "retry"])).stdout,
    "~/.claude/skills/kasidit/center/knowledge/jobs.md:6: The queue retries three times.\n" +
      ".kasidit/MEMORY.md:1: - the queue is Redis\n",
  );
  assert.equal(JSON.parse((await box.run(["search", "queue", "--limit", "1", "--json"])).stdout).length, 1);
});

Deno.test("a fact comes before the generated lines that have the same word", () => {
  using box = memory("Invoices have no gaps");
  box.write(".kasidit/RELATIONS.md", "- `a.js`: Imports invoice.js.\n- `b.js`: Imports invoice.js.\n");
  assert.equal(snippets(box, "invoice")[0], "- Invoices have no gaps");
});

Deno.test("a Thai word is found inside a sentence, and not by its syllables", () => {
  using box = memory("ระบบล็อกอินใช้โทเค็นหมดอายุในสิบนาที", "ต้องต่ออินเทอร์เน็ตก่อน", "การชำระเงินผ่านstripeเท่านั้น");
  assert.deepEqual(snippets(box, "ล็อกอิน"), ["- ระบบล็อกอินใช้โทเค็นหมดอายุในสิบนาที"]);
  for (const query of ["ชำระ", "stripe", "วิธีชำระเงิน"]) {
    assert.equal(snippets(box, query)[0], "- การชำระเงินผ่านstripeเท่านั้น", query);
  }
});

Deno.test("a word finds its inflections, its place in an identifier, its accents and, failing all, a typo", () => {
  using box = memory("withRetryPolicy wraps calls", "the cache is cold", "Café menu", "needs PHP 7.4", "needs 4 of 7");
  const expected = {
    retries: "withRetry",
    withretrypolicy: "withRetry",
    caching: "cache",
    cafe: "Café",
    polcy: "withRetry",
  };
  for (const [query, word] of Object.entries({ ...expected, "7.4": "PHP", "where is the menu": "Café" })) {
    assert.deepEqual(snippets(box, query).map((snippet) => snippet.includes(word)), [true], query);
  }
});

Deno.test("a heading or a file's name counts for more than a mention", () => {
  using box = sandbox({
    ".kasidit/PATTERNS.md": "## Logs\n\nNever log a webhook body.\n\n## Webhook\n\nVerify the signature first.\n",
    ".kasidit/knowledge/laravel-11-queues.md": "Jobs are classes.\n",
  });
  assert.equal(snippets(box, "webhook")[0], "## Webhook — Verify the signature first.");
  assert.deepEqual(snippets(box, "laravel"), ["Jobs are classes."]);
});

Deno.test("records of this project and of none are searched, once each, but never another project's or the logs", () => {
  using box = sandbox();
  const facts = [["deploy theirs", "/else"], ["deploy both"], ["deploy both", box.project], ["deploy anywhere"]];
  box.write(`${box.center}/memory.jsonl`, facts.map(([fact, project]) => JSON.stringify({ fact, project })).join("\n"));
  box.write(`${box.center}/logs/2026-01-01.jsonl`, '{"prompt":"deploy"}');
  assert.deepEqual(hitsFor(box, "deploy").map(({ source, line }) => [source, line]), [["project", 3], ["center", 4]]);
});

Deno.test("a long line is cut around the match, and a template's comment is not a match", () => {
  using box = memory(`${"filler ".repeat(100)}needle ${"filler ".repeat(100)}\n<!-- needle -->`);
  assert.deepEqual(snippets(box, "needle").map((snippet) => /^….{30,50}needle.{90,}…$/.test(snippet)), [true]);
});

Deno.test("no match is no failure; a bad limit and an overlong query are refused", async () => {
  using box = memory("a (b) [c]");
  const none = await box.run(["search", "(.*", "["]);
  assert.deepEqual([none.code, none.stderr], [0, ""]);
  assert.match(none.stdout, /^Nothing/);
  assert.equal((await box.run(["search", "a", "--limit", "0"])).code, 2);
  assert.match((await box.run(["search", "a".repeat(501)])).stderr, /limit of 500/);
});

Deno.test("a word that is nowhere is not taken for a typo of a short one", async () => {
  using box = sandbox({ ".kasidit/MEMORY.md": "- wait for the queue\n" });
  assert.match((await box.run(["search", "force"])).stdout, /^Nothing/);
});

Deno.test("search finds what recall finds, in a worktree too", async () => {
  using box = memory("every log goes to stderr", "the db is Postgres");
  box.write(".kasidit/memory.jsonl", '{"fact":"migrations need a rollback"}\n');
  box.write(".kasidit/patterns.jsonl", '{"name":"retry-wrapper","note":"wraps webhooks"}\n');
  box.write(".kasidit/knowledge/runbooks/release.md", "# release\n");
  const expected = {
    logging: "stderr",
    database: "Postgres",
    migrate: "rollback",
    webhook: "wraps",
    releases: "release",
  };
  for (const places of [box, await addWorktree(box)]) {
    for (const [query, word] of Object.entries(expected)) {
      assert.ok((await recalled(places, query)).includes(word), query);
      assert.deepEqual(snippets(places, query).map((snippet) => snippet.includes(word)), [true], query);
    }
  }
});

Deno.test("a checklist's line is a hit only if it holds every word", async () => {
  using box = sandbox({ "package.json": "{}", ".kasidit/MEMORY.md": "- the cache is cold\n" });
  await box.run(["scaffold"]);
  box.write(".kasidit/CHECKLISTS/review-node.md", "- A cache has a timeout.\n", { append: true });
  assert.deepEqual(snippets(box, "cache timeout password"), ["- the cache is cold"]);
  assert.ok(snippets(box, "cache timeout").includes("- A cache has a timeout."));
});

Deno.test("a word that says nothing in a request can still be searched for", () => {
  using box = memory("a bug in port 7001", "Windows paths");
  for (const query of ["bug", "7001", "por"]) assert.deepEqual(snippets(box, query), ["- a bug in port 7001"], query);
});
