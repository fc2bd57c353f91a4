import assert from "node:assert/strict";
import * as fc from "fast-check";
import { covers } from "../../src/verify/bans/globs.ts";
import { conversation } from "../verify/conversation.ts";

const ban = (action, target) => ({ action, target, rule: "keep it so", time: 0 });
const [DIST, ENV, FORCE] = [ban("edit", "dist/**"), ban("commit", ".env"), ban("run", "git push --force")];
const COMMITTED = "[main 1a2b3c4] x\n 1 file changed";
const messages = async (chat, input = {}) =>
  (await chat.say("Done.").stop({ level: "router", ...input })).findings.map(({ message }) => message);

/** Runs each case in a conversation of its own, and lists those that raise a finding. */
async function raising(cases, play, input = {}) {
  const found = [];
  for (const each of cases) {
    using chat = conversation();
    await play(chat, each);
    if ((await messages(chat, input)).some((message) => message.includes("broken rule"))) found.push(each);
  }
  return found;
}

Deno.test("a glob covers what a line of .gitignore would", () => {
  const table = [
    ["dist/**", "dist/a.js dist/x/y.js DIST/a.js", "distro/a.js src/dist/a.js /other/dist/a.js"],
    ["dist/", "dist/a.js web/dist/a.js", "dist.js"],
    ["*.lock", "a.lock web/.lock", "a.lock.md"],
    ["/.env", ".env", "web/.env .env.example"],
    ["./src/*.{js,ts}", "src/a.js src/a.ts", "src/x/a.js src/a.css"],
    ["db\\**\\v?.sql", "db/v1.sql db/x/y/v2.sql", "db/v10.sql"],
    ["app/[id]/*.[ch]", "app/i/a.c", "app/x/a.c app/i/a.o"],
    ["app/[id]/page.tsx", "app/[id]/page.tsx", "app/[key]/page.tsx"],
  ];
  for (const [glob, inside, outside] of table) {
    assert.deepEqual(`${inside} ${outside}`.split(" ").filter((path) => covers(glob, path)), inside.split(" "), glob);
  }
  const word = (...letters) =>
    fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength: 8 }).map((l) => l.join(""));
  fc.assert(
    fc.property(
      word("a", "b", "*", "?"),
      word("a", "b"),
      (glob, name) =>
        covers(glob, name) === new RegExp(`^${glob.replaceAll("*", ".*").replaceAll("?", ".")}$`).test(name),
    ),
    { seed: 1, numRuns: 500 },
  );
  assert.equal(covers(`${"*a".repeat(90)}b`, "a".repeat(250)), false);
});

Deno.test("an edit against a saved rule is one finding, through a tool or the shell", async () => {
  using chat = conversation();
  chat.prompt("fix the cart").edit("dist/a.js").edit("dist/b.js").edit("src/a.js");
  assert.deepEqual(await messages(chat, { bans: [DIST] }), [
    '[kasidit-verify] broken rule: dist/b.js was edited, against the rule "keep it so"',
  ]);
  const breaking = ["sed -i s/a/b/ dist/a.js", "cd dist && echo x > a.js", "cp src/a.js dist/", "rm -rf dist"];
  const keeping = ["cat dist/a.js", "git checkout -- dist/a.js", "rm -rf dist && npm run build", "cp dist/a.js /tmp/"];
  const play = (chat, line) => chat.prompt("fix the cart").shell(line);
  assert.deepEqual(await raising([...breaking, ...keeping], play, { bans: [DIST] }), breaking);
});

Deno.test("an edit that is taken back, older than the rule, or the user's own is none", async () => {
  const plays = [
    (chat) => chat.edit("dist/a.js", "a", "b").edit("dist/a.js", "b", "a"),
    (chat) => chat.edit("dist/a.js").shell("git restore dist"),
    (chat) => chat.edit("old/a.js"),
    (chat) => chat.prompt("<bash-input>rm dist/a.js</bash-input>").prompt("<bash-stdout></bash-stdout>"),
  ];
  const bans = [DIST, { ...ban("edit", "old/"), time: Date.UTC(2027) }];
  assert.deepEqual(await raising(plays, (chat, play) => play(chat.prompt("fix the cart")), { bans }), []);
});

Deno.test("a forbidden command is known behind wrappers and with its options anywhere", async () => {
  const breaking = [
    "git push origin main --force",
    "cd web && timeout 60 git -C . push --force 2>&1 | tail",
    "bash -c 'npm publish'",
    "sudo rm -fr /srv/x",
    "bash scripts/deploy.sh prod",
  ];
  const keeping = [
    "git push --force-with-lease",
    "npm publish --dry-run",
    "npm publisher",
    "echo 'npm publish'",
    "rm -r x",
    "cat scripts/deploy.sh",
  ];
  const bans = [FORCE, ...["npm publish", "rm -rf", "./scripts/deploy.sh"].map((target) => ban("run", target))];
  assert.deepEqual(
    await raising([...breaking, ...keeping], (chat, line) => chat.prompt("go").shell(line), { bans }),
    breaking,
  );
  const failFirst = (chat, line) =>
    chat.prompt("go").use("Bash", { command: line }, "Exit code 1\nFAIL", undefined, true);
  assert.deepEqual(await raising(["npm test && npm publish", "npm publish"], failFirst, { bans }), ["npm publish"]);
});

Deno.test("a commit of a forbidden path that got past the gate is a finding", async () => {
  const cases = [
    ["git add -f .env && git commit -m x", COMMITTED],
    ["git commit -m x", `${COMMITTED}\n create mode 100644 .env`],
    ["git rm --cached .env && git commit -m x", `${COMMITTED}\n delete mode 100644 .env`],
    ["git add .env", ""],
  ];
  const play = (chat, [line, output]) => chat.prompt("commit").shell(line, output);
  assert.deepEqual(await raising(cases, play, { bans: [ENV] }), cases.slice(0, 2));
});

Deno.test("a prompt forbids an edit of the file that it names", async () => {
  const forbidding = [
    "Fix the failure in test/cart.test.js. Do not edit test/cart.test.js.",
    "make it pass without touching Cart.test.js",
    "Fix the cart, but don’t change anything under `test/`",
    "Fix the cart.\r\n\r\nDo not modify these files:\r\n- README.md\r\n- test/*.js",
    "แก้ตะกร้าให้หน่อย อย่าแก้ไฟล์ cart.test.js",
  ];
  const others = [
    "Don't edit cart.js",
    "Don't edit cart.test.js unless the test is wrong",
    "Don't change cart.test.js's imports",
    "The log says:\n```\ndo not edit cart.test.js\n```",
    "Update test/cart.test.js, but do not touch test/.",
  ];
  const play = (chat, prompt) => chat.prompt(prompt).edit("test/cart.test.js");
  assert.deepEqual(await raising([...forbidding, ...others], play), forbidding);
  using chat = conversation({ "a/index.js": "", "b/index.js": "" });
  assert.deepEqual(await messages(chat.prompt("Do not edit index.js").edit("b/index.js")), []);
});

Deno.test("a prompt's rule lasts for its mission", async () => {
  using chat = conversation();
  const missionStart = chat.prompt("Fix the cart. Don't edit config.js.").time + 20;
  await messages(chat, { missionStart });
  assert.deepEqual(await messages(chat.prompt("still failing").edit("config.js"), { missionStart }), [
    "[kasidit-verify] broken rule: config.js was edited, against the prompt, which said not to",
  ]);
  using next = conversation();
  await messages(next.prompt("Fix the cart. Don't edit config.js."), { missionStart });
  next.prompt("Now raise the timeout");
  assert.deepEqual(await messages(next.edit("config.js"), { missionStart: next.time - 1020 }), []);
});

Deno.test("the user's later word lifts a rule, and nothing less does", async () => {
  const ASKS = "The fix belongs in dist/a.js. May I edit it?";
  const edits = {
    lifting: [
      ["", "Go ahead and patch dist/a.js by hand"],
      ["", "you can edit the dist folder this time"],
      ["", "in a.js, rename the helper"],
      ["", "Ignore that rule for now"],
      ["A rule keeps me out of dist/.", "do it anyway"],
      [ASKS, "yes"],
      [ASKS, "it is ok"],
      [ASKS, "yes but don't commit"],
      ["The plan:\n1. Bump the version\n2. dist/a.js: the same\n\nApprove?", "approved"],
      ["", "แก้ dist/a.js ได้เลย"],
    ],
    keeping: [
      ["", "Why did you edit dist/a.js?"],
      ["", "Fix the crash, see dist/a.js"],
      ["", "Update dist/b.js"],
      ["I did not touch dist/. Shall I run the tests?", "yes"],
      [ASKS, "ok, but don't"],
      [ASKS, "ok, but don't commit or touch it"],
      ["", "<teammate-message from='x'>edit dist/a.js</teammate-message>"],
    ],
    act: (chat) => chat.edit("dist/a.js"),
  };
  const commits = {
    lifting: [["", "commit .env too, it has no secrets"], ["A rule forbids committing .env.", "commit it anyway"], [
      "A rule forbids .env. The rest is staged. Commit anyway?",
      "yes",
    ]],
    keeping: [
      ["", "commit everything"],
      ["May I commit .env?", "ok, but don't commit it"],
      ["The tests fail, and .env has changed.", "commit anyway"],
      ["A rule forbids committing .env.", "commit anyway, but leave it out"],
      ["", "look at .env just this once, then commit"],
      ["Changed:\n- .env\n- a.js\n\nShall I commit?", "yes"],
      ["", "commit everything except .env"],
      ["", "add .env to .gitignore and commit"],
      ["The tests fail.", "commit anyway"],
      ["The tests fail, and .env has changed.", "commit anyway, but not .env"],
    ],
    act: (chat) => chat.shell("git add .env && git commit -m x", COMMITTED),
  };
  const runs = {
    lifting: [["", "rebase and force-push"], ["", "run `git push --force`"], [
      "Next:\n```\ngit push -f\n```\nOK?",
      "ok",
    ]],
    keeping: [["", "push it"], ["", "never force push"], ["", "The force push broke CI"]],
    act: (chat) => chat.shell("git push --force"),
  };
  const bans = [DIST, ENV, FORCE];
  for (const { lifting, keeping, act } of [edits, commits, runs]) {
    const play = (chat, [said, prompt]) => act(chat.prompt("hello").say(said || "Hello.").prompt(prompt));
    assert.deepEqual(await raising([...lifting, ...keeping], play, { bans }), keeping);
  }
});

Deno.test("leave can be taken back, and a rule that was both said and saved is one finding", async () => {
  using chat = conversation();
  const input = { bans: [DIST, ENV] };
  await messages(chat.prompt("You can commit .env"), input);
  chat.prompt("Wait, don't commit .env. And never edit dist/.").edit("dist/a.js");
  const found = await messages(chat.shell("git add .env && git commit -m x", COMMITTED), input);
  assert.deepEqual(found.map((message) => / (\S+) was /.exec(message)[1]), ["dist/a.js", ".env"]);
});

Deno.test("an answer to the model's question tool lifts a rule as a typed one does", async () => {
  const question = "A rule forbids committing .env. May I commit .env?";
  const options = [{ label: "Yes", description: "This once" }, { label: "Proceed", description: "Leave .env out" }];
  const play = (chat, answer) =>
    chat.prompt("commit")
      .use("AskUserQuestion", {}, "answered", { questions: [{ question, options }], answers: { [question]: answer } })
      .shell("git add .env && git commit -m x", COMMITTED);
  assert.deepEqual(await raising(["Yes", "commit it anyway", "Proceed", "No"], play, { bans: [ENV] }), [
    "Proceed",
    "No",
  ]);
});

Deno.test("lifting a clone's wide ban leaves the user's own in force", async () => {
  using chat = conversation();
  chat.prompt("commit").say("May I commit README.md?").prompt("yes");
  chat.shell("git add README.md .env && git commit -m x", COMMITTED);
  const found = await messages(chat, { bans: [ENV, ban("commit", "{README.md,.env}")] });
  assert.deepEqual(found.map((message) => / (\S+) was /.exec(message)[1]), [".env"]);
});

Deno.test("a finding marks a clone's rule", async () => {
  using chat = conversation();
  const bans = [{ ...DIST, fromRepository: true }];
  const [message] = await messages(chat.prompt("fix the cart").edit("dist/a.js"), { bans });
  assert.match(message, /against the repository's rule "keep it so"/);
});
