import assert from "node:assert/strict";
import { bash } from "../support/model.ts";
import { checkedShop, FIX, TWEAK } from "./checked_shop.ts";

const WRITTEN = [
  "define('DB_PASSWORD',   'hunter01');",
  "**Password:** hunter02",
  "db_password      hunter03",
  String.raw`{\"password\": \"hunter04\"}`,
  "CREATE USER app IDENTIFIED BY 'hunter05'",
  "docker login -u app -p hunter06",
  "sshpass -p 'correct hunter07' ssh db",
  "mvn deploy -Dgpg.passphrase=hunter08",
];

Deno.test("a password in a prompt, a command, its output or a saved line reaches none of Kasidit's files", async () => {
  const failing = WRITTEN.map((name) => `require("node:test")(${JSON.stringify(name)}, () => { throw 1; });`);
  const config = { mode: "full", checks: { test: ["DB_PASS=hunter09 node --test"] } };
  await using shop = await checkedShop(config, { "src/db.test.js": failing.join("\n"), "test.sh": "node --test" });
  const { box, client } = shop;
  box.write(`${box.center}/config.json`, '{"prompt_log":true}');
  const long = `--test-name-pattern=${"x".repeat(100)}`;
  const commands = [
    "npm test 2>&1 | tail -80",
    `PGPASSWORD='correct hunter10' node --test ${long} -- --password hunter11`,
    "sh test.sh --db-password hunter12 -Dpassword=hunter13 postgres://app:hunter14@db/shop",
    "DB_PASSWORD=hunter15 mkdir out",
    "kasidit check",
  ];
  const saved = WRITTEN.map((text, n) => `[kasidit-${n % 2 ? "memory] fact" : "rule] rule"}="for ${n} use ${text}"`);
  const report = `All tests pass with ${WRITTEN.join(" and ")}.\n${saved.join("\n")}`;
  await client.say(`${FIX}\n${WRITTEN.join("\n")}`, [TWEAK, ...commands.map((line) => bash(line)), report, report]);
  for (const prompt of ["/kasi-runbook release", "/kasi-share --all", "thanks"]) await client.say(prompt);
  for (const args of [["scaffold"], ["report", "--prompts", "--out", ".kasidit/report.html"]]) {
    assert.equal((await box.run(args)).code, 0);
  }

  const filesWith = async (text) =>
    (await box.exec("grep", ["-rlF", text, box.center, ".kasidit", "--exclude=config.json"])).stdout;
  const masked = await filesWith("[secret]");
  for (const file of [/session-/, /memory\.jsonl/, /rules\.jsonl/, /logs\//, /runbooks/, /checks\/.*\.log/]) {
    assert.match(masked, file);
  }
  assert.equal(
    (await box.exec("grep", ["-rao", ".\\{0,40\\}hunter..", box.center, ".kasidit", "--exclude=config.json"])).stdout,
    "",
  );
});
