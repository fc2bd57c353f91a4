import assert from "node:assert/strict";
import { sandbox } from "../support/sandbox.ts";
import { PARSERS } from "./parsers.ts";

const seed = Number(Deno.env.get("KASIDIT_FUZZ_SEED") || 1);
const runs = Number(Deno.env.get("KASIDIT_FUZZ_RUNS") || 150);
const PATIENCE_MS = 60_000;

for (const name of Object.keys(PARSERS)) {
  Deno.test(`${name}: no crash, no hang, linear time`, async () => {
    using box = sandbox({ "src/cart.js": "export const total = 1;\n" });
    const places = Object.fromEntries(Object.entries(box).filter(([, value]) => typeof value === "string"));
    const fault = await faultOf({ name, box: places, seed, runs });
    assert.ok(!fault, fault);
  });
}

/** A loop that never ends can only be stopped from another thread. */
function faultOf(job) {
  const worker = new Worker(import.meta.resolve("./trials.ts"), { type: "module" });
  const { promise, resolve } = Promise.withResolvers();
  let timer;
  worker.onmessage = ({ data: { input, done, fault } }) => {
    clearTimeout(timer);
    if (done) resolve(fault);
    else timer = setTimeout(() => resolve(`hangs on ${JSON.stringify(input)} (seed ${seed})`), PATIENCE_MS);
  };
  worker.postMessage(job);
  return promise.finally(() => worker.terminate());
}
