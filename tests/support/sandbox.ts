import { dirname, join, resolve } from "pathe";
import { linkOrCopy, ROOT } from "../../scripts/process.ts";

export const EXECUTABLE = join(ROOT, "dist/kasidit");

export const linkExecutable = (path: string) => linkOrCopy(EXECUTABLE, path);

export type Box = ReturnType<typeof sandbox>;
type SpawnOptions = { stdin?: string; env?: Record<string, string>; cwd?: string };

let starting: Promise<unknown> = Promise.resolve();

/** Runs a program with no environment but `env`. */
export async function spawn(program: string, args: string[], { stdin = "", env = {}, cwd }: SpawnOptions = {}) {
  // One start per tick, so that in a crowd each child is fed before the next one starts.
  await (starting = starting.then(() => new Promise((resolve) => setTimeout(resolve))));
  const child = new Deno.Command(program, {
    args,
    env,
    cwd,
    clearEnv: true,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  })
    .spawn();
  const fed = new Blob([stdin]).stream().pipeTo(child.stdin).catch(() => "the program exited without reading it all");
  const [{ code, stdout, stderr }] = await Promise.all([child.output(), fed]);
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/**
 * A throwaway home and a project beside it: `using box = sandbox({ "src/a.ts": "…" })`.
 * Relative paths are the project's. The box itself serves as `Places`.
 */
export function sandbox(files: Record<string, string | Uint8Array> = {}, { homeName = "home" } = {}) {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "kasidit-" }));
  const [home, project] = [join(root, homeName), join(root, "project")];
  const claude = join(home, ".claude");
  const box = {
    root,
    home,
    project,
    claude,
    host: "claude" as const,
    hostFolder: claude,
    base: claude,
    center: join(claude, "skills/kasidit/center"),
    env: { HOME: home, PATH: "/usr/bin:/bin", LANG: "C.UTF-8" },
    path: (path: string) => resolve(project, path),
    read: (path: string) => Deno.readTextFileSync(box.path(path)),
    records: (path: string) =>
      box.exists(path) ? box.read(path).split("\n").filter(Boolean).map((l) => JSON.parse(l)) : [],
    exists(path: string) {
      try {
        return Boolean(Deno.lstatSync(box.path(path)));
      } catch {
        return false;
      }
    },
    write(path: string, content: string | Uint8Array, options = {}) {
      Deno.mkdirSync(dirname(box.path(path)), { recursive: true });
      Deno.writeFileSync(
        box.path(path),
        typeof content === "string" ? new TextEncoder().encode(content) : content,
        options,
      );
      return box.path(path);
    },
    /** Runs any program in the project, in the box's environment. */
    exec: (program: string, args: string[], { env = {}, ...options }: SpawnOptions = {}) =>
      spawn(program, args, { cwd: project, env: { ...box.env, ...env }, ...options }),
    /** Runs the compiled executable. */
    async run(args: string[], options: SpawnOptions = {}) {
      const result = await box.exec(EXECUTABLE, args, options);
      // Whether this progress shows depends on the machine's speed.
      return { ...result, stderr: result.stderr.replace(/^Reading conversation \d+ of .*\n/gm, "") };
    },
    git: (...args: string[]) => box.exec("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args]),
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
  for (const folder of [home, project]) Deno.mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) box.write(path, content);
  return box;
}
