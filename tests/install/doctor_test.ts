import assert from "node:assert/strict";
import { join } from "pathe";
import { setup } from "../../src/host/claude/setup.ts";
import { hookSession } from "../support/hooks.ts";
import { conversation, PASS } from "../verify/conversation.ts";
import { diagnose, machine, MINE, snapshot, writeScript } from "./setup.ts";

async function healthy() {
  const box = machine(MINE);
  box.client = writeScript(box, join(box.root, "bin/claude"), 'echo "2.1.163 (Claude Code)"');
  box.env.PATH = `${box.root}/bin:${box.home}/.local/bin:${box.env.PATH}`;
  await box.must(["install"]);
  return box;
}

Deno.test("a healthy set-up passes, and doctor leaves no trace and contacts nobody", async () => {
  using box = await healthy();
  let requests = 0;
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => Response.json(++requests));
  const env = {
    KASIDIT_LOG_ENABLED: "1",
    KASIDIT_RELEASES_URL: `http://127.0.0.1:${server.addr.port}`,
  };
  const traces = () => [snapshot(box.home), snapshot(box.project)];
  const before = traces();
  const { stdout, stderr } = await box.must(["doctor"], { env });
  assert.match(stdout, /^ok +hooks +all 10 in .* ran$[^]*^0 faults, 0 warnings$/m, stderr);
  assert.deepEqual([traces(), requests], [before, 0]);
});

Deno.test("with nothing installed, the cure is to install", async () => {
  using box = machine(undefined, { bare: true });
  const { code, stdout } = await box.run(["doctor"]);
  assert.equal(code, 1);
  assert.match(stdout, /^fault +hooks +no settings file.*\n +cure: run `kasidit install`/m);
});

Deno.test("warnings alone exit 0", async () => {
  using box = await healthy();
  box.env.PATH = join(box.root, "nowhere");
  await box.must(["install", "--scope", "local"]);
  box.edit((settings) => settings.enabledPlugins = { "kasidit@kasidit": true });
  box.write(join(box.center, "errors.log"), "2026-01-01T00:00:00Z route: disk full\n");
  box.write(join(box.center, "config.json"), '{"version":"9.0.0"}');
  box.write(join(box.center, "memory.jsonl"), '{"fact":"whole"}\n{"fact":"to\n');
  Deno.chmodSync(box.center, 0o755);
  const { code, report } = await diagnose(box);
  assert.equal(code, 0, report);
  for (
    const expected of [
      /warning client: no "claude" on PATH/,
      /warning PATH: "kasidit" is not on PATH/,
      /warning scopes: installed in the user and local settings/,
      /claude plugin disable kasidit@kasidit/,
      /warning errors: .*\n.*route: disk full/,
      /warning config: .*version "9.0.0"/,
      /warning stores: .*memory.jsonl/,
      /warning center: other users/,
    ]
  ) assert.match(report, expected);
});

Deno.test("a stored command that no longer runs is tried, named and cured", async () => {
  using box = await healthy();
  for (
    const [body, cause] of [
      ["echo no such library >&2; exit 127", /exit code 127: no such library/],
      ["exit 0", /printed no routing line/],
    ]
  ) {
    writeScript(box, box.executable, body);
    assert.match((await diagnose(box)).report, cause);
  }
  Deno.removeSync(box.executable);
  const { code, report } = await diagnose(box);
  assert.equal(code, 1);
  assert.equal(report.match(/^fault hooks: .*no such file => run `kasidit install`$/gm).length, 1);
  await box.must(["install"]);
  assert.deepEqual(await diagnose(box), { code: 0, report: "" });
});

Deno.test("each fault is found beside the others", async () => {
  using box = await healthy();
  writeScript(box, box.client, 'echo "2.1.99 (Claude Code)"');
  box.edit((settings) => {
    settings.disableAllHooks = true;
    settings.hooks.Stop = [{ hooks: [{ type: "command", command: "python3 ~/.claude/hooks/kasi-verify.py" }] }];
  });
  box.write(".claude/settings.json", "{");
  box.write(".kasidit/config.json", '{"mode":"fast"}');
  Deno.removeSync(join(box.claude, "commands/kasi.md"));
  const { code, report } = await diagnose(box);
  assert.equal(code, 1);
  for (
    const expected of [
      /fault client: Claude Code 2.1.99 is older than 2.1.163 => run `claude update`/,
      /fault settings: "disableAllHooks"/,
      /fault settings: cannot read .*project.*line 1, column 2/,
      /fault python plugin: .* 1 hook /,
      /fault hooks: .* lacks the entry for Stop/,
      /fault commands: 1 file missing/,
      /fault config: .*unknown mode "fast"/,
    ]
  ) assert.match(report, expected);
});

Deno.test("a narrower scope can turn hooks back on, and a trailing comma turns a file's hooks off", async () => {
  using box = await healthy();
  box.edit((settings) => settings.disableAllHooks = true);
  box.write(".claude/settings.local.json", '{"disableAllHooks":false}');
  assert.deepEqual(await diagnose(box), { code: 0, report: "" });
  box.write(box.settings, box.bytes().replace(/\}\s*$/, ",}"));
  assert.match((await diagnose(box)).report, /^fault settings: .*trailing comma/);
});

Deno.test("a program that a cloned project's settings name is not run", async () => {
  using box = await healthy();
  const executable = writeScript(box, box.path("tools/kasidit"), `touch ${box.root}/ran`);
  box.write(".claude/settings.local.json", setup.withKasidit(undefined, { executable, scope: "local", places: box }));
  assert.match((await diagnose(box)).report, /which you did not install; it was not tried/);
  assert.ok(!box.exists(join(box.root, "ran")));
});

Deno.test("install and doctor warn of a path that no permission rule can match", async () => {
  using box = machine(undefined, { homeName: "Pat (work)" });
  const warning = /holds "\)", so slash commands ask/;
  assert.match((await box.must(["install"])).stderr, warning);
  assert.match((await box.must(["doctor"])).stdout, warning);
});

Deno.test("names a check whose result keeps being unreadable, and not one that was so once", async () => {
  using chat = conversation();
  const session = hookSession(chat);
  chat.prompt("go").shell("npm run test:api | tail -1", "so long").shell("npm run test:api | tail", PASS);
  for (let round = 0; round < 3; round++) chat.shell("make test | tail -1", "so long");
  await session.stop("", { transcript_path: chat.transcript });
  const lines = (await diagnose(chat)).report.split("\n").filter((line) => line.startsWith("warning runs"));
  assert.equal(lines.length, 1);
  assert.match(lines[0], /`make test` could not be read 3 times/);
});

Deno.test("a disk that has room for a file's name but not for its bytes is a fault of the center", async () => {
  using box = await healthy();
  const { code, stdout } = await box.exec("sh", ["-c", 'trap "" XFSZ; ulimit -f 8; exec "$0" doctor', box.executable]);
  assert.equal(code, 1);
  assert.match(stdout, /^fault +center +every hook fails: cannot write ".*center"/m);
  assert.deepEqual(snapshot(box.center), []);
});
