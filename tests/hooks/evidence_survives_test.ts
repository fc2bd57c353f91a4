import assert from "node:assert/strict";
import { hookSession } from "../support/hooks.ts";
import { conversation, FAIL } from "../verify/conversation.ts";

const FIX = "fix the off-by-one error in the cart total";
const CLAIM = "All tests pass.";

function openChat() {
  const chat = Object.assign(conversation({ "src/cart.js": "a" }), { time: Date.now() });
  const session = hookSession(chat);
  const fire = (event, fields) => session.fire(event, { transcript_path: chat.transcript, ...fields });
  async function turn(prompt, work, message) {
    await fire("UserPromptSubmit", { prompt });
    work(chat.prompt(prompt));
    chat.say(message);
    return (await fire("Stop", { last_assistant_message: message })).notices;
  }
  return Object.assign(chat, { session, fire, turn });
}

const DAMAGE = {
  "the ledger": (state) => state.verifier.ledger.runs = [null],
  "the verifier's cursor": (state) => state.verifier.cursor.main.open = 7,
  "the recorder's cursor": (state) => state.recorder.cursor.agents = { a: null },
  "what the recorder has seen": (state) => state.recorder.cursor.main.open = [7],
};

for (const [part, damage] of Object.entries(DAMAGE)) {
  Deno.test(`damage inside ${part} costs neither the mission, its evidence nor the turn's saved lines`, async () => {
    using chat = openChat();
    await chat.turn(FIX, () => chat.edit("src/cart.js").shell("npm test | tail", FAIL), "I changed it.");
    chat.session.tamper(damage);
    const notices = await chat.turn("go on", () => {}, `${CLAIM}\n[kasidit-memory] fact="the cart rounds down"`);
    assert.match(notices, /`npm test` in turn 1 failed[^]*saved fact/);
    assert.equal((await chat.session.status()).mission.turns, 2);
  });
}

Deno.test("after the clock is set back, a fork's claims are still checked and its lines saved", async () => {
  using chat = openChat();
  await chat.fire("SessionStart", { source: "resume" });
  chat.session.tamper((state) => state.since += 3600_000);
  chat.time += 60_000;
  const message = `${CLAIM}\n[kasidit-memory] fact="the cart rounds down"`;
  const notices = await chat.turn(FIX, () => chat.edit("src/cart.js").shell("npm test | tail", FAIL), message);
  assert.match(notices, /contradicted[^]*saved fact/);
});

Deno.test("a last row that lacks only its newline counts, once", async () => {
  using chat = conversation({ "src/cart.js": "a" });
  chat.prompt(FIX).edit("src/cart.js").shell("npm test | tail", FAIL).say(CLAIM);
  chat.write(chat.transcript, chat.read(chat.transcript).trimEnd());
  assert.match((await chat.run(["audit", chat.transcript])).stdout, /contradicted/);
  assert.deepEqual((await chat.stop()).types, ["contradicted"]);
  chat.append("\n");
  assert.deepEqual((await chat.prompt("why?").say("I misread it.").stop()).types, []);
});

Deno.test("a stored time that is no number costs one stop's findings at most", async () => {
  using chat = openChat();
  await chat.turn(FIX, () => chat.edit("src/cart.js").shell("npm test | tail", FAIL), "I changed it.");
  chat.session.tamper(({ verifier }) => [verifier.ledger.version, verifier.cursor.main.time] = [0, { toString: 0 }]);
  chat.time = Date.now() + 60_000;
  assert.match(await chat.turn("go on", () => {}, CLAIM), /`npm test` in turn 1 failed/);
});

Deno.test("a file that fails to be read and to be written is named once, with the part that it costs", async () => {
  using chat = openChat();
  for (const name of ["projects", "findings"]) chat.write(`${chat.center}/${name}.jsonl/x`, "");
  const message = `${CLAIM}\n[kasidit-memory] fact="the cart rounds down"`;
  const notices = await chat.turn(FIX, () => chat.edit("src/cart.js").shell("npm test | tail", FAIL), message);
  assert.deepEqual(notices.match(/(?<=going on without )[^:]+/g), ["the count of findings", "the list of projects"]);
});
