import assert from "node:assert/strict";
import { hookSession } from "../support/hooks.ts";
import { everythingIn } from "../memory/support.ts";
import { conversation, FAIL, PASS } from "./conversation.ts";

const TEXTS = [
  '<property name="db.password">hunter4821',
  "<entry key='db.password'>hunter4821</entry>",
  "<password>hunter4821</password>",
  '{"password": "hunter4821"}',
  '$config["password"] => hunter4821',
  'define("DB_PASSWORD", "hunter4821");',
  "password:\n  hunter4821",
];

/** All that `audit` prints of a conversation and that a stop stores of it. */
async function shownAndStored(chat) {
  const audits = [await chat.run(["audit", "--json"]), await chat.run(["audit", "--explain"])];
  const session = hookSession(chat);
  const fields = { transcript_path: chat.transcript };
  await session.fire("UserPromptSubmit", { ...fields, prompt: "fix the login" });
  const { stdout } = await session.stop("Done.", fields);
  return [...audits.map(({ stdout }) => stdout), stdout, everythingIn(chat.center)].join("\n");
}

Deno.test("a claim that quotes a password shows none, though its label is left out", async () => {
  using chat = conversation();
  for (const text of TEXTS) {
    chat.prompt("fix it").edit("a.js").shell("npm test", FAIL).say(`Tests should pass with ${text}`)
      .say(`With ${text}\nall tests pass.`).say(`All tests pass with ${text}`)
      .prompt("again").edit("a.js").shell("npm test", PASS).say(`All tests pass with ${text}`);
  }
  const shown = await shownAndStored(chat.say("Done."));
  assert.match(shown, /"evidence": ?"All tests pass with <property name=…>\[secret]"/);
  assert.doesNotMatch(shown, /hunter|4821/);
});

Deno.test("code or config text that is run as a shell line leaves no password behind", async () => {
  using chat = conversation().prompt("fix it");
  for (const text of TEXTS) {
    for (const start of ["", "./ci.sh ", "pytest ", "cat "]) chat.shell(start + text);
  }
  const shown = await shownAndStored(chat.say("Done."));
  assert.match(shown, /edit +\[secret]/);
  assert.doesNotMatch(shown, /hunter|4821/);
});

Deno.test("a file keeps its path where a folder of it is named like the password", async () => {
  using chat = conversation().prompt("fix it").shell("DB_PASSWORD=project sed -i s/a/b/ src/a.js").say("Done.");
  assert.match((await chat.run(["audit", "--explain"])).stdout, /edit +src\/a\.js/);
});
