import assert from "node:assert/strict";
import { dirname } from "pathe";
import { planRelease, TARGETS } from "../../scripts/release.ts";
import { writeRelease } from "../../scripts/release_files.ts";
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
  await writeRelease({ ...planRelease([...REPOSITORY, "--tag", `v${VERSION}`], compiler), folder: box.project });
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
    ]);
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
