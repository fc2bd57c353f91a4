import assert from "node:assert/strict";
import { memoryCommand } from "../../../src/inventory/command.ts";
import { meaningOf } from "../../../src/memory/corrections.ts";
import { projectOf } from "../../../src/memory/identity.ts";
import { remoteIn } from "../../../src/memory/identifiers.ts";
import { addItem } from "../../../src/memory/edit.ts";
import { factStore } from "../../../src/memory/stores.ts";
import { recall } from "../../../src/recall/recall.ts";
import { parseArchive } from "../../../src/share/archive.ts";
import { importArchive } from "../../../src/share/import.ts";
import { removeIfExists } from "../../../src/store/files.ts";
import { put } from "./files.ts";

const ts = "2026-03-01T12:00:00Z";
const EXPORT = JSON.stringify({
  kasidit_export: 1,
  home: "/home/me",
  projects: [{ project: "/home/me/shop", remote: "example.com/acme/shop", reflog: "1abc" }],
  facts: [{ ts, fact: "the cart is on port 7001", project: "/home/me/shop" }],
  patterns: [{ ts, name: "cart", file: "src/cart.js", note: "prices" }],
  rules: [{ ts, rule: "the bundle is generated", never_edit: ["dist/**"] }],
  missions: [{ ts, kind: "fix-single", mode_used: "lite", turns: 2, outcome: "pass", why: "corrected" }],
  findings: [{ ts, type: "stale" }],
  pages: [{ path: "rules.md", text: "- ask first\n" }, { path: "knowledge/db/cart.md", text: "# Cart\n" }],
});

export const SHARING = {
  "exports": {
    samples: [EXPORT],
    isJson: true,
    async parse(text, places) {
      const archive = parseArchive(text, "center.json");
      const fresh = { ...places, center: `${places.center}/imported` };
      removeIfExists(fresh.center);
      await importArchive(fresh, archive);
      assert.deepEqual(new Set(Object.values((await importArchive(fresh, archive)).added)), new Set([0]));
    },
    refusal: /^cannot import /,
  },
  "shared stores": {
    samples: [`{"ts":"${ts}","fact":"the cart is on port 7001"}\n{"ts":"${ts}","name":"cart","note":"prices"}\n`],
    isJson: true,
    async parse(text, places) {
      for (const name of ["memory", "patterns"]) put(`${places.project}/.kasidit/${name}.jsonl`, text);
      await recall(places, { request: "fix the cart", inMission: true, alreadySent: [], budget: 2000 });
      await memoryCommand(places, ["list"]);
      for (const name of ["memory", "patterns"]) removeIfExists(`${places.project}/.kasidit/${name}.jsonl`);
    },
  },
  "project sites": {
    samples: ['{"project":"/a","moved_to":"/b"}\n{"project":"/b","remote":"/a","folder":"1-2","reflog":"x"}\n'],
    isJson: true,
    parse: (text, places) => (put(`${places.center}/projects.jsonl`, text), projectOf(places)),
  },
  "git configs": {
    samples: [
      '[remote "origin"]\n\turl = https://me:a@example.com:1/acme/shop.git\n[remote "b"]\n\turl = "../a" ; b\n',
    ],
    parse: (text, places) => remoteIn(text, places.project),
  },
  "facts": {
    samples: ["Labels no longer print on port 7002, not 7001", "the limit is 10 MB (was 5)", "ฉลากพิมพ์ที่พอร์ต 7001"],
    async parse(text, places) {
      const center = `${places.center}/facts`;
      put(`${center}/memory.jsonl`, `${JSON.stringify({ fact: text })}\n`);
      return [meaningOf(text), await addItem(factStore(center), { fact: text })];
    },
  },
};
