// The released plugin: one npm package with its texts, and one for each platform's executable.
import { createHash } from "node:crypto";
import { join } from "pathe";
import { PLUGIN } from "../../src/host/claude/plugin/names.ts";
import { VERSION } from "../../src/version.ts";
import { linkOrCopy, mustRun, ROOT } from "../process.ts";
import { DESCRIPTION, writeJson, writePlugin } from "./files.ts";

export interface Publisher {
  /** The npm scope, without `@`. */
  scope: string;
  /** `OWNER/NAME` on GitHub. */
  repository: string;
}

/** Packs the plugin into `folder` as archives for `npm publish`, and returns its source for a marketplace. */
export async function writePackages(
  folder: string,
  executables: Record<string, string>,
  { scope, repository }: Publisher,
  scratch: string,
): Promise<object> {
  Deno.mkdirSync(folder, { recursive: true });
  const name = `@${scope}/${PLUGIN}`;
  const common = {
    version: VERSION,
    license: "MIT",
    repository: { type: "git", url: `git+https://github.com/${repository}.git` },
  };
  const optionalDependencies: Record<string, string> = {};
  const locked: Record<string, object> = {};

  for (const [target, executable] of Object.entries(executables)) {
    const { os, cpu } = platformOf(target);
    const part = `${name}-${os}-${cpu}`;
    const root = join(scratch, `npm-${os}-${cpu}/package`);
    const limits = { os: [os], cpu: [cpu], ...(os === "linux" && { libc: ["glibc"] }) };
    linkOrCopy(executable, join(root, os === "win32" ? "kasidit.exe" : "kasidit"));
    Deno.copyFileSync(join(ROOT, "LICENSE"), join(root, "LICENSE"));
    writeJson(join(root, "package.json"), { name: part, description: `${name}'s executable`, ...common, ...limits });
    const integrity = await pack(root, join(folder, `executable-${os}-${cpu}.tgz`));
    optionalDependencies[part] = VERSION;
    // With no `resolved`, npm asks the registry that the user has configured.
    locked[`node_modules/${part}`] = { version: VERSION, integrity, optional: true, ...limits };
  }

  const root = join(scratch, "npm-plugin/package");
  const identity = { name, version: VERSION };
  writePlugin(root);
  writeJson(join(root, "package.json"), { name, description: DESCRIPTION, ...common, optionalDependencies });
  // Claude Code installs a plugin's dependencies only where it has a lock file.
  const packages = { "": { ...identity, optionalDependencies }, ...locked };
  writeJson(join(root, "npm-shrinkwrap.json"), { ...identity, lockfileVersion: 3, requires: true, packages });
  await pack(root, join(folder, "plugin.tgz"));
  return { source: "npm", package: name, version: VERSION };
}

function platformOf(target: string): { os: string; cpu: string } {
  const os = target.includes("darwin") ? "darwin" : target.includes("windows") ? "win32" : "linux";
  return { os, cpu: target.startsWith("aarch64") ? "arm64" : "x64" };
}

/** Returns the archive's sum as a lock file holds it. */
async function pack(root: string, archive: string): Promise<string> {
  await mustRun("tar", ["-czf", archive, "-C", join(root, ".."), "package"]);
  return `sha512-${createHash("sha512").update(Deno.readFileSync(archive)).digest("base64")}`;
}
