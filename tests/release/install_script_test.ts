import assert from "node:assert/strict";
import { join } from "pathe";
import { ROOT } from "../../scripts/process.ts";
import { program } from "../../scripts/programs.ts";
import { listFolder } from "../../src/store/files.ts";
import { sandbox } from "../support/sandbox.ts";
import { ASSET, cutShort, standIn, startReleases, sumLine } from "../update/releases_server.ts";

const SCRIPT = Deno.readTextFileSync(join(ROOT, "install.sh"));
const RUNNABLE = { mode: 0o755 };
const SHOW_WORDS = standIn(`printf '[%s]' "$@"`);

const piped = (box, env, args = [], stdin = SCRIPT) => box.exec("/bin/sh", ["-s", "--", ...args], { env, stdin });
const saved = (box, args, env = {}) =>
  box.exec("/bin/sh", [box.write("a folder/install.sh", SCRIPT), ...args], { env });

function withProgram(box, name, body) {
  box.write(`bin/${name}`, `#!/bin/sh\n${body}\n`, RUNNABLE);
  return { PATH: `${box.path("bin")}:${box.env.PATH}` };
}

const onPlatform = (box, system, machine) =>
  withProgram(box, "uname", `if [ "$1" = -s ]; then echo ${system}; else echo ${machine}; fi`);

Deno.test("--binary runs that file's install with the other words unchanged, even if it lost its mode", async () => {
  using box = sandbox({ "my kasidit": SHOW_WORDS });
  box.write("runnable", SHOW_WORDS, RUNNABLE);
  for (const binary of [["--binary", "my kasidit"], ["--binary=my kasidit"], ["--binary", "runnable"]]) {
    const { code, stdout } = await saved(box, ["--mode", "a * b", ...binary, "", "--dry-run"]);
    assert.deepEqual([code, stdout], [0, "[install][--mode][a * b][][--dry-run]"]);
  }
});

Deno.test("the exit code is that of the install", async () => {
  using box = sandbox({ kasidit: standIn("exit 2") });
  assert.equal((await saved(box, ["--binary", "kasidit"])).code, 2);
});

Deno.test("a --binary that is absent, missing or no Kasidit is refused with the cause", async () => {
  using box = sandbox({ empty: "" });
  for (
    const [args, code, cause] of [
      [["--dry-run", "--binary"], 2, /"--binary" needs a file/],
      [["--binary="], 2, /"--binary" needs a file/],
      [["--binary", "gone"], 1, /"gone": no such file/],
      [["--binary", "empty"], 1, /does not run as Kasidit/],
    ]
  ) {
    const result = await saved(box, args);
    assert.equal(result.code, code);
    assert.match(result.stderr, cause);
  }
});

Deno.test("--help fetches and builds nothing", async () => {
  using box = sandbox();
  await using server = startReleases();
  const { code, stdout } = await piped(box, server.env, ["--help"]);
  assert.deepEqual([code, server.requests], [0, []]);
  assert.match(stdout, /^usage: install.sh/);
});

Deno.test("a checkout is built anew, and a failed build installs no stale executable", async () => {
  using box = sandbox({ "a folder/main.ts": "", "a folder/scripts/build.ts": "" });
  box.write("a folder/dist/kasidit", standIn(), RUNNABLE);
  const { code, stdout, stderr } = await saved(box, [], withProgram(box, "npx", 'echo "$PWD: $*"; exit 1'));
  assert.deepEqual([code, stdout], [1, ""]);
  assert.match(stderr, /a folder: -y deno@[\d.]+ task --quiet build\ninstall.sh: cannot build/);
});

Deno.test("piped, it downloads the release, ignores the working folder and cleans up", async () => {
  using box = sandbox({ "main.ts": "", "scripts/build.ts": "", kasidit: "" });
  for (const [ending, indent] of [["", 2], ["/", 0], ["/latest", 0]]) {
    await using server = startReleases({ indent });
    const env = { KASIDIT_RELEASES_URL: server.url + ending, TMPDIR: box.home };
    const { code, stdout, stderr } = await piped(box, env, ["--mode", "lite"]);
    assert.deepEqual([code, stdout], [0, "ran install --mode lite\n"], stderr);
    assert.deepEqual(listFolder(box.home), []);
  }
});

Deno.test("where the API answers 403, it downloads without the API and still checks the sum", async () => {
  using box = sandbox();
  const refusing = { answer: () => new Response("API rate limit exceeded", { status: 403 }), links: true };
  await using server = startReleases(refusing);
  assert.equal((await piped(box, server.env)).stdout, "ran install\n");
  await using damaged = startReleases({ ...refusing, assets: { [ASSET]: standIn("echo tampered") } });
  const { code, stdout, stderr } = await piped(box, damaged.env);
  assert.deepEqual([code, stdout], [1, ""]);
  assert.match(stderr, /checksum/);
});

Deno.test("each platform gets its own executable", async () => {
  using box = sandbox();
  const platforms = {
    "x86_64-unknown-linux-gnu": ["Linux", "x86_64"],
    "aarch64-unknown-linux-gnu": ["Linux", "aarch64"],
    "x86_64-apple-darwin": ["Darwin", "x86_64"],
    "aarch64-apple-darwin": ["Darwin", "arm64"],
  };
  for (const [target, [system, machine]] of Object.entries(platforms)) {
    const [name, content] = [`kasidit-${target}`, standIn(`echo ${target}`)];
    const SHA256SUMS = sumLine(name, content).replace("  ", " *").replace("\n", "\r\n");
    await using server = startReleases({ assets: { [name]: content, SHA256SUMS } });
    assert.equal((await piped(box, { ...server.env, ...onPlatform(box, system, machine) })).stdout, `${target}\n`);
  }
});

Deno.test("an unknown platform downloads nothing and says why", async () => {
  using box = sandbox();
  await using server = startReleases();
  for (const [system, cause] of [["FreeBSD", /no release for "FreeBSD x86_64"/], ["MINGW64_NT-10.0", /msvc\.exe/]]) {
    const { code, stderr } = await piped(box, { ...server.env, ...onPlatform(box, system, "x86_64") });
    assert.deepEqual([code, server.requests], [1, []]);
    assert.match(stderr, cause);
  }
});

const FAULTS = {
  "a wrong sum": [{ assets: { [ASSET]: standIn("echo tampered") } }, /checksum of "kasidit-.*" is not the one/],
  "another file's sum": [{ assets: { SHA256SUMS: sumLine(`${ASSET}.tar.gz`, standIn()) } }, /checksum/],
  "a cut download": [{ assets: { [ASSET]: () => cutShort(standIn()) } }, /cannot download ".*kasidit-/],
  "a release without sums": [{ assets: { SHA256SUMS: undefined } }, /a file named "SHA256SUMS"/],
  "a release without this platform": [{ assets: { [ASSET]: undefined } }, /a file named "kasidit-/],
  "no release": [{ answer: () => new Response(null, { status: 404 }) }, /404[^]*cannot download/],
  "a page that is not JSON": [{ answer: () => new Response("<h1>Sign in</h1>") }, /describes no release/],
  "a download that does not run": [{ executable: "#!/bin/sh\nexit 1\n" }, /does not run as Kasidit/],
};

for (const [fault, [options, cause]] of Object.entries(FAULTS)) {
  Deno.test(`${fault} installs nothing and says why`, async () => {
    using box = sandbox();
    await using server = startReleases(options);
    const { code, stdout, stderr } = await piped(box, { ...server.env, TMPDIR: box.home });
    assert.deepEqual([code, stdout, listFolder(box.home)], [1, "", []]);
    assert.match(stderr, cause);
  });
}

Deno.test("with no address it says what to do", async () => {
  using box = sandbox();
  const { code, stderr } = await piped(box, {});
  assert.equal(code, 1);
  assert.match(stderr, /knows no release address.*KASIDIT_RELEASES_URL/);
});

Deno.test("a script that was cut short does nothing", async () => {
  using box = sandbox();
  await using server = startReleases();
  const whole = SCRIPT.trimEnd().length;
  for (let missing = 1; missing < whole; missing += missing < 40 ? 1 : 97) {
    const { stdout } = await piped(box, server.env, [], SCRIPT.slice(0, whole - missing));
    assert.deepEqual([stdout, server.requests], ["", []]);
  }
});

Deno.test("wget serves where there is no curl", async () => {
  using box = sandbox();
  await using server = startReleases();
  const link =
    `for name in chmod grep mkdir mktemp rm sed sha256sum shasum tr uname; do ln -s "$(command -v $name)" .; done`;
  await box.exec("/bin/sh", ["-c", link]);
  Deno.symlinkSync(await program("wget"), box.path("wget"));
  const { stdout, stderr } = await piped(box, { ...server.env, PATH: box.project });
  assert.equal(stdout, "ran install\n", stderr);
});
