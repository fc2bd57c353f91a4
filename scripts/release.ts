import { parseArgs } from "node:util";
import { dirname, join } from "pathe";
import { messageOf } from "../src/store/errors.ts";
import { removeIfExists } from "../src/store/files.ts";
import { VERSION } from "../src/version.ts";
import { compile, compileArguments } from "./compile.ts";
import { mustRun, ROOT } from "./process.ts";
import { packagesFolder, type ReleasePlan, writeRelease } from "./release_files.ts";
import { signIntelMac } from "./sign.ts";

export const TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "x86_64-apple-darwin",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

/** What `deno task release ARGS` builds. Only `--local` may take the offline path. */
export function planRelease(args: string[], run = mustRun, sign = signIntelMac): ReleasePlan {
  const text = { type: "string" } as const;
  const options = { repository: text, tag: text, "npm-scope": text, local: { type: "boolean" } } as const;
  const { repository, tag, "npm-scope": npmScope, local } = parseArgs({ args, options }).values;
  if (tag !== undefined && tag !== `v${VERSION}`) {
    throw new Error(`cannot release "${tag}": the version in deno.json is ${VERSION}, so the tag must be v${VERSION}`);
  }
  if (repository === undefined ? !local : !/^[\w-]+\/[\w.-]+$/.test(repository)) {
    throw new Error("pass --repository OWNER/NAME, or --local for an archive for this machine alone");
  }
  const releasesUrl = repository && `https://api.github.com/repos/${repository}/releases`;
  if (local || !repository) {
    return { folder: join(ROOT, "dist/local"), targets: [Deno.build.target], releasesUrl, compile };
  }
  const scope = (npmScope || dirname(repository)).replace(/^@/, "").toLowerCase();
  if (!/^[a-z\d][\w-]*$/.test(scope)) throw new Error(`"${scope}" is not an npm scope: pass --npm-scope NAME`);
  return {
    folder: join(ROOT, "dist/release"),
    targets: TARGETS,
    releasesUrl,
    publisher: { scope, repository },
    async compile(entry, output, target) {
      await run(Deno.execPath(), compileArguments(entry, output, target));
      if (target === "x86_64-apple-darwin") await sign(output);
    },
  };
}

if (import.meta.main) {
  try {
    const plan = planRelease(Deno.args);
    [plan.folder, packagesFolder(plan.folder)].forEach(removeIfExists);
    await writeRelease(plan);
    console.error(`Built Kasidit ${VERSION} in ${plan.folder}`);
  } catch (error) {
    console.error(`release: ${messageOf(error)}`);
    Deno.exitCode = 1;
  }
}
