import assert from "node:assert/strict";
import { procedureOf } from "../../../src/runbook/commands.ts";
import { pageOf } from "../../../src/runbook/page.ts";
import { deliverRules } from "../../../src/standing/deliver.ts";
import { readRules } from "../../../src/standing/read.ts";
import { bansCovering } from "../../../src/verify/bans/force.ts";
import { hearPrompt } from "../../../src/verify/bans/prompt.ts";
import { hearSpeech } from "../../../src/verify/bans/speech.ts";
import { emptyLedger } from "../../../src/verify/ledger/ledger.ts";
import { put } from "./files.ts";

const BANS = [["edit", "dist/**"], ["commit", ".env"], ["run", "git push --force"]]
  .map(([action, target]) => ({ action, target, rule: "no", time: 0 }));

export const RULES = {
  "standing rules": {
    samples: [
      '{"rule":"generated","never_edit":"dist/**, *.{js,map}","never_commit":["[a-c]?.pem"],"never_run":"rm -rf"}',
    ],
    isJson: true,
    async parse(text, places) {
      put(`${places.project}/.kasidit/rules.jsonl`, text);
      assert.ok((await deliverRules(places, { inMission: true, request: "fix the cart" })).text.length <= 800);
      return bansCovering(readRules(places).bans, "edit", "dist/a.js", places.project);
    },
  },
  "words that give or lift a ban": {
    samples: [
      "Fix the cart, but do not edit `src/api/` or the README.\nDo not modify:\n- a.js",
      "Go ahead and patch dist/a.js, commit .env anyway and force-push. May I edit it?",
      "อย่าแก้ไฟล์ cart.test.js แต่แก้ dist/a.js ได้เลย",
    ],
    async parse(text, places) {
      const project = { root: places.project, bans: BANS };
      return [
        await hearPrompt({ text, time: 1 }, emptyLedger(), project),
        await hearSpeech(text, emptyLedger(), project),
      ];
    },
  },
  "a runbook's commands": {
    samples: ["cd /tmp/x && npm ci 2>&1 | tail -5", "git log | head; curl -X POST localhost -o out"],
    async parse(command, places) {
      const run = { type: "run", command, output: "", cwd: places.project, status: "ok" };
      const { commands } = await procedureOf([run], { checks: {} });
      return pageOf({ name: "x", request: command, commands, time: 0 }, places);
    },
  },
};
