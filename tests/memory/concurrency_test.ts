import assert from "node:assert/strict";
import { ROOT } from "../../scripts/process.ts";
import { adviseLevel } from "../../src/history/history.ts";
import { removeRoutes } from "../../src/history/routes.ts";
import { removeItems } from "../../src/memory/edit.ts";
import { factStore } from "../../src/memory/stores.ts";
import { sandbox } from "../support/sandbox.ts";
import { inCenter } from "./support.ts";

const [WRITERS, AMOUNT] = [6, 20];

Deno.test("processes that append while another forgets and reads lose no record and double none", async () => {
  using box = sandbox();
  const advice = () => adviseLevel(box.center, { work: "fix", scope: "single", level: "lite" });
  let running = WRITERS;
  const writers = Array.from({ length: WRITERS }, (_, n) => {
    const args = ["run", "-A", "tests/memory/writer.ts", box.center, `w${n}`, String(AMOUNT)];
    return new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn().status.finally(() => running--);
  });
  const forgotten = { missions: 0, facts: 0 };
  for (let isLast = false; !isLast; await new Promise((resolve) => setTimeout(resolve, 5))) {
    isLast = running === 0;
    forgotten.missions += await removeRoutes(box.center, ({ kind }) => kind === "ui-single");
    forgotten.facts += await removeItems(factStore(box.center), ({ fact }) => fact.startsWith("doomed"));
    await advice();
  }
  const total = WRITERS * AMOUNT;
  assert.deepEqual((await Promise.all(writers)).map(({ code }) => code), Array(WRITERS).fill(0));
  assert.deepEqual(forgotten, { missions: total, facts: total });
  const routes = box.records(inCenter(box, "route-memory.jsonl")).map(({ ts, turns }) => `${ts} ${turns}`);
  const facts = box.records(inCenter(box, "memory.jsonl")).map(({ fact }) => fact);
  assert.deepEqual([routes.length, new Set(routes).size], [total, total]);
  assert.deepEqual([facts.length, new Set(facts).size], [total + AMOUNT, total + AMOUNT]);
  assert.match((await advice()).tag, new RegExp(`^history=${total}/${total} `));
});
