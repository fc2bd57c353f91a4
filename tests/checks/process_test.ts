import assert from "node:assert/strict";
import { EXECUTABLE } from "../support/sandbox.ts";
import { onTerminal } from "../support/terminal.ts";
import { COUNT, projectWith } from "./support.ts";

/** A grandchild, an orphan and one that ignores SIGTERM, under a shell that exits 0 when told to stop. */
const FAMILY = `trap 'exit 0' TERM
sh -c 'sleep 300 & echo $! >> ../pids; wait' &
(sleep 300 & echo $! >> ../pids)
sh -c 'trap "" TERM; echo $$ >> ../pids; exec sleep 300' &
echo waiting; wait`;
const OWN_SESSION =
  `python3 -c 'import os, time; os.setsid(); print(os.getpid(), flush=True); time.sleep(300)' >> ../pids &`;

const pidsOf = (box) => box.exists("../pids") ? box.read("../pids").split("\n").filter(Boolean) : [];

async function eventually(condition) {
  for (let tries = 0; !await condition(); tries++) {
    assert.ok(tries < 600, `never true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

const allEnded = (box) =>
  eventually(async () => !/^\s*[^Z\s]/m.test((await box.exec("ps", ["-o", "stat=", "-p", pidsOf(box).join()])).stdout));

function start(box, { program = EXECUTABLE, args = ["check"], env = {} } = {}) {
  const options = { args, cwd: box.project, env: { ...box.env, ...env }, clearEnv: true };
  return new Deno.Command(program, { ...options, stdin: "piped", stdout: "piped", stderr: "piped" }).spawn();
}

async function outputOf(child) {
  const { code, stdout } = await child.output();
  await child.stdin.close();
  return { code, stdout: new TextDecoder().decode(stdout) };
}

Deno.test("a time-out ends every process and is a failure", async () => {
  using box = await projectWith({ test: FAMILY });
  const { code, stdout, summary } = await box.check("--timeout", "2");
  assert.match(stdout, /timed out after 2 s.*\n {2}\| waiting/);
  assert.deepEqual([code, summary, await box.states()], [1, "test timed-out", "failed"]);
  await allEnded(box);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  Deno.test(`${signal} ends every process, starts no more and records nothing`, async () => {
    using box = await projectWith({ test: `${OWN_SESSION}\n${FAMILY}`, lint: COUNT });
    const child = start(box);
    await eventually(() => pidsOf(box).length === 4);
    child.kill(signal);
    const { code, stdout } = await outputOf(child);
    assert.match(stdout, /\] test interrupted, lint not-run\n$/);
    assert.deepEqual([code, await box.states(), box.runs()], [1, "not-run not-run", 0]);
    await allEnded(box);
  });
}

Deno.test("the processes end even when Kasidit is killed outright", async () => {
  using box = await projectWith({ test: FAMILY });
  const child = start(box);
  await eventually(() => pidsOf(box).length === 3);
  child.kill("SIGKILL");
  await outputOf(child);
  await allEnded(box);
  assert.equal(await box.states(), "not-run");
});

Deno.test("a terminal shows progress, and Ctrl-C there ends every process", async () => {
  using box = await projectWith({ test: FAMILY });
  const child = start(box, onTerminal("check"));
  let shown = "";
  const read = child.stdout.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (shown += text) }));
  await eventually(() => pidsOf(box).length === 3 && /running test: \d+ s/.test(shown));
  const keyboard = child.stdin.getWriter();
  await keyboard.write(new Uint8Array([3]));
  await Promise.all([read, child.status, child.stderr.cancel()]);
  await keyboard.close();
  await allEnded(box);
  assert.match(shown, /test interrupted/);
});

Deno.test("a process that stays in the background with the pipe does not hold up the result", async () => {
  using box = await projectWith({ test: "sleep 300 & echo $! > ../pids" });
  const { summary } = await box.check();
  Deno.kill(Number(pidsOf(box)[0]), "SIGKILL");
  assert.equal(summary, "test passed");
});

Deno.test("with no bash, git or ps, a check still runs, is bound to the tree and times out", async () => {
  using box = await projectWith({ test: "true", lint: "exit 4", build: "echo $$ > ../pids; exec /bin/sleep 300" });
  const check = async () => (await box.run(["check", "--timeout", "2"], { env: { PATH: box.home } })).stdout;
  assert.match(await check(), /exit code 4[^]*\] test passed, lint failed, build timed-out\n$/);
  await allEnded(box);
  assert.match(await check(), /^test: `true` passed; reused/);
});
