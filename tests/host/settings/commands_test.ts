import assert from "node:assert/strict";
import { isKasiditHook, isPortable, kasiditArguments } from "../../../src/host/setup/commands.ts";
import { isKasiditStatusLine, statusLineCommand } from "../../../src/host/claude/settings/status_line.ts";
import { setup } from "../../../src/host/claude/setup.ts";
import { blockByPolicy } from "../../../src/host/claude/settings/policy.ts";
import { pythonScript } from "../../../src/host/claude/settings/python.ts";
import { portableCommand, standsFor } from "../../../src/host/setup/portable.ts";
import { executablePath } from "../../../src/install/executable.ts";
import { sandbox } from "../../support/sandbox.ts";
import { writeScript } from "../../install/setup.ts";

Deno.test("Kasidit's entries are known in either form", () => {
  for (
    const entry of [
      { command: "/a b/kasidit", args: ["hook", "route"] },
      { command: "C:\\Users\\A B\\.local\\bin\\Kasidit.EXE", args: ["hook", "route"] },
      { command: "kasidit hook verify record" },
      { command: '"$HOME/my bin/kasidit" hook drift-check' },
    ]
  ) assert.ok(isKasiditHook(entry), entry.command);
});

Deno.test("an entry that only mentions Kasidit is somebody else's", () => {
  for (
    const entry of [
      { command: "/home/kasidit/bin/notify hook route" },
      { command: "/opt/kasidit/notify", args: ["hook", "route"] },
      { command: "/bin/not-kasidit", args: ["hook", "route"] },
      { command: "kasidit hook route && notify" },
      { command: "notify; kasidit hook route" },
      { command: "echo kasidit hook route" },
      { command: "kasidit audit" },
      { type: "prompt", prompt: "kasidit hook route" },
      null,
    ]
  ) assert.ok(!isKasiditHook(entry), JSON.stringify(entry));
});

Deno.test("the Python plugin's entries are known however the home is spelt", () => {
  const places = { home: "/srv/o'neil x", base: "/srv/config" };
  for (
    const command of [
      "python3 ~/.claude/hooks/kasi-route.py",
      "~/.claude/hooks/kasidit-log.sh",
      'bash "$HOME/.claude/hooks/kasi-update-check.sh" 2>/dev/null || true',
      "/usr/bin/env python3 -u /Users/other/.claude/hooks/kasidit-verify.py",
      'python "/srv/o\'neil x/.claude/hooks/kasi-record.py"',
      "python C:\\Users\\a\\.claude\\hooks\\kasi-record.py",
      "sh /srv/config/hooks/kasi-drift-check.sh",
    ]
  ) assert.ok(pythonScript({ command }, places), command);
  for (
    const command of [
      "python3 ~/.claude/hooks/kasi-mine.py",
      "python3 ~/.claude/hooks/kasi-route.py.bak",
      "python3 ~/.claude/hooks/my-kasi-route.py",
      "python3 $CLAUDE_PROJECT_DIR/.claude/hooks/kasi-route.py",
      "python3 ~/.claude/hooks/kasi-route.py && notify",
      "notify ~/.claude/hooks/kasi-route.py",
    ]
  ) assert.equal(pythonScript({ command }, places), undefined, command);
});

Deno.test("a Windows path is stored whole, with no shell to split it", () => {
  const executable = executablePath("C:\\Users\\Som Chai", undefined, "windows");
  assert.equal(executable, "C:/Users/Som Chai/.local/bin/kasidit.exe");
  const places = { home: "C:/Users/Som Chai", base: "C:/Users/Som Chai/.claude" };
  const installed = setup.withKasidit("{}", { executable, scope: "user", places, statusLine: true });
  const { hooks, statusLine } = JSON.parse(installed);
  assert.equal(hooks.Stop[0].hooks[0].command, executable);
  assert.deepEqual(hooks.Stop[0].hooks[0].args, ["hook", "verify", "record"]);
  assert.equal(statusLine.command, "C:/'Users/Som Chai/.local/bin/kasidit.exe' statusline");
  assert.equal(setup.withoutKasidit(installed), "{}");
});

Deno.test("the status line command survives the shell", async () => {
  using box = sandbox();
  const command = statusLineCommand(writeScript(box, box.path('it\'s $HOME `a` "b"/kasidit'), 'echo "ran $1"'));
  assert.equal((await box.exec("/bin/sh", ["-c", command])).stdout, "ran statusline\n");
  assert.ok(isKasiditStatusLine({ command }));
  assert.ok(!isKasiditStatusLine({ command: `git branch; ${command}` }));
});

Deno.test("an administrator's policy against hooks is found, and a later drop-in overrides it", () => {
  using box = sandbox();
  assert.equal(blockByPolicy(box.project), undefined);
  const path = box.write("managed-settings.json", '{"allowManagedHooksOnly":true}');
  assert.deepEqual(blockByPolicy(box.project), { key: "allowManagedHooksOnly", path });
  box.write("managed-settings.d/10.json", '{"allowManagedHooksOnly":false,"strictPluginOnlyCustomization":["mcp"]}');
  assert.equal(blockByPolicy(box.project), undefined);
  box.write("managed-settings.d/20.json", '{"strictPluginOnlyCustomization":["hooks"]}');
  assert.equal(blockByPolicy(box.project).key, "strictPluginOnlyCustomization");
});

Deno.test("an entry whose arguments are not text is somebody else's", () => {
  assert.ok(!isKasiditHook({ command: "kasidit", args: [{ toString: 0 }, null] }));
});

Deno.test("a Windows path with quotes, spaces or $ stays one word that starts with no quote", async () => {
  using box = sandbox();
  for (const root of ["C:/", "//server/"]) {
    const executable = `${root}Users/O'Neil ’x’ $HOME/kasidit.exe`;
    const command = statusLineCommand(executable);
    assert.match(command, /^(C:)?\/'/);
    assert.doesNotMatch(command, /\\/);
    assert.equal((await box.exec("/bin/sh", ["-c", `printf '%s|' ${command}`])).stdout, `${executable}|statusline|`);
    assert.ok(isKasiditStatusLine({ command }));
  }
});

Deno.test("a project's entry is Kasidit's only as some release wrote it", () => {
  const first = 'PATH="${KASIDIT_BIN_DIR:-$HOME/.local/bin}:$PATH"; ' +
    "! command -v kasidit >/dev/null || KASIDIT_SCOPE=project exec kasidit hook route log";
  const hinted = portableCommand(["hook", "session"], "[kasidit] Get it from https://example.com/a-b");
  const plain = ["linux", "windows"].map((system) => portableCommand(["hook", "verify", "record"], undefined, system));
  for (const command of [first, hinted, ...plain]) {
    assert.ok(isPortable({ command }), command);
    for (const changed of [`${command}; id`, `id; ${command}`, command.replace(/exec |Get |team /g, "$&'$(id)' ")]) {
      assert.ok(!isKasiditHook({ command: changed }), changed);
    }
  }
});

Deno.test("a build that knows another address leaves a team's entries as they are", () => {
  const target = { executable: "/bin/kasidit", scope: "project" };
  const theirs = setup.withKasidit(undefined, target).replaceAll("whoever set it up", "https://example.com/releases");
  assert.match(theirs, /example\.com/);
  assert.equal(setup.withKasidit(theirs, target), theirs);
});

Deno.test("a team's entries are plain sh, but for the hint and those that were written on Windows, which stay", () => {
  const target = { executable: "/bin/kasidit", scope: "project" };
  const settings = JSON.parse(setup.withKasidit(undefined, target));
  const [hinted, ...plain] = Object.values(settings.hooks).flat().map(({ hooks }) => hooks[0]);
  assert.match(hinted.command, /systemMessage.*gcm kasidit.*systemMessage/);
  for (const hook of plain) {
    assert.match(hook.command, /^PATH=\S+ KASIDIT_SCOPE=team kasidit hook [a-z ]+ 2>\/dev\/null; exit 0$/);
    const forWindows = portableCommand(kasiditArguments(hook), undefined, "windows");
    assert.ok(!standsFor(hook.command, forWindows));
    hook.command = forWindows;
  }
  assert.equal(setup.withKasidit(JSON.stringify(settings), target), JSON.stringify(settings));
});

Deno.test("a team's entry finds the executable in each place under each shell, and never blocks", async () => {
  using box = sandbox();
  const command = portableCommand(["hook", "route"]);
  const places = [
    [box.path("on path"), { PATH: `${box.path("on path")}:/usr/bin:/bin` }],
    [`${box.home}/.local/bin`, {}],
    [box.path("it's mine"), { KASIDIT_BIN_DIR: box.path("it's mine") }],
  ];
  for (const [folder, env] of places) {
    writeScript(box, `${folder}/kasidit`, 'echo "$0 $KASIDIT_SCOPE $* $(cat)"; echo damaged >&2; exit 2');
    for (const shell of ["sh", "bash"]) {
      const result = await box.exec(`/bin/${shell}`, ["-c", command], { env, stdin: "{}" });
      assert.deepEqual(result, { code: 0, stdout: `${folder}/kasidit team hook route {}\n`, stderr: "" });
    }
  }
});
