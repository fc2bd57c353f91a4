import assert from "node:assert/strict";
import { parse } from "jsonc-parser";
import { sandbox } from "../support/sandbox.ts";

const CONFIG = ".kasidit/config.json";
const FOUND = { test: ["go test ./..."], lint: ["go vet ./..."], build: ["go build ./..."] };

Deno.test("init shows the checks, and only --checks writes them", async () => {
  using box = sandbox({ "go.mod": "module a\n" });
  assert.match((await box.run(["init"])).stdout, /^checks:\n {2}test: .?go test \.\/\.\.\..? \(go\.mod\)$/m);
  assert.equal(box.exists(CONFIG) && "checks" in parse(box.read(CONFIG)), false);
  await box.run(["init", "--checks"]);
  const written = box.read(CONFIG);
  assert.deepEqual(JSON.parse(written).checks, FOUND);
  assert.match((await box.run(["init", "--checks"])).stdout, /nothing to write/);
  assert.equal(box.read(CONFIG), written);
});

Deno.test("init --checks keeps the user's kinds, comments and fields", async () => {
  const own = '\uFEFF{\r\n  "team": 1, // Ours.\r\n  "Checks": {\r\n    "Test": "./ci" // Slow.\r\n  }\r\n}\r\n';
  using box = sandbox({ "go.mod": "", [CONFIG]: own });
  const { written } = JSON.parse((await box.run(["init", "--checks", "--json"])).stdout);
  assert.deepEqual(Object.keys(written), ["lint", "build"]);
  const text = box.read(CONFIG);
  assert.match(text, /^\uFEFF[^]*"team": 1, \/\/ Ours\.\r\n[^]*"Test": "\.\/ci" \/\/ Slow\./);
  assert.deepEqual({ ...parse(text.slice(1)).Checks }, { Test: "./ci", lint: FOUND.lint, build: FOUND.build });
});

Deno.test("init --checks leaves alone a config that it does not understand", async () => {
  for (const text of ["{", '{"checks":{"tests":["a"]}}']) {
    using box = sandbox({ "go.mod": "", [CONFIG]: text });
    const { code, stderr } = await box.run(["init", "--checks"]);
    assert.deepEqual([code, box.read(CONFIG)], [1, text]);
    assert.match(stderr, /config\.json/);
  }
});
