import assert from "node:assert/strict";
import { errorLogPath, logError } from "../../src/store/error_log.ts";
import { listFolder, MEGABYTE, readEditable, readText, replaceFile } from "../../src/store/files.ts";
import { appendRecord, readEntries } from "../../src/store/jsonl.ts";
import { withLock } from "../../src/store/lock.ts";
import { sandbox } from "../support/sandbox.ts";

Deno.test("replacing a linked file keeps the link and the mode, and leaves no draft", () => {
  using box = sandbox();
  const target = box.write("dotfiles/a.json", "old", { mode: 0o640 });
  Deno.symlinkSync(target, box.path("a.json"));
  replaceFile(box.path("a.json"), "new");
  assert.ok(Deno.lstatSync(box.path("a.json")).isSymlink);
  assert.equal(box.read(target), "new");
  assert.equal(Deno.statSync(target).mode & 0o777, 0o640);
  assert.deepEqual(listFolder(box.path("dotfiles")).map(({ name }) => name), ["a.json"]);
});

Deno.test("replacing a hard-linked file changes it under both names", () => {
  using box = sandbox({ "dotfiles/a.json": "the old text" });
  Deno.linkSync(box.path("dotfiles/a.json"), box.path("a.json"));
  replaceFile(box.path("a.json"), "new");
  assert.equal(box.read("dotfiles/a.json"), "new");
  assert.deepEqual(listFolder(box.project).map(({ name }) => name), ["a.json", "dotfiles"]);
});

Deno.test("a link whose target is away is not replaced by a file", () => {
  using box = sandbox();
  Deno.symlinkSync("unmounted/a.json", box.path("a.json"));
  assert.throws(() => replaceFile(box.path("a.json"), "new"), /a.json": it is a link to "unmounted\/a.json"/);
  assert.ok(Deno.lstatSync(box.path("a.json")).isSymlink);
});

Deno.test("a killed writer's draft goes at the next write; a live one's, and another file's, stay", () => {
  using box = sandbox({ ".a.1.tmp": "forgotten", ".a.2.tmp": "", ".b.1.tmp": "" });
  for (const name of [".a.1.tmp", ".b.1.tmp"]) Deno.utimeSync(box.path(name), 1, 1);
  replaceFile(box.path("a"), "new");
  assert.deepEqual(listFolder(box.project).map(({ name }) => name), [".a.2.tmp", ".b.1.tmp", "a"]);
});

Deno.test("a file past its limit, a folder and a device are refused by name", () => {
  using box = sandbox({ big: "x".repeat(MEGABYTE + 1) });
  assert.throws(() => readText(box.path("big"), MEGABYTE), /big": larger than the limit of 1 MB/);
  assert.throws(() => readText(box.project, MEGABYTE), /not a regular file/);
  assert.throws(() => readText("/dev/zero", MEGABYTE), /not a regular file/);
  assert.equal(readText(box.path("big/below"), MEGABYTE), undefined);
});

Deno.test("a file that is not UTF-8 is never opened for editing", () => {
  using box = sandbox({ latin: new Uint8Array([0x7b, 0xe9, 0x7d]) });
  assert.throws(() => readEditable(box.path("latin"), MEGABYTE), /not UTF-8/);
});

Deno.test("appending after a torn line loses nothing else", () => {
  using box = sandbox({ "s.jsonl": '\ufeff{"n":1}\r\n\r\n[2]\n{"n":3}\n{"n":' });
  const path = box.path("s.jsonl");
  appendRecord(path, { n: 4 });
  assert.deepEqual([...readEntries(path)].map(({ text, record }) => record?.n ?? text), [1, "[2]", 3, '{"n":', 4]);
});

Deno.test("a lock makes its holders take turns", async () => {
  using box = sandbox();
  const steps = [];
  const hold = () =>
    withLock(box.center, "x", async () => {
      steps.push("in");
      await new Promise((resolve) => setTimeout(resolve, 5));
      steps.push("out");
    });
  await Promise.all([hold(), hold()]);
  assert.deepEqual(steps, ["in", "out", "in", "out"]);
});

Deno.test("the error log stays small and holds no secret", () => {
  using box = sandbox();
  for (let index = 0; index < 1000; index++) logError(box.center, "x", `password=hunter2hunter2 ${"y".repeat(900)}`);
  assert.ok(box.read(errorLogPath(box.center)).length < 66_000);
  assert.doesNotMatch(box.read(`${errorLogPath(box.center)}.1`), /hunter2/);
});

Deno.test("a path that no file could have is a missing file", () => {
  using box = sandbox();
  for (const name of ["a".repeat(300), "a\0b"]) assert.equal(readText(`${box.root}/${name}`, 1), undefined);
});
