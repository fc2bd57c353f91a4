import assert from "node:assert/strict";
import { join } from "pathe";
import { REGISTRATIONS } from "../../src/host/claude/registration.ts";
import { kasiditEntries } from "../../src/host/setup/entries.ts";
import { listFolder } from "../../src/store/files.ts";
import { linkExecutable, sandbox } from "../support/sandbox.ts";

export const OTHER = { type: "command", command: "/opt/other-tool/notify.sh" };
export const MINE = '{\n  "model": "opus"\n}\n';

/** A sandbox whose user settings hold `settings`. Unless `bare`, a hard link saves each install copying 130 MB. */
export function machine(settings = undefined, { bare = false, ...options } = {}) {
  const box = sandbox({}, options);
  Object.assign(box, {
    settings: join(box.claude, "settings.json"),
    codexHooks: join(box.home, ".codex/hooks.json"),
    codexConfig: join(box.home, ".codex/config.toml"),
    executable: join(box.home, ".local/bin/kasidit"),
    /** The exact content, byte-order mark included; undefined where there is no file. */
    bytes: (path = box.settings) =>
      box.exists(path)
        ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(box.path(path)))
        : undefined,
    edit: (change, path = box.settings) => {
      const values = JSON.parse(box.read(path));
      change(values);
      box.write(path, `${JSON.stringify(values, null, 2)}\n`);
    },
    /** Runs a command that must succeed. */
    async must(args, runOptions = {}) {
      const result = await box.run(args, runOptions);
      assert.equal(result.code, 0, result.stdout + result.stderr);
      return result;
    },
  });
  if (settings !== undefined) box.write(box.settings, settings);
  if (!bare) linkExecutable(box.executable);
  return box;
}

/** Replaces a file with a shell script, leaving alone whatever it was a hard link to. */
export function writeScript(box, path, body) {
  if (box.exists(path)) Deno.removeSync(path);
  return box.write(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Every path below a folder, relative to it. */
export function tree(folder) {
  return listFolder(folder).flatMap(({ name, isDirectory }) => [
    name,
    ...(isDirectory ? tree(join(folder, name)).map((path) => `${name}/${path}`) : []),
  ]);
}

/** Differs after any write below the folder. */
export function snapshot(folder) {
  return tree(folder).map((path) => {
    const { ino, size, mtime, isDirectory } = Deno.lstatSync(join(folder, path));
    return isDirectory ? path : `${path} ${ino} ${size} ${mtime.getTime()}`;
  });
}

export function assertRegistered(content) {
  const events = kasiditEntries(content).map(({ event }) => event);
  assert.deepEqual(events.sort(), REGISTRATIONS.map(({ event }) => event).sort());
}

/** The exit code, and a line for each finding that is not ok. */
export async function diagnose(box, options = {}) {
  const { code, stdout } = await box.run(["doctor", "--json"], options);
  const problems = JSON.parse(stdout).findings.filter(({ status }) => status !== "ok");
  for (const { cure } of problems) assert.ok(cure);
  return { code, report: problems.map((p) => `${p.status} ${p.check}: ${p.message} => ${p.cure}`).join("\n") };
}
