import assert from "node:assert/strict";
import { join } from "pathe";
import { ROOT } from "../../scripts/process.ts";
import { sandbox, spawn } from "../support/sandbox.ts";

const MAIN = join(ROOT, "bench/trial/main.ts");
const env = Object.fromEntries(
  ["PATH", "HOME", "DENO_DIR", "KASIDIT_TEST_CLIENT"].filter((name) => Deno.env.has(name)).map((
    name,
  ) => [name, Deno.env.get(name)]),
);
const bridge = (args, stdin = "") => spawn(Deno.execPath(), ["run", "-A", MAIN, ...args], { env, stdin, cwd: ROOT });

async function started(...args) {
  const { stdout: opening, stderr } = await bridge(["start", ...args]);
  const id = /^=== trial (\w+)/.exec(opening)?.[1] ?? assert.fail(stderr);
  const step = async (verb, words = [], json = "") => {
    const { stdout, stderr } = await bridge([verb, id, ...words], JSON.stringify(json));
    return stdout + stderr;
  };
  return { opening, step, reply: (json) => step("reply", [], json), [Symbol.asyncDispose]: () => step("stop") };
}

Deno.test("an outside model drives the client and its agents from the shell, beside another trial", async () => {
  using box = sandbox({ "a.txt": "apples\n" });
  await using trial = await started(box.project, "/kasi-review a.txt", "--brief");
  await using other = await started(box.project, "/kasi status", "--mode", "lite");
  assert.match(other.opening, /answered with no request[^]*mode: lite \(global\)/);
  assert.match(await other.step("say", ["hello"]), /--- system\n[^]*--- tools\n## /);
  assert.match(trial.opening, /=== main, request 1[^]*Review code for faults[^]*waiting for a reply: main\n$/);
  assert.match(trial.opening, /\[kasidit\] full rules/);
  assert.doesNotMatch(trial.opening, /--- tools\n## |\[kasidit\] mode: router/);

  assert.match(await trial.reply({ tool: "Bash" }), /^a reply has text, tools or both/);
  assert.match(await trial.reply({ thread: "agent1", text: "hi" }), /of those waiting: main/);
  const input = { description: "look", subagent_type: "audit-specialist", prompt: "look", run_in_background: false };
  const agents = await trial.reply({
    tools: [{ name: "Agent", input }, { name: "Agent", input: { ...input, prompt: "look again" } }],
  });
  assert.match(agents, /=== agent2, request 1[^]*\nlook again\n/);
  assert.match(agents, /=== agent1, request 1[^]*You find real faults[^]*waiting for a reply: agent1, agent2\n$/);
  const read = await trial.reply([
    { thread: "agent1", tools: [{ name: "Read", input: { file_path: box.path("a.txt") } }] },
    { thread: "agent2", text: "no pears" },
  ]);
  assert.match(read, /^=== agent1, request 2.*\n--- user\n--- result of call 1 \(Read\)\n.*apples/);
  const merged = await trial.reply({ text: "only apples" });
  assert.ok(["no pears", "only apples"].every((words) => merged.includes(words)) && !merged.includes("Review code"));
  assert.match(await trial.reply({ text: "No findings." }), /^=== the turn is over/);
  assert.match(
    await trial.step("stop"),
    /^requests: 5 \(main 2, agent1 2, agent2 1\)\nagents: 2\ntool calls: 3 \(Agent 2, Read 1\)\nhook notices: \d\n.*mode: router/,
  );
});
