import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parsePrompt } from "../../src/host/claude/prompt.ts";
import { readPrompt } from "../../src/mission/read_prompt.ts";
import { levelAfterWork } from "../../src/router/role/level.ts";
import { joinTopics, topicOfFiles } from "../../src/router/role/topic.ts";

const read = (text, context = {}) => readPrompt(parsePrompt(text), context);

/** The context after one turn that did `task` and edited `file`. */
function after(task, file, message, changes = {}) {
  const { level, work, topic } = read(task);
  const about = joinTopics(topic, topicOfFiles([file]));
  return {
    mission: { level, work, topic: about, turns: 1, edited: true, committed: false, ...changes },
    lastTurn: { edited: 1, message },
  };
}

const saying = (context, message) => ({ ...context, lastTurn: { ...context.lastTurn, message } });
const afterFix = after("fix the off-by-one error in the pagination helper", "src/pageList.ts", "Fixed the offset.");
const afterThaiFix = after("ช่วยแก้บั๊กส่งอีเมลให้หน่อย", "src/mailer.ts", "แก้เรียบร้อยแล้วครับ");
const heavy = (changes) => after("refactor the billing module", "src/billing/invoice.ts", "Split it in four.", changes);

/** `expected` is a role, and perhaps a level after it. */
function assertRead(context, expected, prompts) {
  for (const text of prompts) {
    const { role, level } = read(text, context);
    assert.equal(expected.includes(" ") ? `${role} ${level}` : role, expected, text);
  }
}

const PLAN = "# Plan: wording\n\n## Context\nThe help text is unclear to new users.\n\n## Steps\n" +
  "Reword the line that introduces the command, so that it says what happens next.\n".repeat(6);
const TRACE = "TypeError: rows is undefined\n    at render (list.js:4:2)\n    at main (app.js:9:1)";

Deno.test("after a fix, missing rows, a denial, a pasted error or an attachment alone is a complaint", () => {
  assertRead(afterFix, "complaint lite", [
    "I don't see any rows",
    "no, that's wrong",
    TRACE,
    `\`\`\`\n${TRACE}\n\`\`\``,
    "",
    "[Image #1]",
    "@shots/list.png",
    "@tmp/server.log",
  ]);
  assertRead(afterThaiFix, "complaint lite", ["ไม่เห็นมีข้อมูลเลย", "ผิดแล้ว ไม่ใช่แบบนี้", "ยังไม่ได้", "เทสพังหมดเลย"]);
});

Deno.test('after a fix, "yes", the same prompt again, and tests with a changelog entry stay in the mission', () => {
  assertRead(afterFix, "follow-up lite", ["yes", "add regression tests for both and a changelog entry"]);
  assertRead({ ...afterFix, repeatsLastPrompt: true }, "follow-up lite", [
    "fix the off-by-one error in the pagination helper",
    "the pagination helper is broken on the last page",
  ]);
  assertRead(afterThaiFix, "follow-up lite", ["ทำเลย", "เพิ่มเทสด้วย", "เปลี่ยนชื่อเป็น sendMail แทน"]);
});

Deno.test('"are you sure? run the tests" is a doubt that keeps the mission and its level', () => {
  for (const text of ["are you sure? run the tests", "did you actually run them?", "แน่ใจนะ รันเทสให้ดูหน่อย"]) {
    const { role, level } = read(text, heavy());
    assert.deepEqual({ role, level }, { role: "follow-up", level: "full" }, text);
  }
});

Deno.test("a question about API tokens brings no ultra", () => {
  for (const context of [{}, afterFix]) {
    assertRead(context, "aside off", ["Does each service get its own API token?"]);
    assert.notEqual(read("แต่ละ service มี API token ของตัวเองไหม", context).level, "ultra");
  }
});

Deno.test("the review bot's comments are lite, whether pointed at or pasted", () => {
  assertRead({}, "new lite", ["Look at the review bot's comments on the PR"]);
  assertRead(afterFix, "follow-up lite", [
    "Look at the review bot's comments on the PR",
    "Token is written to the log\nHigh Severity\nThe handler fails open, so an attacker can bypass the auth check.",
  ]);
});

Deno.test('"Please add X. What do you think?" is work', () => {
  assertRead({}, "new lite", ["Please add a retry button. What do you think?", "ช่วยเพิ่มปุ่มลองใหม่หน่อย คิดว่ายังไง"]);
});

Deno.test("a prompt that is only an attached plan, a picture or a log is work", () => {
  assertRead({}, "new lite", ["@docs/plan.md", PLAN, "[Image #1]", "@tmp/server.log", TRACE]);
  assertRead(afterFix, "new", [PLAN, `Implement the following plan:\n\n${PLAN}`]);
  assertRead({}, "new full", [`Implement the following plan:\n\n${PLAN.repeat(8)}`]);
});

Deno.test("after a heavy mission and a commit, a small task gets its own level", () => {
  const { role, asksCommit } = read("commit this", heavy());
  assert.deepEqual([role, asksCommit], ["approval", true]);
  assertRead(heavy({ committed: true, approved: true }), "new lite", [
    "fix the typo in the footer",
    "fix the typo in the billing README",
    "แก้คำผิดที่ปุ่มบันทึกหน่อย",
  ]);
  assertRead(heavy({ committed: true }), "follow-up full", ["now add a test for it"]);
});

Deno.test('a scheduled "if CI is still failing, fix it" is no complaint, however often it comes', () => {
  for (const repeatsLastPrompt of [false, true]) {
    assertRead({ ...afterFix, repeatsLastPrompt }, "follow-up", [
      "if CI is still failing, fix it",
      "check the build and fix it if it is still failing",
      "ถ้า CI ยังไม่ผ่าน ช่วยแก้ให้หน่อย",
    ]);
  }
  assertRead(afterFix, "complaint", ["if I go to page 2 it still crashes"]);
});

Deno.test('a bare "nope" or "same" complains of a fix, but only answers a question', () => {
  assertRead(afterFix, "complaint", ["nope", "same", "Nope.", "👎", "ยังเลย", "เหมือนเดิม"]);
  const offered = saying(afterFix, "Fixed. Want me to add a test?");
  assert.notEqual(read("nope", offered).role, "complaint");
  assertRead(offered, "complaint", ["same", "เหมือนเดิม"]);
});

Deno.test("a thumbs-up or praise approves, and asks for no commit", () => {
  for (const text of ["👍", "👍🏽", "works now, thanks", "merged", "ได้แล้ว"]) {
    const { role, level, asksCommit } = read(text, afterFix);
    assert.deepEqual([role, level, asksCommit], ["approval", "off", undefined], text);
  }
});

Deno.test('"still there?" is no complaint, but "it is still there" is', () => {
  assertRead(afterFix, "aside off", ["still there?", "are you still working?", "ยังอยู่ไหม"]);
  assertRead(afterFix, "complaint", ["it is still there", "the error is still there"]);
});

Deno.test("a fault that is reported counts, and one that a request only describes does not", () => {
  assertRead(afterFix, "complaint lite", [
    "lint is failing now",
    "the last page doesn't scroll",
    "I would have expected three pages",
    "why did you remove the limit?",
    "still getting logged out after the session timeout",
  ]);
  for (
    const text of [
      "add a retry so the upload doesn't fail again",
      "log an error if the lock is still held after 5s",
      "yes, that should still be a list",
      "that doesn't matter",
      "is it still failing?",
      `use this wording in our own message:\n${TRACE}`,
      "the signup form still doesn't work on Safari, can you fix it?",
    ]
  ) assert.notEqual(read(text, afterFix).role, "complaint", text);
});

Deno.test("a fault counts when it is stated before an order, a suggestion or a question", () => {
  assertRead(afterFix, "complaint lite", [
    "the last page is blank, please fix it",
    "the offset is wrong, it should be zero",
    "the list is empty, any idea?",
    "build fails",
    "when the last page loads it is blank",
    "save button doesn't work",
    "why isn't the last page there?",
  ]);
  assertRead(afterFix, "follow-up", [
    "the helper should fail on a negative offset",
    "when the offset is wrong, return the first page",
    "test the failing path",
  ]);
});

Deno.test("after an edit, what the user saw is a complaint unless they are content or excuse it", () => {
  assertRead(afterFix, "complaint lite", [
    "it returns 9 rows",
    "the offset starts at one",
    "now I get a white screen",
    "I ran it and it works, but it shows the first page",
    "no errors, but the list is empty",
    "my bad, restarted. It crashes on page two",
    "GET http://localhost:3000/api/pages 404 (Not Found)",
    "zsh: command not found: pager",
    "กดแล้วไม่มีอะไรเกิดขึ้น",
  ]);
  for (
    const text of [
      "I ran it and it works",
      "I ran the migration",
      "it needs a test",
      "we can't use that library, pick another",
      "it doesn't crash anymore",
      "9 passed, 0 failed",
      "that failure was there before",
    ]
  ) assert.notEqual(read(text, afterFix).role, "complaint", text);
  assert.notEqual(read("it returns 9 rows", { ...afterFix, lastTurn: { edited: 0, message: "" } }).role, "complaint");
});

Deno.test("a report of trouble is routine work, though it ends on a question or names heavy things", () => {
  assertRead({}, "new lite", [
    "The release does not update the lock file. Did you notice that?",
    "I just tried to rebase, why did it stop halfway?",
    "The build is broken in several packages",
  ]);
});

Deno.test("a link to a ticket starts a mission, and one to a comment does not", () => {
  const ticket = "https://example.com/shop/cart/issues/12";
  assertRead(heavy(), "new lite", [ticket, `fix ${ticket}`]);
  assertRead(heavy(), "follow-up full", [`${ticket}#issuecomment-7`, `also fix ${ticket}`]);
});

Deno.test("a complaint that is sent again after an interrupt counts once", () => {
  const interrupted = { ...afterFix, lastTurn: { edited: 0 }, repeatsLastPrompt: true };
  assertRead(interrupted, "follow-up", ["still failing"]);
  assertRead({ ...afterFix, repeatsLastPrompt: true }, "complaint", ["still failing"]);
});

Deno.test("a request about other things starts a mission, and one about the same things does not", () => {
  assertRead(afterFix, "new", [
    "add a CSV export to the invoices screen",
    "unrelated: the pagination docs have a dead link",
    "close the db connection in worker.py on shutdown",
    "ช่วยเพิ่มหน้าประวัติการสั่งซื้อให้หน่อย",
  ]);
  assertRead(afterFix, "follow-up", ["make the pagination helper reject a negative offset", "use the existing helper"]);
});

Deno.test("questions, chat and chores are asides", () => {
  for (const context of [{}, afterFix]) {
    assertRead(context, "aside off", ["what does this function do?", "thanks", "start the dev server", "ฟังก์ชันนี้ทำอะไร"]);
  }
});

Deno.test("a bare yes is what it accepts, and never brings ultra", () => {
  assertRead(saying(afterFix, "Fixed. Want me to commit this?"), "approval off", ["yes"]);
  assertRead(saying({}, "Shall I rename the variable in utils.ts?"), "new lite", ["ok, do it"]);
  assertRead(saying({}, "Shall I audit the login flow for SQL injection?"), "new full", ["go ahead"]);
  assertRead({}, "aside off", ["yes"]);
});

Deno.test("a follow-up has the mission's level and work, unless it is clearly heavier", () => {
  const { level, work } = read("also fix the typo in that comment", heavy());
  assert.deepEqual([level, work], ["full", "refactor"]);
  assertRead(afterFix, "follow-up ultra", ["now audit it for SQL injection"]);
  assertRead(afterFix, "follow-up full", ["now refactor it across the whole codebase"]);
});

Deno.test("a long talk with nothing changed is design work", () => {
  const talk = (turns) => ({ mission: { ...afterFix.mission, turns, edited: false }, lastTurn: { edited: 0 } });
  assertRead(talk(1), "follow-up lite", ["I think the helper should return a cursor"]);
  assertRead(talk(3), "follow-up full", ["I think the helper should return a cursor"]);
});

Deno.test("edits make a mission lite, many files make it full, and nothing lowers it", () => {
  const cases = [["off", 0], ["off", 1], ["lite", 6], ["lite", 7], ["full", 1], ["ultra", 20]];
  assert.deepEqual(cases.map(([level, files]) => levelAfterWork(level, files)), [
    "off",
    "lite",
    "lite",
    "full",
    "full",
    "ultra",
  ]);
});

Deno.test("the host's prompts and Kasidit's light commands are asides, and its heavy commands are work", () => {
  assertRead(afterFix, "aside off", ["<task-notification>audit failed</task-notification>", "/kasi-status"]);
  assertRead(afterFix, "new ultra", ["/kasi-security"]);
});

Deno.test("for any text, the role agrees with the level and the context", () => {
  const word = fc.constantFrom(..."no still it fails yes commit ? . if add why 👍 ยัง ไม่ ``` \n @a.png /x 2".split(" "));
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.array(word).map((words) => words.join(" ")));
  fc.assert(
    fc.property(text, fc.constantFrom({}, afterFix, heavy({ committed: true })), (typed, context) => {
      const { role, level } = read(typed, context);
      assert.equal(level === "off", role === "aside" || role === "approval");
      assert.ok(context.mission || (role !== "follow-up" && role !== "complaint"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
