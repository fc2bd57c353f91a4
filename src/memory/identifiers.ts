import { isAbsolute, join, relative, resolve } from "pathe";
import { unlessMissing } from "../store/errors.ts";
import { MEGABYTE, readText, statIfExists } from "../store/files.ts";
import { realPath, repositoryOf } from "../store/project.ts";
import { fingerprint } from "../store/text.ts";

const FIRST_ENTRY_BYTES = 256;
const MAX_URL_LENGTH = 255;

/** What tells a project from others, apart from its path. All is read from files: starting git would slow a hook. */
export interface ProjectIdentifiers {
  /** Where it was cloned from or is pushed to, as `host/path` or a local path. The same in every clone. */
  remote?: string;
  /** The folder's inode and time of birth, which a move within one disk keeps. */
  folder?: string;
  /** A fingerprint of the first entry of git's reflog, which a move to another disk keeps. */
  reflog?: string;
}

/** The identifiers of a main checkout. Those of a project inside a repository end in its subfolder. */
export function identifiersOf(project: string): ProjectIdentifiers {
  try {
    const repository = repositoryOf(project);
    const subfolder = repository ? relative(repository.root, project) : "";
    const within = (identifier?: string): string | undefined =>
      identifier && (subfolder ? `${identifier}/${subfolder}` : identifier);
    // A container's working folder is the same inode whatever is cloned into it.
    const info = statIfExists(repository && !subfolder ? repository.git : project);
    const birth = Number(info?.birthtime);
    return {
      remote: repository && within(remoteIn(readText(join(repository.git, "config"), MEGABYTE) ?? "", repository.root)),
      folder: info?.ino && birth ? `${info.ino}-${birth}` : undefined,
      reflog: repository && within(firstEntryOf(join(repository.git, "logs/HEAD"))),
    };
  } catch {
    // A folder or git config that cannot be read leaves the path to go by.
    return {};
  }
}

/** The address of `origin` in a git config, else of the first remote, without scheme, user, password, port or `.git`. */
export function remoteIn(config: string, root: string): string | undefined {
  const urls = new Map<string, string>();
  let remote: string | undefined;
  for (const line of config.split("\n").map((line) => line.trim())) {
    if (line.startsWith("[")) remote = /^\[remote\s+"(.*)"\]/i.exec(line)?.[1];
    const url = /^url\s*=\s*(?:"([^"]+)"|([^#;]+))/i.exec(line);
    if (remote && url && !urls.has(remote)) urls.set(remote, (url[1] ?? url[2]!).trim().replaceAll("\\\\", "/"));
  }
  const [url] = urls.has("origin") ? [urls.get("origin")] : urls.values();
  if (!url || url.length > MAX_URL_LENGTH || url.includes("\0")) return undefined;
  if (/^file:\/\//i.test(url) || isAbsolute(url) || !/^[^/]+:/.test(url)) {
    return realPath(resolve(root, url.replace(/^file:\/\//i, ""))).replace(/\/\.git$/, "");
  }
  const address = url.includes("://") ? url.replace(/^.*?:\/\//, "") : url;
  const [host, ...path] = address.slice(address.lastIndexOf("@") + 1).split("?")[0]!
    .replace(url.includes("://") ? /^([^/:]*):\d*/ : /^([^:]*):/, "$1/").toLowerCase().split("/").filter(Boolean);
  return path.length ? [host, ...path].join("/").replace(/\.git$/, "") : undefined;
}

function firstEntryOf(reflog: string): string | undefined {
  const file = unlessMissing(() => Deno.openSync(reflog));
  if (!file) return undefined;
  try {
    const bytes = new Uint8Array(FIRST_ENTRY_BYTES);
    const [entry] = new TextDecoder().decode(bytes.subarray(0, file.readSync(bytes) ?? 0)).split("\n");
    return entry ? fingerprint(entry) : undefined;
  } finally {
    file.close();
  }
}
