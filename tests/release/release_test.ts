import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { dirname } from "pathe";
import { planRelease, TARGETS } from "../../scripts/release.ts";
import { writeRelease } from "../../scripts/release_files.ts";
import { withoutSignature } from "../../scripts/sign.ts";
import { listFolder } from "../../src/store/files.ts";
import { VERSION } from "../../src/version.ts";
import { sandbox } from "../support/sandbox.ts";
import { sumLine } from "../update/releases_server.ts";

const REPOSITORY = ["--repository", "o/r"];
const API = "https://api.github.com/repos/o/r/releases";

Deno.test("a release", async (t) => {
  using box = sandbox();
  const commands = [];
  let chunks, graph;
  // Cross builds download a runtime, so the compiler is recorded and not run.
  async function compiler(program, args) {
    commands.push([program, ...args]);
    box.write(args.at(-2), `built for ${args.at(-4)}`, { mode: 0o755 });
    const folder = dirname(args.at(-1));
    chunks = Object.fromEntries(listFolder(folder).map(({ name }) => [name, box.read(`${folder}/${name}`)]));
    graph ??= JSON.parse((await box.exec(program, ["info", "--json", "--no-config", args.at(-1)])).stdout);
  }
  const signer = (path) => box.write(path, ", signed", { append: true });
  await writeRelease({
    ...planRelease([...REPOSITORY, "--tag", `v${VERSION}`], compiler, signer),
    folder: box.project,
  });
  const names = listFolder(box.project).map(({ name }) => name);

  await t.step("has an executable and an archive for five targets", () => {
    assert.deepEqual(names, [
      "SHA256SUMS",
      "install.sh",
      "kasidit-aarch64-apple-darwin",
      "kasidit-aarch64-apple-darwin.tar.gz",
      "kasidit-aarch64-unknown-linux-gnu",
      "kasidit-aarch64-unknown-linux-gnu.tar.gz",
      "kasidit-x86_64-apple-darwin",
      "kasidit-x86_64-apple-darwin.tar.gz",
      "kasidit-x86_64-pc-windows-msvc.exe",
      "kasidit-x86_64-pc-windows-msvc.tar.gz",
      "kasidit-x86_64-unknown-linux-gnu",
      "kasidit-x86_64-unknown-linux-gnu.tar.gz",
      "marketplace.json",
    ]);
  });

  await t.step("signs the Intel Mac executable before it is packed", async () => {
    const packed = async (archive, file) => (await box.exec("tar", ["-xzOf", archive, file])).stdout;
    const copies = [
      await packed("kasidit-x86_64-apple-darwin.tar.gz", "kasidit-x86_64-apple-darwin/kasidit"),
      await packed("../project-npm/executable-darwin-x64.tgz", "package/kasidit"),
    ];
    assert.deepEqual(copies, Array(2).fill("built for x86_64-apple-darwin, signed"));
  });

  await t.step("has a plugin whose lock file holds the sum of each platform's package", async () => {
    const { stdout } = await box.exec("tar", ["-xzOf", "../project-npm/plugin.tgz", "package/npm-shrinkwrap.json"]);
    const locked = Object.entries(JSON.parse(stdout).packages).slice(1);
    assert.equal(locked.length, TARGETS.length);
    for (const [path, { os, cpu, integrity }] of locked) {
      const archive = Deno.readFileSync(box.path(`../project-npm/executable-${os}-${cpu}.tgz`));
      assert.equal(path, `node_modules/@o/kasidit-${os}-${cpu}`);
      assert.equal(integrity, `sha512-${createHash("sha512").update(archive).digest("base64")}`);
    }
    const [{ source }] = JSON.parse(box.read("marketplace.json")).plugins;
    assert.deepEqual(source, { source: "npm", package: "@o/kasidit", version: VERSION });
  });

  await t.step("is compiled by this Deno, once for each target, with no shared code cache", () => {
    const issued = commands.map((words) => [...words.slice(0, 2), ...words.slice(-6, -3)]);
    assert.deepEqual(issued, TARGETS.map((name) => [Deno.execPath(), "compile", "--no-code-cache", "--target", name]));
  });

  await t.step("lists every file's sum", () => {
    const lines = names.slice(1).map((name) => sumLine(name, Deno.readFileSync(box.path(name))));
    assert.equal(box.read("SHA256SUMS"), lines.join(""));
  });

  await t.step("has the repository stamped into the code and the installer", () => {
    for (const text of [Object.values(chunks).join(), box.read("install.sh")]) {
      assert.ok(text.includes(API) && !text.includes("@RELEASES_URL@"));
    }
  });

  await t.step("embeds every lazily loaded chunk, and needs nothing but built-in modules", () => {
    const embedded = graph.modules.map(({ specifier }) => specifier).filter((name) => !name.startsWith("node:"));
    const files = embedded.map((url) => url.split("/").at(-1));
    const code = files.map((name) => chunks[name] ?? assert.fail(`${name} is not in the bundle`)).join("\n");
    const lazy = [...code.matchAll(/\bimport\(["']\.\/([^"']+)["']\)/g)].map((match) => match[1]);
    assert.ok(lazy.some((name) => name.startsWith("update-")));
    assert.deepEqual(lazy.filter((name) => !files.includes(name)), []);
    // Deno embeds only what a literal names.
    assert.doesNotMatch(code, /(?:await |=>)import\([^"']/);
  });

  await t.step("packs the executable under its plain name, with the installer where it runs", async () => {
    const packed = async (target) => {
      await box.exec("tar", ["-xzf", `kasidit-${target}.tar.gz`, "-C", box.home]);
      return listFolder(`${box.home}/kasidit-${target}`).map(({ name }) => name).filter((name) => name !== "README.md");
    };
    assert.deepEqual(await packed("aarch64-apple-darwin"), ["LICENSE", "install.sh", "kasidit"]);
    assert.deepEqual(await packed("x86_64-pc-windows-msvc"), ["LICENSE", "kasidit.exe"]);
    assert.equal(box.read(`${box.home}/kasidit-aarch64-apple-darwin/kasidit`), "built for aarch64-apple-darwin");
  });
});

Deno.test("a runtime that cannot be downloaded fails the release; there is no offline path", async () => {
  using box = sandbox();
  const plan = planRelease(REPOSITORY, () => Promise.reject(new Error("cannot download denort")));
  await assert.rejects(writeRelease({ ...plan, folder: box.project }), /denort/);
  assert.deepEqual(listFolder(box.project).map(({ name }) => name), ["install.sh"]);
});

Deno.test("the npm scope is the repository's owner unless another is given", () => {
  const scopeOf = (scope) => planRelease(["--repository", "Acme/r", "--npm-scope", scope]).publisher.scope;
  assert.deepEqual(["", "@Tools", "tools"].map(scopeOf), ["acme", "tools", "tools"]);
  assert.throws(() => scopeOf("a/b"), /not an npm scope/);
});

Deno.test("the runtime's signature is dropped from a Mach-O header, and no other byte moves", () => {
  const machO = (count, size, ...rest) => new Uint8Array(Uint32Array.of(1, 2, 3, 4, count, size, 7, 8, ...rest).buffer);
  const [other, signature, body] = [[0x26, 16, 5, 6], [0x1d, 16, 900, 40], [0x1d, 99]];
  const unsigned = () => machO(2, 32, ...other, ...other, 0, 0, 0, 0, ...body);
  assert.deepEqual(withoutSignature(machO(3, 48, ...other, ...signature, ...other, ...body)), unsigned());
  assert.deepEqual(withoutSignature(unsigned()), unsigned());
});

Deno.test("a tag that is not the version is refused", () => {
  for (const tag of ["v0.0.1", VERSION, ""]) {
    assert.throws(() => planRelease([...REPOSITORY, "--tag", tag]), /the tag must be v/);
  }
});

Deno.test("a release needs a well-formed repository; a local archive needs none", () => {
  for (const args of [[], ["--repository", "r"], ["--repository", "o/r'"], ["--local", "--repository", ""]]) {
    assert.throws(() => planRelease(args), /--repository OWNER\/NAME/);
  }
  const { targets, releasesUrl } = planRelease(["--local"]);
  assert.deepEqual([targets, releasesUrl], [[Deno.build.target], undefined]);
});
