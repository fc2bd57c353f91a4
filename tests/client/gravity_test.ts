import assert from "node:assert/strict";
import { installed, openClient } from "../support/client.ts";
import { bash, textOf } from "../support/model.ts";

const NOTE = "all outbound webhook calls go through it";
const FIX = "fix the outbound webhook calls that time out";

/** Runs a subcommand as the slash command's own text spells it. */
const asTold = (subcommand, rest) => (request) =>
  bash(`${new RegExp(`\`([^\`\\n]+ ${subcommand}) TYPE`).exec(textOf(request))[1]} ${rest}`);

async function firstTurn(box, cwd, prompt, replies = []) {
  await using client = openClient(box, { cwd, allow: "Read" });
  return await client.say(prompt, replies);
}

Deno.test("a pattern promoted in one project is pulled and recalled in another", async () => {
  using box = await installed({ "../other/package.json": "{}" });
  const other = box.path("../other");
  const emitted = `[kasidit-pattern] name=retry-wrapper file=src/net/retry.ts note="${NOTE}"`;
  await firstTurn(box, box.project, FIX, [`Done.\n${emitted}`]);
  assert.ok(!(await firstTurn(box, other, FIX)).context.includes(NOTE));

  const item = "pattern retry-wrapper";
  const promoted = await firstTurn(box, box.project, `/kasi-promote ${item}`, [asTold("promote", item)]);
  assert.match(promoted.context, /promoted pattern "retry-wrapper"/);
  const pulled = await firstTurn(box, other, `/kasi-pull ${item}`, [asTold("pull", item)]);
  assert.match(pulled.context, /pulled pattern "retry-wrapper" → \.kasidit\/PATTERNS\.md/);
  assert.ok(box.read("../other/.kasidit/PATTERNS.md").includes(NOTE));
  assert.equal((await firstTurn(box, other, FIX)).context.split(NOTE).length - 1, 1, "recalled once");

  // What was pulled is the project's own: it outlives the center's copy.
  Deno.removeSync(`${box.center}/patterns.jsonl`);
  assert.ok((await firstTurn(box, other, FIX)).context.includes(NOTE));
});

Deno.test("a mission gets the scaffolded line that bears on it, and none of the templates", async () => {
  using box = await installed({
    "src/webhook.ts": "// Sends outbound webhook calls.\n\nexport function deliver() {}",
    "src/avatar.ts": "// Crops pictures.\n\nexport function crop() {}",
  });
  await box.run(["init"]);
  const { context } = await firstTurn(box, box.project, FIX);
  assert.ok(context.includes("`src/webhook.ts` (deliver): Sends outbound webhook calls."));
  assert.doesNotMatch(context, /Crops pictures|Status: none|refreshes its own lines/);
});

Deno.test("session start reminds the user of an old sync, once a day", async () => {
  using box = await installed();
  box.write(`${box.center}/.last_sync`, `${Math.floor(Date.now() / 1000) - 8 * 24 * 60 * 60}\n`);
  assert.match((await firstTurn(box, box.project, "hello")).notices, /\[kasidit] last sync was 8 days ago/);
  assert.doesNotMatch((await firstTurn(box, box.project, "hello")).notices, /last sync/);
});

Deno.test("the hook answers /kasi-search and /kasi-sync with no model request", async () => {
  using box = await installed({ ".kasidit/MEMORY.md": "# Memory\n\n- Webhooks are signed with the tenant's key.\n" });
  box.write(`${box.center}/knowledge/stripe.md`, "# Stripe\n\nRefunds take five days.\n");
  await using client = openClient(box);
  const answers = {
    "/kasi-search webhook": /\.kasidit\/MEMORY\.md:3: - Webhooks are signed/,
    "/kasi-search zebra": /Nothing in the project's notes/,
    "/kasi-search": /usage: \/kasi-search QUERY/,
    "/kasi-sync": /local only +fact +Webhooks.*\/kasi-promote fact \w+\ncenter only +knowledge +stripe +\/kasi-pull/,
    "/kasi-sync Knowledge": /^(?![^]*Webhooks)[^]*\/kasi-pull knowledge stripe/,
    "/kasi-sync zebra": /No item matches "zebra"/,
  };
  for (const [typed, answer] of Object.entries(answers)) {
    const turn = await client.say(typed);
    assert.equal(turn.requests.length, 0, typed);
    assert.match(turn.events.at(-1).result, answer);
  }
});
