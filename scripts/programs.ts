import { join } from "pathe";
import { statIfExists } from "../src/store/files.ts";
import { mustRun, ROOT } from "./process.ts";

const CONDA_CLIENTS = ["micromamba", "mamba", "conda"];

export function onPath(name: string): string | undefined {
  const folders = Deno.env.get("PATH")?.split(":") ?? [];
  return folders.map((folder) => join(folder, name)).find((path) => statIfExists(path)?.isFile);
}

/** The path of a program that a test needs: the machine's own, else conda-forge's. */
export async function program(name: string): Promise<string> {
  return onPath(name) ?? await fromCondaForge(name);
}

/** Fetches a program into .cache once, which needs no root, and returns its path. */
export async function fromCondaForge(name: string, version?: string, file = name): Promise<string> {
  const prefix = join(ROOT, ".cache", version ? `${name}-${version}` : name);
  const path = join(prefix, "bin", file);
  Deno.mkdirSync(join(ROOT, ".cache"), { recursive: true });
  // Test files run in parallel, and conda's clients share one package cache.
  using lock = await Deno.open(join(ROOT, ".cache/conda.lock"), { create: true, write: true });
  await lock.lock(true);
  if (statIfExists(path)) return path;
  const wanted = version ? `${name}=${version}` : name;
  const client = CONDA_CLIENTS.find(onPath);
  if (!client) {
    throw new Error(`cannot find "${wanted}": install micromamba to have it fetched, or put it at "${path}"`);
  }
  await mustRun(client, [
    "create",
    "--yes",
    "--quiet",
    "-p",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    wanted,
  ]);
  return path;
}
