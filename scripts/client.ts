import { join } from "pathe";
import { statIfExists } from "../src/store/files.ts";
import { mustRun, ROOT } from "./process.ts";

const VERSION = Deno.env.get("KASIDIT_TEST_CLIENT") ?? "2.1.358";
const PREFIX = join(ROOT, ".cache", `claude-code-${VERSION}`);
const CODEX_VERSION = "0.177.3";
const CODEX_PREFIX = join(ROOT, ".cache", `codex-${CODEX_VERSION}`);
const CODEX_PACKAGE = `codex-${Deno.build.os}-${Deno.build.arch === "x86_64" ? "x64" : "arm64"}`;

/** The real Claude Code that the tests and benchmarks drive. */
export const CLIENT = join(PREFIX, "node_modules/.bin/claude");

/** The real Codex: the executable itself, as its launcher would need Node on a sandbox's PATH. */
export const CODEX = join(
  CODEX_PREFIX,
  `node_modules/@openai/${CODEX_PACKAGE}/vendor/${Deno.build.target.replace("-gnu", "-musl")}/bin/codex`,
);

export function fetchClient(): Promise<void> {
  return fetchPackage(CLIENT, PREFIX, `@anthropic-ai/claude-code@${VERSION}`);
}

export function fetchCodex(): Promise<void> {
  return fetchPackage(CODEX, CODEX_PREFIX, `@openai/codex@${CODEX_VERSION}`);
}

async function fetchPackage(executable: string, prefix: string, name: string): Promise<void> {
  if (!statIfExists(executable)) await mustRun("npm", ["install", "--silent", "--prefix", prefix, name]);
}
