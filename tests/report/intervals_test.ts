import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seeded } from "../../bench/learning_users.ts";
import { estimateRatio, wilsonInterval } from "../../src/report/intervals.ts";

const samples = (amounts, of = 1) => amounts.map((amount) => ({ amount, of }));
const rounded = (interval) => interval.map((end) => Number(end.toFixed(3)));

Deno.test("nothing has no value, and one conversation no interval", () => {
  assert.deepEqual(estimateRatio(samples([0], 0), "share"), { amount: 0, of: 0, value: null, interval: null });
  assert.deepEqual(estimateRatio(samples([3], 6), "events"), { amount: 3, of: 6, value: 0.5, interval: null });
});

Deno.test("no events still leave room for some", () => {
  assert.deepEqual(rounded(estimateRatio(samples([0, 0, 0, 0], 5), "events").interval), [0, 0.192]);
  assert.deepEqual(estimateRatio(samples([0, 0, 0, 0], 5), "share").interval, wilsonInterval(0, 20));
});

Deno.test("events that crowd into one conversation prove less than the same number spread out", () => {
  for (const scale of ["share", "events"]) {
    const [spread, crowded] = [[2, 2, 2, 2, 2], [10, 0, 0, 0, 0]].map((a) =>
      estimateRatio(samples(a, 10), scale).interval
    );
    assert.ok(crowded[0] < spread[0] / 2 && crowded[1] > 1.5 * spread[1], `${crowded} against ${spread}`);
  }
});

Deno.test("an interval holds the true value about 95 times in 100, though conversations differ", () => {
  const random = seeded(1);
  const draws = { share: (rate) => Number(random() < rate), events: (rate) => 2 * Number(random() < rate / 2) };
  for (const [scale, draw] of Object.entries({ ...draws, size: (rate) => rate * 2 * random() })) {
    const held = Array.from({ length: 1000 }, () => {
      const conversations = Array.from({ length: 20 }, () => {
        const [of, rate] = [1 + Math.floor(random() * 6), 0.6 * random()];
        return { of, amount: Array.from({ length: of }, () => draw(rate)).reduce((sum, one) => sum + one) };
      });
      const [low, high] = estimateRatio(conversations, scale).interval;
      return low <= 0.3 && 0.3 <= high;
    }).filter(Boolean).length;
    assert.ok(held >= 920 && held <= 985, `${scale}: ${held}`);
  }
});

Deno.test("an interval is finite and holds its own value", () => {
  const sample = fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.nat(1e6)).map(([amount, more]) => ({
    amount,
    of: amount + more,
  }));
  fc.assert(
    fc.property(fc.array(sample, { minLength: 2 }), fc.constantFrom("share", "events", "size"), (all, scale) => {
      const { value, interval: [low, high] } = estimateRatio(all, scale);
      assert.ok(low >= 0 && low <= value && value <= high && high <= (scale === "share" ? 1 : Number.MAX_VALUE));
    }),
    { seed: 1 },
  );
});
