import assert from "node:assert/strict";
import { asksUser } from "../../src/mission/question.ts";

Deno.test("a question for a missing fact asks the user, and an offer or a question in code does not", () => {
  const messages = {
    "Which database do you use?\n1. Postgres\n2. MySQL": true,
    "I have stopped. **What should page 3 show?**": true,
    "Please paste the error.": true,
    "ใช้ฐานข้อมูลตัวไหนครับ": true,
    "Fixed. Want me to add a test?": false,
    "Done. What would you like to do next?": false,
    "```sql\nselect * from t where id = ?\n```\nFixed.": false,
  };
  for (const [message, asks] of Object.entries(messages)) assert.equal(asksUser(message), asks, message);
});
