import { dirname, join, resolve } from "pathe";
import { MEGABYTE, readText, statIfExists } from "../../store/files.ts";

export interface HookPlaces {
  /** The top of the working tree, where hooks run. */
  top: string;
  /** Where git looks for them. */
  hooks: string;
  /** The git folder that all worktrees share. */
  common: string;
}

/** Where the repository that holds `start` keeps its hooks, worked out without starting git. */
export function hookPlaces(start: string): HookPlaces | undefined {
  let top = start;
  while (!statIfExists(join(top, ".git"))) {
    if (dirname(top) === top) return undefined;
    top = dirname(top);
  }
  const marker = join(top, ".git");
  const own = statIfExists(marker)?.isFile ? resolve(top, textOf(marker).replace(/^gitdir:/, "").trim()) : marker;
  const common = resolve(own, textOf(join(own, "commondir")).trim());
  const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE");
  const configs = [...userConfigs(home), join(common, "config"), join(own, "config.worktree")];
  const configured = configs.flatMap((file) => hooksPathsIn(textOf(file))).at(-1);
  const hooks = configured?.replace(/^~(?=\/)/, () => home ?? "~") ?? join(common, "hooks");
  return { top, common, hooks: resolve(top, hooks) };
}

function userConfigs(home: string | undefined): string[] {
  const chosen = Deno.env.get("GIT_CONFIG_GLOBAL");
  if (chosen !== undefined || !home) return chosen ? [chosen] : [];
  return [join(Deno.env.get("XDG_CONFIG_HOME") || join(home, ".config"), "git/config"), join(home, ".gitconfig")];
}

function textOf(file: string): string {
  return statIfExists(file)?.isFile ? readText(file, MEGABYTE) ?? "" : "";
}

function hooksPathsIn(config: string): string[] {
  const paths: string[] = [];
  let isCore = false;
  for (const line of config.split("\n").map((line) => line.trim())) {
    if (line.startsWith("[")) isCore = /^\[core\]/i.test(line);
    const [matched, quoted, bare] = /^(?:\[core\]\s*)?hookspath\s*=\s*(?:"([^"]*)"|([^#;]*))/i.exec(line) ?? [];
    if (isCore && matched) paths.push((quoted ?? bare ?? "").trim().replaceAll("\\\\", "/"));
  }
  return paths;
}
