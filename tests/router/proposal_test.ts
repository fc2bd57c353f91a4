import assert from "node:assert/strict";
import { classify } from "../../src/router/classify.ts";
import { proposalOf } from "../../src/router/proposal.ts";

const classifyProposal = (message, answer) => classify(proposalOf(message, answer));

const OPTIONS =
  "Two ways:\n\n1. **Fix the typo** in the footer\n2. Migrate the database from MySQL to Postgres\n\nWhich one?";

Deno.test("an offer is classified, not the explanation before it", () => {
  const message = "OWASP lists many vulnerabilities. Want me to refactor the payment module?";
  const { level, work } = classifyProposal(message, "ok, do it");
  assert.deepEqual([level, work], ["full", "refactor"]);
});

Deno.test("a number, a letter or an ordinal picks its option", () => {
  assert.equal(classifyProposal(OPTIONS, "1").level, "lite");
  for (const answer of ["2", "b", "the second one", "เอาข้อ 2"]) {
    assert.equal(classifyProposal(OPTIONS, answer).level, "ultra", answer);
  }
});

Deno.test("an offer to proceed stands for the plan above it", () => {
  assert.equal(
    proposalOf("The plan:\n- add a model\n- add a route\nShall I proceed?", "yes"),
    "- add a model\n- add a route",
  );
});

Deno.test("an offer to fix it takes its subject from the sentences before", () => {
  assert.equal(classifyProposal("The query has an SQL injection vulnerability. Shall I fix it?", "yes").level, "ultra");
});

Deno.test("an offer in Thai is found", () => {
  assert.equal(classifyProposal("ให้ผมแก้ช่องโหว่ sql injection เลยไหมครับ", "ทำเลย").level, "ultra");
});

Deno.test("a message that proposes nothing gives no work", () => {
  for (
    const message of [
      "",
      "A migration changes the schema. Let me know if you have questions.",
      "I can see that the function returns a list.",
      "```\n// I will refactor everything\n```",
    ]
  ) assert.equal(classifyProposal(message, "ok, do it").level, "off", message);
});
