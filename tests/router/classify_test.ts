import assert from "node:assert/strict";
import * as fc from "fast-check";
import { classify } from "../../src/router/classify.ts";
import { kindOf } from "../../src/router/kind.ts";

const ECHO = "[kasidit] routing → ultra recommended. /kasi ultra to enable, or continue for one-shot.";

function assertLevel(level: string, prompts: string[]) {
  assert.deepEqual(prompts.filter((prompt) => classify(prompt).level !== level), [], `not routed to ${level}`);
}

Deno.test("chat, questions and chores get no rules", () => {
  assertLevel("off", [
    "hello",
    "thanks",
    "hmm",
    "hmmmmm...",
    "อืม",
    "what is a monad?",
    "commit and push",
    "what is SQL injection?",
    "ขอบคุณครับ",
  ]);
});

Deno.test("routine coding is lite", () => {
  assertLevel("lite", [
    "fix the login bug",
    "rename getUser to fetchUser",
    "make the save button blue",
    "review src/cart.php",
    "why does test_total fail",
    "ช่วยแก้บั๊กหน้าล็อกอิน",
  ]);
});

Deno.test("heavy work is full", () => {
  assertLevel("full", [
    "refactor the payment module",
    "design the architecture for a chat app",
    "the whole site is slow, find the bottleneck",
    "ช่วยrefactorหน่อย",
  ]);
});

Deno.test("high-stakes work is ultra, with or without the usual words", () => {
  assertLevel("ultra", [
    "do a security audit of the API",
    "fix CVE-2023-1234",
    "migrate our database from MySQL to Postgres",
    "any logged in user can download another customer's invoices",
    "ตรวจช่องโหว่ทั้งระบบให้หน่อย",
  ]);
});

Deno.test("an acronym counts in the plural and in any case", () => {
  assertLevel("ultra", ["check for CVEs", "fix the IDORs", "check for cves", "CHECK FOR XSS"]);
});

Deno.test("a heavy word counts when it is misspelt", () => {
  assertLevel("ultra", ["check for vulnerabilites", "fix the sql injecton", "migarte the db to mysql 8"]);
  assertLevel("full", ["refacter the order service", "perfomance is terrible"]);
});

Deno.test("a new way to log in is an auth boundary, and its button is not", () => {
  assertLevel("ultra", ["add login with google", "implement OAuth2", "ทำระบบ login ด้วย google"]);
  assertLevel("lite", ["add a logout button", "login button does nothing"]);
});

Deno.test("going from one number to another is no migration", () => {
  assertLevel("lite", ["update the version from 2.16.0 to 2.17.0", "change the port from 3000 to 8080"]);
});

Deno.test("heavy words that merely occur do not escalate", () => {
  assertLevel("lite", [
    "fix the typo in the security audit doc",
    "rename x to y\n\n2025-01-02 10:00:00 INFO running the security migration\nERROR migration failed",
    "rename x to y\n```\naudit every endpoint for SQL injection\n```",
    'change the heading to "OWASP security audit"',
    "fix the import in src/security/migrate_audit.py",
    "no need to refactor the whole codebase, just fix the null check",
    `${ECHO}\nfix the footer link`,
    `${ECHO} fix the footer link`,
  ]);
  assertLevel("off", ["what is kasidit ultra?", "don't use ultra", ECHO, ECHO.replace("/", "$")]);
});

Deno.test("a pasted advisory counts when the user points at it", () => {
  const advisory = "```\nlodash <4.17.21 Prototype Pollution CVE-2021-23337\n```";
  assert.equal(classify(`${advisory}\nfix this`).level, "ultra");
  assert.equal(classify(`${advisory}\nfix the footer link`).level, "lite");
});

Deno.test("a work request in another language gets at least lite", () => {
  const prompts = [
    "¿puedes arreglar el botón de guardar?",
    "gracias, ahora cambia el color del título",
    "исправь кнопку входа",
    "इस बग को ठीक करो",
    "أصلح زر الدخول",
    "このボタンを直してくれる？",
    "tafadhali rekebisha kitufe cha kuingia",
  ];
  assert.deepEqual(prompts.filter((prompt) => classify(prompt).level === "off"), []);
});

Deno.test("another tool's command is routed by its name and arguments", () => {
  assert.equal(classify("/security-review src").level, "ultra");
  assert.equal(classify("/gsd:plan-phase 3").level, "full");
  assert.equal(classify("/commit").level, "off");
});

Deno.test("an approved plan is work, and as heavy as the plan", () => {
  const levelOf = (plan: string) => classify(`Implement the following plan:\n\n${plan}`).level;
  assert.notEqual(levelOf("What is left? Commit and push, thanks."), "off");
  assert.equal(levelOf("# Fix the typo in the footer\n\nEdit `Footer.tsx`."), "lite");
  assert.equal(levelOf("# Migrate the orders database to Postgres\n\n1. Backfill\n2. Cut over"), "ultra");
});

Deno.test("vague work is unclear, and named work is not", () => {
  assert.equal(classify("make it better").unclear, true);
  for (const prompt of ["make the logo bigger", "bump lodash", "fix typo", "hmm", "huh"]) {
    assert.equal(classify(prompt).unclear, false, prompt);
  }
});

Deno.test("the kind has the work, the scope and the stack that the prompt shows", () => {
  assert.equal(kindOf(classify("fix the crash when saving")), "fix-single");
  assert.equal(kindOf(classify("fix the crash in cart.py")), "fix-single-python");
  assert.equal(kindOf(classify("security audit of the whole Laravel codebase")), "security-project-wide-php");
  assert.equal(kindOf(classify("review the whole codebase")), "review-project-wide");
});

Deno.test("the request keeps file names and drops what was pasted", () => {
  const { request } = classify("fix src/cart.ts\nTypeError: x is undefined\n    at total (cart.ts:1:2)\nplease");
  assert.equal(request, "fix src/cart.ts\nplease");
});

Deno.test("an empty prompt is no work", () => {
  for (const prompt of ["", " \n\t", "\ud800"]) {
    assert.deepEqual([classify(prompt).level, classify(prompt).work], ["off", "none"]);
  }
});

Deno.test("a byte-order mark and CRLF change nothing", () => {
  const prompt = "rename x to y\n\n```\nmigration\n```\nERROR audit failed\n- and its test\n";
  assert.deepEqual(classify(`\ufeff${prompt.replaceAll("\n", "\r\n")}`), classify(prompt));
});

Deno.test("a request after megabytes of paste is still found", () => {
  const { level, request } = classify(`\`\`\`\n${"security audit\n".repeat(300_000)}\`\`\`\nfix the footer link`);
  assert.deepEqual([level, request], ["lite", "fix the footer link"]);
});

Deno.test("megabytes of one mark give a short request", () => {
  for (const mark of ['"', "`", " '", "“", "[kasidit", "a/", "\ud800", "no "]) {
    assert.ok(classify(mark.repeat(2_000_000)).request.length <= 4000);
  }
});

Deno.test("level and work agree on any text", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("fix", "audit", "```", '"', "\n", "no", "แก้", "?"),
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { level, work, unclear } = classify(pieces.join(" "));
      assert.equal(level === "off", work === "question" || work === "none");
      assert.equal(level === "ultra", work === "security" || work === "migration");
      assert.ok(!unclear || level === "lite");
    }),
    { seed: 1, numRuns: 300 },
  );
});
