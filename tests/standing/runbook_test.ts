import assert from "node:assert/strict";
import { procedureOf } from "../../src/runbook/commands.ts";
import { pageOf } from "../../src/runbook/page.ts";
import { hookSession } from "../support/hooks.ts";
import { conversation, FAIL, PASS } from "../verify/conversation.ts";

const PLACES = { project: "/home/me/shop", home: "/home/me" };
const run = (command, more = {}) => ({ type: "run", command, output: "", cwd: PLACES.project, status: "ok", ...more });

async function scriptOf(...runs) {
  const { commands } = await procedureOf(runs, { checks: {} });
  return pageOf({ name: "x", request: "", commands, time: 0 }, PLACES).split(/^`{3,}(?:sh)?\n/m)[1].trim().split("\n");
}

Deno.test("failed attempts and looks are left out, also where a pipe hid the failure", async () => {
  assert.deepEqual(
    await scriptOf(
      run("git log --oneline | head -3 && cat package.json"),
      run("npm ci", { status: "failed" }),
      run("npm install"),
      run("npm test | tail", { output: FAIL }),
      run("./migrate up 2>&1 | tail -3", { output: "Error: no such database" }),
      run("curl -s localhost:3000/api | jq ."),
      run("make seed", { status: "background" }),
      run("npm run watch", { status: "interrupted" }),
      run("make seed", { status: "failed", started: 1 }),
      run("cat > .env <<EOF\nPORT=1\nEOF"),
      run("git tag v2"),
      run("git tag -l 'v*'"),
    ),
    ["npm install", "cat > .env <<EOF", "PORT=1", "EOF", "git tag v2"],
  );
});

Deno.test("a check that was only repeated stands once, and a step that came again for a reason twice", async () => {
  const [test, build] = [run("npm test", { output: PASS }), run("go build ./...")];
  assert.deepEqual(
    await scriptOf(test, build, test, run("./ship staging"), build, run("./ship prod")),
    ["go build ./...", "npm test", "./ship staging", "go build ./...", "./ship prod"],
  );
});

Deno.test("a page has no path of its machine, and each command starts in the root", async () => {
  assert.deepEqual(
    await scriptOf(
      run("cd /home/me/shop && ./ship /home/me/shop/out /home/me/shop2"),
      run("./ship /home/me/shop/out", { cwd: "/home/me/shop/web" }),
      run("cd api && ./ship /home/me/shop/out"),
      run("./note '```'"),
    ),
    [
      "PROJECT=$PWD",
      "./ship ./out $HOME/shop2",
      "(cd web && ./ship ../out)",
      "(cd api && ./ship $PROJECT/out)",
      "./note '```'",
    ],
  );
});

Deno.test("/kasi-runbook takes the latest mission, and overwrites or leaves the project only when it may", async () => {
  using chat = conversation();
  const session = hookSession(chat);
  const say = (prompt) => session.fire("UserPromptSubmit", { prompt, transcript_path: chat.transcript });
  const answer = async (args) => (await say(`/kasi-runbook ${args}`)).answer;
  const FILE = ".kasidit/knowledge/runbooks/ship.md";
  assert.match(await answer(""), /^no runbooks yet/);
  assert.match(await answer("ship"), /nothing to save/);
  chat.prompt("hello").say("Hello.").prompt("ship it").shell("./ship old").say("Shipped.");
  assert.match(await answer("ship"), /1 command/);
  assert.match(chat.read(FILE), /^# ship\n\n> ship it\n/);

  const FIX = "fix the rounding error in the cart";
  await say(FIX);
  chat.time = Date.now();
  chat.prompt(FIX).shell("./ship new").say("Fixed.");
  assert.match(await answer("Ship.md"), /exists/);
  assert.match(await answer("--force SHIP"), /1 command/);
  assert.match(chat.read(FILE), /> fix the rounding[^]*```sh\n\.\/ship new\n```/);
  for (const name of ["../x", "a/b", ".hidden", "x".repeat(61)]) assert.match(await answer(name), /name is up to/);
  Deno.removeSync(chat.path(".kasidit/knowledge"), { recursive: true });
  Deno.symlinkSync(chat.home, chat.path(".kasidit/knowledge"));
  assert.match(await answer("ship"), /a link leads out of the project/);
});

Deno.test("of a chain that broke, the start that is known to have worked is kept", async () => {
  const failed = (line, output = "") => run(line, { status: "failed", output });
  const table = [
    [
      [failed("git tag v1 && git push nowhere"), run("git status"), run("git push origin")],
      "git tag v1",
      "git push origin",
    ],
    [
      [failed("mkdir out && ./pack 'a && b' && ./ship", "/bin/bash: line 1: ./ship: No such file")],
      "mkdir out && ./pack 'a && b'",
    ],
    [[failed("./gen && npm test", FAIL)], "./gen"],
    [
      [failed("git commit -m x && git push", "[main 1a2b3c4] x\n ! [rejected] main"), run("git pull")],
      "git commit -m x",
      "git pull",
    ],
    [[failed("./gen && npm test", FAIL), run("./gen && npm test", { output: PASS })], "./gen && npm test"],
    [[failed("npm ci && ./ship"), run("npm install"), run("./ship")], "npm install", "./ship"],
    [[failed("mkdir out && ./ship", "mkdir: cannot create directory"), run("./ship")], "./ship"],
    [[failed("./gen; cd x && ./ship"), run("./ship")], "./ship"],
  ];
  for (const [runs, ...script] of table) assert.deepEqual(await scriptOf(...runs), script);
});

Deno.test("a runbook quotes the request that its name speaks of", async () => {
  using chat = conversation();
  chat.prompt("fix the cart").shell("./gen").prompt("now release a patch").shell("./ship").say("Shipped.");
  await hookSession(chat).fire("UserPromptSubmit", {
    prompt: "/kasi-runbook release",
    transcript_path: chat.transcript,
  });
  assert.match(chat.read(".kasidit/knowledge/runbooks/release.md"), /^> now release a patch$/m);
});
