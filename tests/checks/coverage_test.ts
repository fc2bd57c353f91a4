import assert from "node:assert/strict";
import { covers } from "../../src/checks/coverage.ts";
import { fingerprintFiles } from "../../src/checks/fingerprint.ts";
import { CHECK_KINDS } from "../../src/mode/config.ts";
import { canAffect } from "../../src/verify/reach.ts";
import { isSource } from "../../src/verify/source.ts";

const FOLDERS = ["", "src/", "tests/", "web/src/__tests__/", "dist/", "docs/", "node_modules/a/", "target/"];
const NAMES =
  "cart.ts cart.test.ts test_cart.py cart_test.go CartTest.java site.css run.sh a.sql data.json report.json " +
  "package.json tsconfig.json Cargo.toml requirements.txt notes.txt README.md logo.png Dockerfile Makefile LICENSE .eslintrc .env";

Deno.test("a stand-in is covered just where the file itself would be", () => {
  const paths = FOLDERS.flatMap((folder) => NAMES.split(" ").map((name) => folder + name));
  const checks = CHECK_KINDS.flatMap((kind) =>
    [undefined, ["js"], ["python"]].map((ecosystems) => ({ kind, ecosystems }))
  );
  for (const check of checks) {
    for (const path of paths) {
      assert.equal(covers(check, path), isSource(path) && canAffect(path, check), `${path} ${JSON.stringify(check)}`);
    }
  }
});

Deno.test("the order of files does not count, and no two ways of dealing out their contents agree", () => {
  const ids = Array.from({ length: 150 }, (_, index) => index.toString(16).padStart(16, "0"));
  const entries = ids.map((id, index) => [`src/${index % 3}/${index}.js`, id]);
  const seen = new Set([fingerprintFiles(new Map(entries)).whole]);
  assert.ok(seen.has(fingerprintFiles(new Map(entries.toReversed())).whole));
  for (let other = 1; other < ids.length; other++) {
    seen.add(fingerprintFiles(new Map([...entries, [entries[0][0], ids[other]], [entries[other][0], ids[0]]])).whole);
  }
  assert.equal(seen.size, ids.length);
});
