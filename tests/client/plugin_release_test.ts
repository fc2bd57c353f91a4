import assert from "node:assert/strict";
import { dirname, join } from "pathe";
import { writeCatalogue } from "../../scripts/plugin/files.ts";
import { writePackages } from "../../scripts/plugin/packages.ts";
import { ROOT } from "../../scripts/process.ts";
import { onPath } from "../../scripts/programs.ts";
import { VERSION } from "../../src/version.ts";
import { startRegistry } from "../release/registry.ts";
import { openClient } from "../support/client.ts";
import { bash } from "../support/model.ts";
import { addPlugin } from "../support/plugin.ts";
import { EXECUTABLE, sandbox } from "../support/sandbox.ts";
import { startReleases } from "../update/releases_server.ts";

const UPDATE = "claude plugin marketplace update kasidit && claude plugin update kasidit@kasidit";

Deno.test("the released plugin", async (t) => {
  using box = sandbox();
  await using registry = startRegistry();
  box.env.PATH += `:${dirname(onPath("npm"))}`;
  box.write(join(box.home, ".npmrc"), registry.npmrc);
  // Packing the executable itself would take ten seconds, so the package holds a script that starts it.
  const standIn = box.write("stand-in", `#!/bin/sh\nexec '${EXECUTABLE}' "$@"\n`, { mode: 0o755 });
  const executables = { "x86_64-pc-windows-msvc": standIn, [Deno.build.target]: standIn };
  const packages = join(box.root, "packages");
  const source = await writePackages(packages, executables, { scope: "o", repository: "o/r" }, box.root);
  writeCatalogue(box.path("marketplace.json"), source);
  registry.files.set("/marketplace.json", box.read("marketplace.json"));

  await t.step("is published by the workflow's script, the plugin last", async () => {
    const { code, stderr } = await box.exec(join(ROOT, ".github/publish_npm.sh"), [packages, "--tag", "latest"]);
    assert.equal(code, 0, stderr);
    assert.deepEqual([registry.documents.size, [...registry.documents.keys()].at(-1)], [3, "/@o/kasidit"]);
  });

  await t.step("installs with this platform's executable alone", async () => {
    await addPlugin(box, `${registry.url}/marketplace.json`);
    const fetched = new Set(registry.downloads.filter((name) => /^kasidit-\D/.test(name)));
    assert.deepEqual([...fetched], [`kasidit-${process.platform}-${process.arch}-${VERSION}.tgz`]);
  });

  await t.step("routes, and leaves updating to the client", async () => {
    await using releases = startReleases();
    await box.exec(join(box.plugin, "bin/kasidit"), ["update"], {
      env: { ...releases.env, KASIDIT_UPDATE_CHECK_ONLY: "1" },
    });
    box.write(join(box.center, ".last_update_check"), new Date().toISOString());
    await using client = openClient(box, { env: releases.env });
    const { notices, context } = await client.say("fix the off-by-one error in a.ts", [bash("kasidit update")]);
    assert.match(notices, new RegExp(`v99.0.0 — run: ${UPDATE}\n[^]*routing → lite`));
    assert.match(context, new RegExp(`runs as a plugin here.* ${UPDATE}`));
    assert.deepEqual(releases.requests.filter(({ path }) => !path.endsWith("/latest")), []);
  });
});
