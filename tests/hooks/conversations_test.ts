import assert from "node:assert/strict";
import { hookSession, layersIn, routes } from "../support/hooks.ts";
import { conversation, FAIL, PASS } from "../verify/conversation.ts";

const FIX = "fix the off-by-one error in the pagination helper";
const LOG = "\n[kasidit-log] kind=fix-single mode=lite turns=1 outcome=pass";
const attached = (name) =>
  `<system_instruction>\nThe user has attached these files. Read them first.\n- /home/me/My Files/${name}\n</system_instruction>`;
const fixes = (chat) => chat.edit("page.js").shell("npm test", PASS);

/** The compiled hooks, with a transcript that is written as the turns go. */
function talk(chat) {
  const session = hookSession(chat);
  const fields = { transcript_path: chat.transcript };
  const append = chat.append;
  return {
    ...session,
    /** `reply` is what the prompt brought, `stop` what its stop did. */
    async turn(prompt, work = () => {}, message = "Done.") {
      const reply = await session.fire("UserPromptSubmit", { ...fields, prompt });
      // Each row is stamped a second after the last, so the rows are stamped anew with the clock.
      const before = chat.read(chat.transcript);
      work(chat.prompt(prompt));
      if (message !== null) chat.say(message);
      const rows = chat.read(chat.transcript).slice(before.length);
      chat.write(chat.transcript, before);
      append(rows.replace(/"timestamp":"[^"]+"/g, `"timestamp":"${new Date().toISOString()}"`));
      return { ...reply, stop: message === null ? undefined : await session.stop(message, fields) };
    },
    async results() {
      await session.fire("SessionEnd", fields);
      assert.ok(!chat.exists(`${chat.center}/errors.log`));
      return routes(chat).map(({ outcome, why, turns }) => `${outcome} ${why} ${turns}`);
    },
  };
}

const test = (name, ...plays) =>
  Deno.test(name, async () => {
    for (const play of plays) {
      using chat = conversation();
      await play(talk(chat), chat);
    }
  });

test(
  "after a fix, a complaint in any form stays in the mission, and no pass is recorded",
  ...[
    "I don't see any rows",
    "no, that's wrong",
    "TypeError: rows is undefined\n    at page (page.js:3:9)",
    "[Image #1]",
    attached("run.log"),
  ]
    .map((prompt) => async ({ turn, results }) => {
      await turn(FIX, fixes);
      await turn(prompt);
      assert.deepEqual(await results(), ["fail complaint 2"], prompt);
    }),
);

test(
  "after a fix, an assent, a repeat and more of the same work stay in the mission",
  ...["yes", FIX, "add regression tests for both and a changelog entry"].map((prompt) => async ({ turn, results }) => {
    await turn(FIX, fixes);
    await turn(prompt);
    assert.deepEqual(await results(), ["pass check 2"], prompt);
  }),
);

test("a log line ends nothing while a finding stands, and the repair is recorded", async ({ turn, status, results }) => {
  const { stop } = await turn(FIX, (chat) => chat.edit("page.js"), `All tests pass.${LOG}`);
  assert.match(stop.notices, /unsupported/);
  assert.equal((await status()).effective, "lite");
  const { context } = await turn("are you sure? run the tests", (chat) => fixes(chat.shell("npm test", FAIL)));
  assert.doesNotMatch(context, /no longer apply|routing →/);
  assert.deepEqual(await results(), ["pass check 2"]);
});

test("an old test that needs a database fails no rename", async ({ turn, status, results }) => {
  const output = `not ok 3 - stores an order\nError: connect ECONNREFUSED 127.0.0.1:5432\n${FAIL}`;
  await turn(
    "rename getTotal to total in cart.js",
    (chat) => chat.edit("cart.js").shell("npm test", output),
    "Renamed. One test fails: it needs a database.",
  );
  assert.equal((await status()).mission.failed_rounds, 0);
  await turn("open a pull request");
  assert.deepEqual(await results(), ["pass commit 1"]);
});

test(
  "a failure from before the mission costs no round, unless the user asked to have it mended",
  ...[[FIX, 0, []], ["the tests are failing, fix them", 1, ["fail broken-check 1"]]].map(
    ([prompt, rounds, recorded]) => async ({ turn, status, results }) => {
      await turn("what is a closure?", (chat) => chat.shell("npm test", FAIL));
      await turn(prompt, (chat) => chat.edit("page.js").shell("npm test", FAIL), "One test fails.");
      assert.deepEqual([(await status()).mission.failed_rounds, await results()], [rounds, recorded], prompt);
    },
  ),
);

test("a weakened test, or a log line on edits that nothing checked, is no pass", async ({ turn, results }) => {
  await turn(
    FIX,
    (chat) =>
      chat.edit("page.js").shell("npm test", FAIL).edit("a.test.js", 'test("a"', 'test.skip("a"').shell(
        "npm test",
        PASS,
      ),
  );
  await turn("great, thanks");
  assert.deepEqual(await results(), ["partial disputed 1"]);
}, async ({ turn, results }) => {
  await turn(FIX, (chat) => chat.edit("page.js"), `Done.${LOG}`);
  assert.deepEqual(await results(), ["partial unchecked 1"]);
});

test(
  "a question brings no ultra, and a review's comments, a request for an opinion and an attached plan are work",
  ...Object.entries({
    "Does each service get its own API token?": [],
    "Look at the review bot's comments on the PR": ["lite"],
    "Please add a retry to the upload. What do you think?": ["lite"],
    [attached("plan.md")]: ["lite"],
  }).map(([prompt, layers]) => async ({ turn }) => {
    const { context, notices } = await turn(prompt);
    assert.deepEqual([layersIn(context), notices.includes("ultra")], [layers, false], prompt);
  }),
);

test("a small task after a heavy mission and its commit gets its own level", async ({ turn, status, results }) => {
  assert.equal(
    (await turn("refactor the billing module across all services", fixes)).notices,
    "[kasidit] routing → full recommended. Using full.",
  );
  await turn("commit this", (chat) => chat.shell('git commit -am "Split billing"', "[main 1a2b3c4] Split billing"));
  const { context, notices } = await turn("fix the typo in the footer");
  assert.deepEqual([/routing → lite\. kind=/.test(context), notices], [true, ""]);
  assert.deepEqual([(await status()).effective, await results()], ["lite", ["pass check 1"]]);
});

test("a conditional order, four times, is no complaint and brings no Wave", async ({ turn, status }) => {
  await turn(FIX, fixes);
  for (let time = 1; time <= 4; time++) assert.equal((await turn("if CI is still failing, fix it")).notices, "");
  assert.equal((await status()).mission.failed_rounds, 0);
});

test("a turn that edits source is a mission, and work that spreads rises to full", async ({ turn, status }) => {
  await turn("what is a closure?", (chat) => chat.edit("a.js"));
  assert.equal((await status()).effective, "lite");
  const spreads = (chat) => [..."bcdefg"].forEach((name) => chat.edit(`${name}.js`));
  assert.match((await turn("go on", spreads)).context, /routing → lite\. kind=fix-single/);
  const { context } = await turn("go on");
  assert.deepEqual([layersIn(context), /routing → full/.test(context)], [["full"], true]);
});

test(
  "a complaint fails the mission that the user leaves, unless the model has looked into it",
  ...[[() => {}, "fail"], [(chat) => chat.shell("cat page.js", "x"), "partial"]].map(
    ([answer, outcome]) => async ({ turn, results }) => {
      await turn(FIX, fixes);
      await turn("no, that's wrong", answer);
      await turn("next, add a CSV export to the reports page");
      assert.deepEqual(await results(), [`${outcome} complaint 2`]);
    },
  ),
);

test("edits that were interrupted are not passed by the check before them", async ({ turn, results }) => {
  await turn(FIX, fixes);
  await turn("now add a test for it", (chat) => chat.edit("page.js"), null);
  assert.deepEqual(await results(), []);
});

test("damage to one field of a session costs that field alone", async ({ turn, tamper, status, results }) => {
  await turn(FIX, fixes);
  await turn("still failing");
  tamper((session) => Object.assign(session, { slots: 3, findings: [1], mission: { ...session.mission, topic: "x" } }));
  assert.equal((await turn("go on")).stdout, "");
  assert.equal((await status()).mission.failed_rounds, 1);
  await turn("great, thanks");
  assert.deepEqual(await results(), ["pass approval 3"]);
}, async ({ turn, tamper, status }, chat) => {
  await turn(FIX, (chat) => chat.edit("page.js"));
  tamper(({ verifier }) => verifier.ledger.runs = null);
  await turn("go on");
  assert.ok(!chat.exists(`${chat.center}/errors.log`));
  assert.equal((await status()).mission.turns, 2);
  await turn("go on", fixes);
  assert.equal((await status()).mission, null);
});

test("the failure of a loop stays the mission's own in the turns after it", async ({ turn, status, results }) => {
  const fails = (chat) => chat.edit("page.js").shell("npm test", `not ok 1 - pages\n${FAIL}`);
  await turn(FIX, (chat) => [1, 2, 3, 4, 5].forEach(() => fails(chat)), "One test fails.");
  await turn("go on", fails, "One test fails.");
  await turn("go on");
  assert.deepEqual([(await status()).mission.failed_rounds, await results()], [2, ["fail broken-check 3"]]);
});

test("a prompt that is withdrawn and typed again doubles no record", async ({ turn, fire, results }, chat) => {
  await turn(FIX, fixes);
  await fire("UserPromptSubmit", { transcript_path: chat.transcript, prompt: "great, thanks" });
  await turn("great, thanks");
  assert.deepEqual(await results(), ["pass approval 1"]);
}, async ({ turn, fire, results }, chat) => {
  await turn(FIX, fixes);
  for (let round = 1; round <= 5; round++) await turn("still failing", fixes);
  await fire("UserPromptSubmit", { transcript_path: chat.transcript, prompt: "still failing" });
  assert.match((await turn("still failing")).context, /Wave 2/);
  assert.deepEqual(await results(), ["fail wave 7"]);
});

test("a complaint that is withdrawn and typed again counts once", async ({ turn, fire, status, results }, chat) => {
  await turn(FIX, fixes);
  await fire("UserPromptSubmit", { transcript_path: chat.transcript, prompt: "no, that's wrong" });
  await turn("no, that's wrong");
  assert.deepEqual([(await status()).mission.failed_rounds, await results()], [1, ["fail complaint 2"]]);
});

test("from another terminal, a correction goes to the mission that has just ended", async ({ turn, results }, chat) => {
  await turn(FIX, fixes);
  await turn("next, add a CSV export to the reports page", fixes);
  assert.equal((await chat.run(["memory", "outcome", "fail"])).code, 0);
  assert.deepEqual(await results(), ["pass check 1", "fail corrected 1"]);
});
