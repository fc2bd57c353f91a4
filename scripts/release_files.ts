import { join } from "pathe";
import { listFolder, removeIfExists, statIfExists } from "../src/store/files.ts";
import { executableAsset, sha256, SUMS_FILE } from "../src/update/assets.ts";
import { STAMPED_RELEASES_URL as PLACEHOLDER } from "../src/version.ts";
import { bundle } from "./compile.ts";
import { writeCatalogue } from "./plugin/files.ts";
import { type Publisher, writePackages } from "./plugin/packages.ts";
import { mustRun, ROOT } from "./process.ts";

export interface ReleasePlan {
  folder: string;
  targets: string[];
  /** The releases API to stamp in. Without one, the executables and install.sh contact nothing. */
  releasesUrl?: string;
  /** Who publishes the plugin on npm. Without one, there is no plugin. */
  publisher?: Publisher;
  compile: (entry: string, output: string, target: string) => Promise<void>;
}

/** The npm packages lie beside a release's files, because they are published elsewhere. */
export function packagesFolder(folder: string): string {
  return `${folder}-npm`;
}

/** Fills `folder` with an executable and an archive for each target, install.sh, the marketplace and their sums. */
export async function writeRelease(
  { folder, targets, releasesUrl = PLACEHOLDER, publisher, compile }: ReleasePlan,
): Promise<void> {
  const scratch = Deno.makeTempDirSync({ prefix: "kasidit-release-" });
  try {
    Deno.mkdirSync(folder, { recursive: true });
    const entry = await bundle(join(scratch, "bundle"));
    const installer = join(folder, "install.sh");
    Deno.copyFileSync(join(ROOT, "install.sh"), installer);
    stamp([installer], releasesUrl);
    stamp(listFolder(join(scratch, "bundle")).map(({ name }) => join(scratch, "bundle", name)), releasesUrl);
    for (const target of targets) {
      await compile(entry, join(folder, executableAsset(target)), target);
      await pack(folder, target, scratch);
    }
    if (publisher) {
      const executables = Object.fromEntries(targets.map((target) => [target, join(folder, executableAsset(target))]));
      const source = await writePackages(packagesFolder(folder), executables, publisher, scratch);
      writeCatalogue(join(folder, "marketplace.json"), source);
    }
    await writeSums(folder);
  } finally {
    removeIfExists(scratch);
  }
}

function stamp(paths: string[], releasesUrl: string): void {
  const marked = paths.filter((path) => Deno.readTextFileSync(path).includes(PLACEHOLDER));
  if (!marked.length) throw new Error(`cannot stamp "${paths[0]}": it lacks the placeholder ${PLACEHOLDER}`);
  for (const path of marked) {
    Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replaceAll(PLACEHOLDER, releasesUrl));
  }
}

async function pack(folder: string, target: string, scratch: string): Promise<void> {
  const name = `kasidit-${target}`;
  const add = (source: string, as: string): void => Deno.copyFileSync(source, join(scratch, name, as));
  Deno.mkdirSync(join(scratch, name));
  add(join(folder, executableAsset(target)), executableAsset(target).replace(name, "kasidit"));
  if (!target.includes("windows")) add(join(folder, "install.sh"), "install.sh");
  for (const text of ["LICENSE", "README.md"]) if (statIfExists(join(ROOT, text))) add(join(ROOT, text), text);
  await mustRun("tar", ["-czf", join(folder, `${name}.tar.gz`), "-C", scratch, name]);
}

async function writeSums(folder: string): Promise<void> {
  let sums = "";
  for (const { name } of listFolder(folder)) {
    sums += `${await sha256(Deno.readFileSync(join(folder, name)))}  ${name}\n`;
  }
  Deno.writeTextFileSync(join(folder, SUMS_FILE), sums);
}
