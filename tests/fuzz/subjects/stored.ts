import assert from "node:assert/strict";
import { observe } from "../../../src/store/observer.ts";
import { search } from "../../../src/gravity/search.ts";
import { sync } from "../../../src/gravity/sync.ts";
import { parseSettings } from "../../../src/host/setup/file.ts";
import { loadSetups } from "../../../src/host/setup/load.ts";
import { portableCommand } from "../../../src/host/setup/portable.ts";
import { memoryCommand } from "../../../src/inventory/command.ts";
import { readFindings } from "../../../src/memory/findings.ts";
import { adviseLevel } from "../../../src/history/history.ts";
import { recall } from "../../../src/recall/recall.ts";
import { readRoutes } from "../../../src/history/routes.ts";
import { readConfig } from "../../../src/mode/config.ts";
import { renderPage } from "../../../src/report/page.ts";
import { summarise } from "../../../src/report/summary.ts";
import { classify } from "../../../src/router/classify.ts";
import { replaceCode } from "../../../src/store/fences.ts";
import { listedSum } from "../../../src/update/assets.ts";
import { fixture, put } from "./files.ts";
import { REQUESTS } from "./prompts.ts";

const TARGET = { executable: "/bin/kasidit", scope: "user", places: { home: "/h", base: "/h/.claude" } } as const;
const SETUPS = await loadSetups();
const SETTINGS = [
  JSON.stringify({ hooks: { Stop: [{ hooks: [{ command: portableCommand(["hook"], "a") }] }, { hooks: [{}] }] } }),
  '{"hooks":{"Stop":[{"matcher":"a","hooks":[{"type":"command","command":"python3 ~/.claude/hooks/kasi-verify.py"}]}]}}',
  '{"hooks":{"Stop":[{"hooks":[{"command":"\'/a b/kasidit\' hook verify"},{"command":"kasidit","args":["hook"]}]}]}}',
  '{"model":"opus","statusLine":{"type":"command","command":"kasidit statusline"},"enabledPlugins":{"kasidit@a":true}}',
];

const NOTES = [
  "# Memory\n\n<!-- a -->\n## Cart\n- The cart total is in `src/cart.js`\n1. ตะกร้าคิดภาษี\n```\nb\n```\n---\n| a | b |\n",
  "---\ntitle: a\n---\nStatus: active\n## cart\n\nFile: `src/cart.js`\n\nSee [the cart](a.md), **cartTotal**.\n",
];

const stored = (...names) =>
  names.flatMap((name) => ["1.0", "python-plugin"].map((release) => fixture(`stored/${release}/center/${name}`)));
const recallFor = (places, request) => recall(places, { request, inMission: true, alreadySent: [], budget: 2000 });

function editSettings(text) {
  for (const setup of SETUPS) {
    parseSettings("settings.json", text, setup.registrations);
    const installed = setup.withKasidit(text, { ...TARGET, statusLine: true });
    for (const edited of [installed, setup.withoutKasidit(installed, text)]) {
      assert.doesNotThrow(() => parseSettings("settings.json", edited, setup.registrations));
    }
  }
}

export const STORED = {
  "settings": { samples: SETTINGS, isJson: true, parse: editSettings, refusal: /^cannot read / },
  "settings with comments": {
    samples: SETTINGS.map((text) =>
      `\ufeff// a\r\n${text.replaceAll(",", ", // b\r\n\t").replace(/}$/, ", /* c */ }")}`
    ),
    parse: editSettings,
    refusal: /^cannot read /,
  },
  "configs": {
    samples: ['{"version":"0.10.0","mode":"full","verify":true,"checks":{"test":["make t"],"lint":"x"}}'],
    isJson: true,
    parse: (text, places) => (put(`${places.center}/config.json`, text), readConfig(places, "global")),
  },
  "route and finding stores": {
    samples: [...stored("route-memory.jsonl"), fixture("stored/1.0/center/findings.jsonl")],
    isJson: true,
    async parse(text, places) {
      for (const name of ["route-memory", "findings"]) put(`${places.center}/${name}.jsonl`, text);
      await adviseLevel(places.center, classify("fix the bug in cart.js"));
      await memoryCommand(places, ["stats"]);
      renderPage(summarise(readRoutes(places.center), readFindings(places.center), Date.UTC(2027, 0)));
    },
  },
  "fact, pattern and rule stores": {
    samples: stored("memory.jsonl", "patterns.jsonl", "rules.jsonl"),
    isJson: true,
    async parse(text, places) {
      for (const name of ["memory", "patterns", "rules"]) put(`${places.center}/${name}.jsonl`, text);
      return [await recallFor(places, "fix the cart"), await memoryCommand(places, ["list"])];
    },
  },
  "notes": {
    samples: NOTES,
    async parse(text, places) {
      for (const name of ["MEMORY", "PATTERNS", "MISSION", "INDEX", "knowledge/runbooks/cart"]) {
        put(`${places.project}/.kasidit/${name}.md`, text);
      }
      put(`${places.center}/rules.md`, text);
      return [
        await recallFor(places, "fix the cart"),
        search(places, "cart", 5, observe()),
        await sync(places, observe()),
      ];
    },
  },
  "queries": {
    samples: REQUESTS,
    async parse(text, places) {
      put(`${places.project}/.kasidit/MEMORY.md`, `${NOTES[0]}\n- ภาษีปัดเศษ 发票\n`);
      return [await recallFor(places, text), search(places, text, 5, observe())];
    },
    refusal: /^cannot search/,
  },
  "code fences": {
    samples: ["a\n```sh\nb\n````\n- ~~~\nc\n  ~~~\nd ```e``` f\n```"],
    parse(text) {
      for (const isTyped of [false, true]) assert.equal(replaceCode(text, ({ whole }) => whole, isTyped), text);
    },
  },
  "checksum lists": { samples: [`${"ab".repeat(32)} *kasidit-a\r\n`], parse: (text) => listedSum(text, "kasidit-a") },
};
