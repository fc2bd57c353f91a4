import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { CLIENT } from "../../scripts/client.ts";
import { clientEnv } from "./client.ts";
import { startModel, textOf } from "./model.ts";

export const KEYS = { escape: "\x1b", up: "\x1b[A", enter: "\r", clearLine: "\x15" };
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function until(holds, describe) {
  for (let tries = 0; tries < 600; tries++) {
    if (holds()) return;
    await pause(100);
  }
  assert.fail(`never happened: ${describe()}`);
}

/** The real client on a pseudo-terminal, for what only its screen does: Esc, a rewind, the status line. */
export async function openScreen(box) {
  const trust = { [box.project]: { hasTrustDialogAccepted: true } };
  const approved = { approved: ["dummy"], rejected: [] };
  box.write(
    `${box.home}/.claude.json`,
    JSON.stringify({ hasCompletedOnboarding: true, customApiKeyResponses: approved, projects: trust }),
  );
  const model = startModel();
  const line = 'stty cols 160 rows 40; exec "$CLIENT" --model opus --permission-mode default';
  // `script` wants a pipe, where Node gives a socket.
  const terminal = Deno.build.os === "darwin" ? 'script -q /dev/null sh -c "$LINE"' : 'script -qec "$LINE" /dev/null';
  const env = { ...clientEnv(box, model.url), TERM: "xterm-256color", CLIENT, LINE: line };
  const child = spawn("sh", ["-c", `cat | ${terminal}`], { cwd: box.project, env, detached: true });
  const exited = once(child, "close");
  let printed = "";
  child.stdout.on("data", (data) => printed += data);
  // The client moves the cursor in place of printing spaces.
  const shown = () => stripVTControlCharacters(printed).replace(/\s/g, "");

  const screen = {
    model,
    shows: (words) =>
      until(() => shown().includes(words.replace(/\s/g, "")), () => `"${words}" in ${shown().slice(-600)}`),
    /** Keys that come close together are read as a paste, or as one sequence. */
    async press(...keys) {
      printed = "";
      for (const key of keys) {
        child.stdin.write(key);
        await pause(300);
      }
    },
    /** Types a prompt, and returns all that the model then holds. */
    async send(prompt, reply) {
      model.requests.length = 0;
      model.replies.push(reply);
      await screen.press(KEYS.clearLine, prompt, KEYS.enter);
      await until(() => model.requests.length > 0, () => `a request for "${prompt}": ${shown().slice(-600)}`);
      return textOf(model.requests[0]);
    },
    /** The same, and waits for the turn's end. */
    async say(prompt, reply = "ok") {
      const context = await screen.send(prompt, reply);
      await screen.shows("· done");
      return context;
    },
    async [Symbol.asyncDispose]() {
      await screen.press(KEYS.clearLine, "/exit", KEYS.enter);
      child.stdin.end();
      const timer = setTimeout(() => Deno.kill(-child.pid, "SIGKILL"), 20_000);
      await exited;
      clearTimeout(timer);
      await model.close();
    },
  };
  await screen.shows("❯");
  return screen;
}
