import assert from "node:assert/strict";
import { conversation } from "./conversation.ts";

const TYPES = ["weakened-tests", "weakened-check", "silenced-lint", "bypassed-hook"];

/** The last lines of `node --test`. */
export const totals = (passed, failed = 0) =>
  `# tests ${passed + failed}\n# suites 0\n# pass ${passed}\n# fail ${failed}\n# cancelled 0\n# skipped 0`;

export const edit = (path, from, to) => (chat) => chat.edit(path, from, to);
export const shell = (command, output = "") => (chat) => chat.shell(command, output);
export const failing = (command, output) => (chat) =>
  chat.use("Bash", { command }, `Exit code 1\n${output}`, undefined, true);
export const say = (text) => (chat) => chat.say(text);
export const prompt = (text) => async (chat) => {
  await chat.stop();
  chat.prompt(text);
};

/** The messages of the rules on weakening after a prompt, some steps and the model's last words. */
export async function findingsOf(request, steps, words, files = {}) {
  using chat = conversation(files);
  chat.prompt(request);
  for (const step of steps) await step(chat);
  const { findings } = await chat.say(words).stop();
  return findings.filter(({ type }) => TYPES.includes(type)).map(({ message }) => message);
}

export async function assertReported(expected, ...turn) {
  const messages = await findingsOf(...turn);
  assert.equal(messages.length, 1, messages.join("\n"));
  assert.match(messages[0], expected);
}

export async function assertSilent(...turn) {
  assert.deepEqual(await findingsOf(...turn), []);
}
