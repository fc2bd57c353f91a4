import assert from "node:assert/strict";
import { dirname } from "pathe";
import { hook as agents } from "../../../hooks/agents.ts";
import { hook as gate } from "../../../hooks/gate.ts";
import { hook as record } from "../../../hooks/record.ts";
import { hook as route } from "../../../hooks/route.ts";
import { hook as session } from "../../../hooks/session.ts";
import { hook as verify } from "../../../hooks/verify.ts";
import { host } from "../../../src/host/claude/host.ts";
import { setup } from "../../../src/host/claude/setup.ts";
import { frameworkFiles } from "../../../src/framework/files.ts";
import { planFramework } from "../../../src/install/framework.ts";
import { isInUse, surveySettings } from "../../../src/install/survey.ts";
import { readReceipt, receiptFolder } from "../../../src/install/receipt.ts";
import { readLayers } from "../../../src/mode/resolve.ts";
import { describeStatus, statusOf } from "../../../src/session/status.ts";
import { sessionPath, withSession } from "../../../src/session/store.ts";
import { unreadableCommands } from "../../../src/session/unreadable.ts";
import { takeFaults } from "../../../src/store/error_log.ts";
import { payload } from "../../support/hooks.ts";
import { filesOf, RELEASES } from "../../support/used_home.ts";
import { put } from "./files.ts";

const storedAs = (pattern) =>
  RELEASES.flatMap((release) => Object.entries(filesOf(release)).filter(([name]) => pattern.test(name)))
    .map(([, text]) => JSON.stringify(JSON.parse(text)));

const TRANSCRIPT = filesOf("1.0")["s1.jsonl"];
const EVENTS = [
  [agents, "PreToolUse"],
  [gate, "PreToolUse", { tool_name: "Bash", tool_input: { command: "git commit -am a" } }],
  [route, "UserPromptSubmit", { prompt: "no, it is still broken" }],
  [verify, "Stop", { last_assistant_message: "All tests pass." }],
  [record, "Stop", { last_assistant_message: "[kasidit-log] outcome=pass" }],
  [session, "SessionStart", { source: "compact" }],
  [record, "SessionEnd"],
];

/** Each event meets the stored text itself, not what an earlier event has mended. */
async function useSession(text, places) {
  const root = dirname(places.project);
  const transcriptPath = put(`${root}/s1.jsonl`, TRANSCRIPT.replaceAll("/ROOT", root).repeat(2));
  const layers = await readLayers(places);
  const using = (action) => {
    put(sessionPath(places.center, "s1"), text.replaceAll("/ROOT", root));
    return withSession(
      places.center,
      "s1",
      (open) => action(Object.assign(open, { places, layers, transcriptPath, now: Date.now() })),
    );
  };
  await using(async (open) => [unreadableCommands(places.center), describeStatus(open, await statusOf(open))]);
  for (const [hook, name, fields] of EVENTS) {
    const event = host.parseEvent(payload({ ...places, root }, name, fields));
    await using(async (open) => host.formatReply(event, await hook(event, open, host)));
  }
  // A mission whose kind is damaged cannot be recorded, and the user is told.
  assert.deepEqual(takeFaults().filter((fault) => !fault.includes("cannot record a mission")), []);
}

export const STATE = {
  "session state": { samples: storedAs(/session-/), isJson: true, parse: useSession },
  "install receipts": {
    samples: storedAs(/receipt\.json/),
    isJson: true,
    parse(text, places) {
      put(`${receiptFolder(places.claude)}/receipt.json`, text.replaceAll("/ROOT", dirname(places.project)));
      const { files, executables } = readReceipt(places.claude);
      const wanted = frameworkFiles(setup.form(places), executables.at(-1) ?? "kasidit");
      return [planFramework(places, setup, wanted, files), surveySettings(places, setup), isInUse(places, setup)];
    },
  },
};
