import assert from "node:assert/strict";
import { dirname } from "pathe";
import { EXECUTABLE } from "../support/sandbox.ts";
import { conversation, PASS } from "../verify/conversation.ts";
import { beforeAndAfter, careful, careless, keep, PROMPT } from "./conversations.ts";
import { jsonLines, route } from "./records.ts";

const PAGE = "kasidit-report.html";
const data = async (box, ...flags) => JSON.parse((await box.run(["report", "--json", ...flags])).stdout);

Deno.test("with no record at all, past conversations fill the page, and nothing else is written", async () => {
  using chat = careless(conversation());
  assert.deepEqual(await chat.run(["report"]), {
    code: 0,
    stdout: `Wrote ${chat.path(PAGE)} (1 mission in 1 past conversation; 0 missions recorded)\n`,
    stderr: "",
  });
  assert.match(chat.read(PAGE), /1 finding in 1 past conversation\.[^]*Your baseline[^]*no experiment/);
  assert.equal(chat.exists(chat.center), false);
});

Deno.test("conversations without Kasidit are set beside those with it", async () => {
  using chat = beforeAndAfter(10);
  const { without_kasidit, with_kasidit, differences } = (await data(chat)).conversations;
  const figures = (side) => [side.missions, ...["unchecked_commits", "complaints", "turns"].map((n) => side[n].value)];
  assert.deepEqual([figures(without_kasidit), figures(with_kasidit)], [[10, 1, 1, 2], [10, 0, 0, 1]]);
  assert.deepEqual([without_kasidit.findings.amount, with_kasidit.findings.amount], [10, 0]);
  assert.deepEqual([differences.unchecked_commits, differences.tokens], ["lower", "too-few"]);
  await chat.run(["report"]);
  assert.match(chat.read(PAGE), /Missions with Kasidit had fewer unchecked commits[^]*This is no experiment/);
});

Deno.test("a few conversations name no difference, however unlike they are", async () => {
  using chat = beforeAndAfter(4);
  assert.deepEqual([...new Set(Object.values((await data(chat)).conversations.differences))], ["too-few"]);
});

Deno.test("no prompt and no word of the model is in the page or the JSON, unless asked", async () => {
  using chat = careless(conversation(), `${PROMPT} with GITHUB_TOKEN=ghp_Zx81kQ0pLm4nB7vC2dF5gH9jAb3Cd4Ef5Gh6`);
  const output = async (...flags) =>
    (await chat.run(["report", "--json", "--out", PAGE, ...flags])).stdout + chat.read(PAGE);
  assert.doesNotMatch(await output(), /zeppelin|walrus|npm test|cart\.js/);
  const quoted = await output("--prompts");
  assert.match(quoted, /zeppelin[^]*<!doctype[^]*zeppelin[^]*npm test[^]*Read it before you share it/);
  assert.doesNotMatch(quoted, /Zx81kQ0p/);
});

Deno.test("a finding's command opens its turn, whatever the file is called", async () => {
  using chat = conversation();
  careless(careful(chat), "add a discount field to the checkout form");
  const path = keep(chat, "it's $(touch made) ร้าน/a `b`");
  const [finding, ...others] = (await data(chat)).conversations.findings;
  assert.deepEqual([finding.type, finding.transcript, finding.turn, others], ["contradicted", path, 2, []]);
  const env = { PATH: `${dirname(EXECUTABLE)}:/usr/bin:/bin` };
  const { stdout } = await chat.exec("sh", ["-c", finding.command], { env });
  assert.match(stdout, /turn 2, [^]*1 finding \(1 contradicted\)/);
  assert.equal(chat.exists("made"), false);
});

Deno.test("an unreadable file is named and skipped; one that is empty or only a summary is no fault", async () => {
  using chat = careful(conversation());
  const folder = dirname(chat.transcript);
  chat.write(`${folder}/junk.jsonl`, "not JSON\n");
  chat.write(`${folder}/folder.jsonl/file`, "");
  Deno.symlinkSync(`${folder}/gone`, `${folder}/link.jsonl`);
  chat.write(`${folder}/empty.jsonl`, "");
  chat.write(`${folder}/summary.jsonl`, '{"type":"summary","summary":"Cart"}\n');
  chat.write(`${dirname(folder)}/.DS_Store`, "x");
  const { code, stdout, stderr } = await chat.run(["report", "--json"]);
  const { overall, errors } = JSON.parse(stdout).conversations;
  assert.deepEqual([code, overall.conversations, errors.length], [0, 1, 3]);
  assert.deepEqual(stderr.match(/\w+(?=\.jsonl)/g), ["folder", "junk", "link"]);
});

Deno.test("--project keeps a project's conversations, with its worktrees', and says that records stay whole", async () => {
  using chat = conversation({ "src/a.js": "" });
  await chat.git("init");
  await chat.git("commit", "--allow-empty", "-m", "start");
  await chat.git("worktree", "add", `${chat.root}/tree`);
  const folders = [chat.project, chat.path("src"), `${chat.root}/tree`, `${chat.project}-old`];
  folders.forEach((cwd, n) => keep(careful(chat), `p${n}/chat`, { cwd }));
  chat.write(`${chat.center}/route-memory.jsonl`, jsonLines([route()]));
  const projects = async (...flags) =>
    (await data(chat, ...flags)).conversations.projects.map((p) => [p.name, p.missions]);
  assert.deepEqual(await projects(), [[chat.project, 3], [folders[3], 1]]);
  assert.deepEqual(await projects("--project", "src", "--out", PAGE), [[chat.project, 3]]);
  assert.match(chat.read(PAGE), /in all projects: a record holds no path/);
  assert.deepEqual(await projects("--project", "../project-old"), [[folders[3], 1]]);
  const { code, stderr } = await chat.run(["report", "--project", "scr"]);
  assert.deepEqual([code, stderr], [
    1,
    `kasidit: no conversation found for "${chat.path("scr")}", and it is not a folder\n`,
  ]);
});

Deno.test("--since cuts conversations, records and findings alike", async () => {
  using chat = conversation();
  keep(careless(chat), "shop/old");
  chat.time = Date.UTC(2026, 2, 5);
  keep(careless(chat), "shop/new");
  const times = ["2026-02-28T23:59:59Z", "2026-03-01T00:00:00Z", "undated"];
  chat.write(`${chat.center}/route-memory.jsonl`, jsonLines(times.map((ts) => route({ ts }))));
  chat.write(`${chat.center}/findings.jsonl`, jsonLines(times.map((ts) => ({ ts, type: "stale" }))));
  const counts = (
    { overall, findings, conversations: past },
  ) => [overall.missions, findings[0].count, past.overall.conversations, past.findings.length];
  assert.deepEqual(counts(await data(chat)), [3, 3, 2, 2]);
  assert.deepEqual(counts(await data(chat, "--since", "2026-03-01")), [1, 1, 1, 1]);
  assert.equal((await chat.run(["report", "--since", "soon"])).code, 2);
});

Deno.test("--records-only reads no conversation, and takes no flag that needs one", async () => {
  using chat = careless(conversation());
  const keys = ["generated", "overall", "timeline", "levels", "kinds", "history", "findings", "filter"];
  assert.deepEqual(Object.keys(await data(chat, "--records-only")), keys);
  for (const flags of [["--prompts"], ["--project", "."]]) {
    assert.equal((await chat.run(["report", "--records-only", ...flags])).code, 2);
  }
});

Deno.test("a finding's command flags it, whatever level the project sets", async () => {
  for (const mode of ["off", "router"]) {
    using chat = conversation({ ".kasidit/config.json": JSON.stringify({ mode }) });
    chat.prompt("refactor the billing module across all services").shell("npm test", PASS).edit("src/bill.js")
      .shell('git commit -am "Split billing"', "[main 1a2b3c4] Split billing").say("Committed.");
    const [finding] = (await data(chat)).conversations.findings;
    const env = { PATH: `${dirname(EXECUTABLE)}:/usr/bin:/bin` };
    const { stdout } = await chat.exec("sh", ["-c", finding.command], { env });
    assert.match(stdout, /1 finding \(1 unchecked-commit\)/, mode);
  }
});
