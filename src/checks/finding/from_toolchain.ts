import type { ProjectCheckKind } from "../../mode/config.ts";
import type { Stack } from "../../router/kind.ts";
import type { Folder, FoundChecks } from "./folder.ts";
import * as compiled from "./toolchains/compiled.ts";
import * as interpreted from "./toolchains/interpreted.ts";
import { node } from "./toolchains/node.ts";
import { python } from "./toolchains/python.ts";
import type { Toolchain } from "./toolchains/standard.ts";

const TOOLCHAINS: Partial<Record<Stack, Toolchain>> = { ...compiled, ...interpreted, node, python };

/** The stack's standard commands for those of `kinds` that the project plainly has. */
export function standardChecks(folder: Folder, stack: Stack, kinds: readonly ProjectCheckKind[]): FoundChecks {
  const toolchain = kinds.length > 0 ? TOOLCHAINS[stack] : undefined;
  const found: FoundChecks = {};
  for (const [kind, command, evidence] of toolchain?.standards(folder) ?? []) {
    const source = kinds.includes(kind) && !found[kind] && evidence();
    if (source) found[kind] = { command, source, ...toolchain?.ecosystems && { ecosystems: toolchain.ecosystems } };
  }
  return found;
}
