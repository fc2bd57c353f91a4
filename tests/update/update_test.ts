import assert from "node:assert/strict";
import { dirname, join } from "pathe";
import { listFolder, removeIfExists } from "../../src/store/files.ts";
import { VERSION } from "../../src/version.ts";
import { installed } from "../support/client.ts";
import { linkExecutable, sandbox } from "../support/sandbox.ts";
import { ASSET, cutShort, standIn, startReleases } from "./releases_server.ts";

const executableOf = (box) => join(box.home, ".local/bin/kasidit");
const update = (box, server) => box.exec(executableOf(box), ["update"], { env: server.env });
const refuse = (status, headers = {}) => ({ answer: () => Response.json({ message: "no" }, { status, headers }) });
const SAYS_WHERE = standIn('echo "ran $* in $CLAUDE_PROJECT_DIR to $KASIDIT_BIN_DIR"');

Deno.test("an update follows the redirect, replaces the executable and reinstalls each live scope and host", async () => {
  using box = await installed();
  await box.run(["install", "--scope", "local"]);
  await box.run(["install", "--host", "codex"]);
  const deleted = dirname(box.write("../deleted/file", ""));
  await box.run(["install", "--scope", "local"], { cwd: deleted });
  removeIfExists(deleted);
  await using server = startReleases({ executable: SAYS_WHERE });
  const bin = dirname(executableOf(box));

  const { code, stdout, stderr } = await box.exec(executableOf(box), ["update"], { env: server.env, cwd: box.home });
  assert.equal(code, 0, stderr);
  assert.deepEqual(stdout.trim().split("\n"), [
    `Updated ~/.local/bin/kasidit: v${VERSION} → v99.0.0`,
    `ran install --scope user in ${box.project} to ${bin}`,
    `ran install --scope local in ${box.project} to ${bin}`,
    `ran install --host codex --scope user in  to ${bin}`,
  ]);
  assert.equal(box.read(executableOf(box)), SAYS_WHERE);
  assert.deepEqual(listFolder(bin).map(({ name }) => name), ["kasidit"]);
});

Deno.test("an update that is not made leaves the executable untouched", async (t) => {
  using box = await installed();
  const identity = () => [listFolder(dirname(executableOf(box))), Deno.statSync(executableOf(box)).mtime];
  const before = identity();
  const inAnHour = String(Math.floor(Date.now() / 1000) + 3600);

  const faults = {
    "no release": [refuse(404), /nothing is published there \(HTTP 404\)/],
    "a refusal": [refuse(403), /the server answered HTTP 403/],
    "a spent rate limit": [refuse(403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": inAnHour }), /in \d+ min/],
    "a secondary rate limit": [refuse(429, { "retry-after": "90" }), /\(HTTP 429\); try again in 2 min/],
    "a rate limit with no time": [refuse(429), /try again later/],
    "a body that is not JSON": [{ answer: () => new Response("<h1>Sign in</h1>") }, /not the JSON of a release/],
    "an oversized body": [{ answer: () => new Response(new Uint8Array(5 << 20)) }, /limit of 4 MB/],
    "a tag that is no version": [{ release: { tag_name: "nightly" } }, /"nightly" is not a version/],
    "no file for this system": [{ assets: { [ASSET]: undefined } }, /no file named "kasidit-/],
    "no sums": [{ assets: { SHA256SUMS: undefined } }, /no file named "SHA256SUMS"/],
    "sums that leave it out": [{ assets: { SHA256SUMS: "" } }, /does not list it/],
    "a wrong sum": [{ assets: { [ASSET]: standIn("echo tampered") } }, /checksum[^]*is unchanged/],
    "a cut download": [{ assets: { [ASSET]: () => cutShort(standIn()) } }, /cannot download/],
    "a download for another system": [{ executable: "\x7fELF\0\0" }, /does not run here/],
    "an empty download": [{ executable: "" }, /does not run here/],
    "a download that cannot install": [{ executable: standIn("echo broken >&2; exit 1") }, /failed: broken/],
  };
  for (const [fault, [options, cause]] of Object.entries(faults)) {
    await t.step(fault, async () => {
      await using server = startReleases(options);
      const { code, stdout, stderr } = await update(box, server);
      assert.deepEqual([code, stdout, identity()], [1, "", before]);
      assert.match(stderr, cause);
    });
  }

  const current = [{ tag_name: `v${VERSION}` }, { tag_name: "v0.16.0" }, { prerelease: true }, { draft: true }];
  for (const release of [...current, { tag_name: "v99.0.0-rc.1" }]) {
    await t.step(JSON.stringify(release), async () => {
      await using server = startReleases({ release });
      const { code, stdout } = await update(box, server);
      assert.deepEqual([code, stdout, identity()], [0, `Kasidit v${VERSION} is up to date.\n`, before]);
      assert.equal(server.requests.length, 1);
    });
  }
  assert.match((await box.exec(executableOf(box), ["--version"])).stdout, /^kasidit /);
});

Deno.test("a refresh that fails after the replacement says how to finish", async () => {
  using box = await installed();
  await using server = startReleases({ executable: standIn('[ "$4" = --dry-run ]') });
  const { code, stdout, stderr } = await update(box, server);
  assert.equal(code, 1);
  assert.match(stdout, /^Updated /);
  assert.match(stderr, /To finish, run "kasidit install --scope user"/);
});

Deno.test("a build with no address says how to update", async () => {
  using box = sandbox();
  const { code, stderr } = await box.run(["update"]);
  assert.equal(code, 1);
  assert.match(stderr, /knows no release address.*install\.sh/);
});

Deno.test("the download that a killed update left goes with the next update, or with the uninstall", async () => {
  for (const [command, left] of [["update", ["kasidit"]], ["uninstall", []]]) {
    using box = await installed();
    await using server = startReleases();
    const bin = dirname(executableOf(box));
    box.write(`${bin}/.kasidit.update/kasidit`, "cut short");
    assert.equal((await box.exec(executableOf(box), [command], { env: server.env })).code, 0);
    assert.deepEqual(listFolder(bin).map(({ name }) => name), left);
  }
});

Deno.test("an update refreshes the commands, and leaves a team's settings as the team has them", async () => {
  using box = await installed({}, ["--scope", "project"]);
  const shared = JSON.parse(box.read(".claude/settings.json"));
  delete shared.hooks.SessionEnd;
  box.write(".claude/settings.json", JSON.stringify(shared));
  Deno.removeSync(join(box.claude, "commands/kasi.md"));
  const real = linkExecutable(join(box.root, "real/kasidit"));
  const executable = standIn(`KASIDIT_BIN_DIR=${dirname(real)} exec ${real} "$@"`);
  await using server = startReleases({ executable });
  const { code, stderr } = await update(box, server);
  assert.equal(code, 0, stderr);
  assert.ok(box.exists(join(box.claude, "commands/kasi.md")));
  assert.equal(box.read(".claude/settings.json"), JSON.stringify(shared));
});
