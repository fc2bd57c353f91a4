import { withNode } from "../launchers.ts";
import type { Folder } from "../folder.ts";
import type { Standard, Toolchain } from "./standard.ts";

const TEST_FILE = /[._](?:test|spec)\.[cm]?[jt]sx?$/;

export const node: Toolchain = {
  ecosystems: ["js", "css"],
  standards: (folder) => folder.names.includes("package.json") ? ofPackage(folder) : ofDeno(folder),
};

function ofPackage(folder: Folder): Standard[] {
  const { named, below, text, inherited } = folder;
  const uses = (name: string): boolean =>
    text("package.json").includes(`"${name}":`) || Boolean(inherited([`node_modules/${name}/package.json`]));
  const run = (line: string): string => withNode(folder, line);
  // A config that only refers to others checks nothing without `-b`.
  const tsc = /"references"\s*:/.test(text("tsconfig.json")) && /"files"\s*:\s*\[\s*\]/.test(text("tsconfig.json"))
    ? "-b"
    : "--noEmit";
  return [
    ["test", run("vitest run"), () => uses("vitest") && below(TEST_FILE)],
    ["test", run("jest"), () => uses("jest") && below(TEST_FILE)],
    ["test", run("ng test --watch=false"), () => named(/^angular\.json$/) && below(TEST_FILE)],
    ["test", "bun test", () => named(/^bun\.lockb?$/) && below(TEST_FILE)],
    ["lint", run("biome check ."), () => uses("@biomejs/biome") && named(/^biome\.jsonc?$/)],
    ["lint", run("eslint ."), () => uses("eslint") && named(/^(?:eslint\.config\.|\.eslintrc)/)],
    ["types", run(`vue-tsc ${tsc}`), () => uses("vue-tsc") && named(/^tsconfig\.json$/)],
    ["types", run(`tsc ${tsc}`), () => uses("typescript") && named(/^tsconfig\.json$/)],
  ];
}

function ofDeno({ named, below }: Folder): Standard[] {
  const config = (): string | undefined => named(/^deno\.jsonc?$/);
  return [["test", "deno test", () => below(TEST_FILE)], ["lint", "deno lint", config], [
    "types",
    "deno check .",
    config,
  ]];
}
