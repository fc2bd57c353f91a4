import assert from "node:assert/strict";
import { currentTexts } from "../../src/memory/current.ts";
import { factStore } from "../../src/memory/stores.ts";
import { fact, learn } from "../share/support.ts";
import { sandbox } from "../support/sandbox.ts";
import { recalled } from "./support.ts";

const store = factStore("/nowhere");
const dated = (fact, day, project = "/shop") => ({ ts: `2026-03-0${day}T09:00:00Z`, fact, project });
const told = (...facts) => currentTexts(store, facts, []).own;

const CORRECTIONS = [
  ["Labels print on port 7001", "Labels print on port 7002"],
  ["Labels print on port 7001", "The labels now print on port 7002."],
  ["Labels print on port 7001", "Labels print on port 7002 (was 7001)"],
  ["billing runs on PHP 7.4", "billing runs on PHP 8.2"],
  ["the upload limit is 10 MB", "the upload limit is 25MB"],
  ["sessions expire after 1 hour", "sessions expire after 8 hours"],
  ["VAT is 7%", "VAT is 10%"],
  ["orders are stored in MySQL", "orders are stored in Postgres, not MySQL"],
  ["the repo uses yarn", "the repo uses pnpm instead of yarn"],
  ["avatars are cached", "avatars are no longer cached"],
  ["staging isn't public", "staging is public"],
  ["ฉลากพิมพ์ที่พอร์ต 7001", "ฉลากพิมพ์ที่พอร์ต 7002"],
];

const BOTH_MAY_HOLD = [
  ["Labels print on port 7001", "Receipts print on port 7002"],
  ["Labels print on port 7001", "Labels print on port 7002 in staging"],
  ["Labels print on port 7001", "Labels also print on port 7002"],
  ["Printer 1 is on port 7001", "Printer 2 is on port 7002"],
  ["Printer A is on port 7001", "Printer is on port 7002"],
  ["Port 7001 is for labels", "Port 7002 is for labels"],
  ["The server listens on port 80", "The server listens on port 443"],
  ["The app uses port 80", "The app uses port 443"],
  ["The SDK supports Node 18", "The SDK supports Node 20"],
  ["CI tests on Python 3.11", "CI tests on Python 3.12"],
  ["The backup runs at 02:00", "The backup runs at 14:00"],
  ["The crash is in version 2", "The crash is in version 3"],
  ["Never bind on port 80", "Never bind on port 22"],
  ["The client retries status 502", "The client retries status 503"],
  ["the worker uses Redis", "the worker uses Postgres"],
  ["billing runs on PHP 7.4", "billing runs on MySQL 8"],
  ["the upload limit is 10 MB", "the upload limit is 30 seconds"],
  ["avatars are cached", "avatars are not cached in development"],
  ["orders are stored in MySQL", "invoices are stored in Postgres, not MySQL"],
  ["the pool size is >= 5", "the pool size is <= 20"],
];

Deno.test("a newer fact takes the place of the one that it corrects", () => {
  for (const [older, newer] of CORRECTIONS) {
    assert.deepEqual(told(dated(newer, 2), dated(older, 1)), [`${newer} (2026-03-02)`]);
  }
});

Deno.test("where both may hold, both are given with their dates", () => {
  for (const [older, newer] of BOTH_MAY_HOLD) {
    assert.deepEqual(told(dated(newer, 2), dated(older, 1)), [`${newer} (2026-03-02)`, `${older} (2026-03-01)`]);
  }
});

Deno.test("nothing is hidden without a later date, or by a fact from outside the project", () => {
  const [older, newer] = CORRECTIONS[0];
  for (
    const pair of [
      [dated(older, 1), dated(newer, 1)],
      [{ fact: older, project: "/shop" }, dated(newer, 2)],
      [dated(older, 1), { ...dated(newer, 2), ts: "2999-01-01T00:00:00Z" }],
      [dated(older, 1), { ...dated(newer, 2), project: undefined }],
    ]
  ) assert.equal(told(...pair).length, 2);
});

Deno.test("facts of one day that may disagree are given with their times", () => {
  const later = { ...dated("the worker uses Postgres", 1), ts: "2026-03-01T15:30:00Z" };
  assert.deepEqual(told(later, dated("the worker uses Redis", 1), dated("avatars are cached", 1)), [
    "the worker uses Postgres (2026-03-01T15:30:00Z)",
    "the worker uses Redis (2026-03-01T09:00:00Z)",
    "avatars are cached (2026-03-01)",
  ]);
});

Deno.test("a value that comes back is the newest again, and a plain repeat is not saved", async () => {
  using box = sandbox();
  const saved = [];
  for (const [day, port] of [7001, 7001, 7002, 7001].entries()) {
    saved.push((await learn(box, day + 1, fact(`Labels print on port ${port}`))).length);
  }
  assert.deepEqual(saved, [1, 0, 1, 1]);
  assert.deepEqual((await recalled(box, "fix the labels")).match(/port .*/g), ["port 7001 (2026-03-04)"]);
});
