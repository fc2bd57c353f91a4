import { among, entry, optionValues, programName, skipOptions } from "./words.ts";

export interface Unwrapped {
  words: string[];
  /** Where a wrapper moved to, as in `git -C DIR`. */
  folder?: string;
  /** Runs in a container, so its paths are not the user's. */
  contained: boolean;
}

interface Wrapper {
  /** Options that take a value. */
  valued?: string;
  /** Operands before the wrapped command: a duration, a service. */
  leading?: number;
  contained?: true;
  /** Options that name the folder to run in. */
  folder?: string;
  /** The word after which the wrapped command starts, where it is given. */
  separator?: string;
}

const CONTAINER: Wrapper = {
  valued: "-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --network --platform --mount",
  leading: 1,
  contained: true,
};
const PACKAGE: Wrapper = { valued: "-p --package" };
const PYTHON_ENVIRONMENT: Wrapper = {
  valued: "--with --from --extra --group --python -p --project --directory --package --env-file -n --name -e " +
    "--with-requirements --with-editable --only-group --prefix",
  folder: "--directory",
};
/** Secret stores and version managers, whose own options end at `--`. */
const ENVIRONMENT: Wrapper = { separator: "--" };

/** Programs that run the command in their arguments. */
const WRAPPERS: Record<string, Wrapper> = {
  "env": { valued: "-u -C", folder: "-C" },
  "time": { valued: "-f -o" },
  "timeout": { valued: "-k -s", leading: 1 },
  "gtimeout": { valued: "-k -s", leading: 1 },
  "nice": { valued: "-n" },
  "sudo": { valued: "-u -g" },
  "nohup": {},
  "stdbuf": {},
  "unbuffer": {},
  "chronic": {},
  "caffeinate": { valued: "-t" },
  "ionice": { valued: "-c -n" },
  "flock": { valued: "-w", leading: 1 },
  "rtk proxy": {},
  "rtk": {},
  "exec": {},
  "eval": {},
  "xvfb-run": { valued: "-s" },
  "cross-env": {},
  "dotenv": { valued: "-e -c -v -f" },
  "dotenvx run": ENVIRONMENT,
  "doppler run": ENVIRONMENT,
  "op run": ENVIRONMENT,
  "infisical run": ENVIRONMENT,
  "aws-vault exec": ENVIRONMENT,
  "railway run": ENVIRONMENT,
  "direnv exec": { leading: 1 },
  "nix develop": { separator: "-c --command" },
  "nix shell": { separator: "-c --command" },
  "devbox run": ENVIRONMENT,
  "devenv shell": ENVIRONMENT,
  "fnm exec": ENVIRONMENT,
  "volta run": { valued: "--node --npm --yarn" },
  "asdf exec": {},
  "rbenv exec": {},
  "pyenv exec": {},
  "rustup run": { leading: 1 },
  "corepack": {},
  "c8": { valued: "-r" },
  "nyc": { valued: "-r" },
  "npx": PACKAGE,
  "bunx": PACKAGE,
  "pnpx": PACKAGE,
  "npm exec": PACKAGE,
  "pnpm dlx": PACKAGE,
  "yarn dlx": PACKAGE,
  "bun x": PACKAGE,
  "uvx": PYTHON_ENVIRONMENT,
  "uv run": PYTHON_ENVIRONMENT,
  "poetry run": PYTHON_ENVIRONMENT,
  "pipenv run": PYTHON_ENVIRONMENT,
  "rye run": PYTHON_ENVIRONMENT,
  "pipx run": PYTHON_ENVIRONMENT,
  "conda run": PYTHON_ENVIRONMENT,
  "mamba run": PYTHON_ENVIRONMENT,
  "micromamba run": PYTHON_ENVIRONMENT,
  "coverage run": { valued: "--source --rcfile" },
  "bundle exec": {},
  "composer exec": {},
  "mise exec": ENVIRONMENT,
  "mise x": ENVIRONMENT,
  "go tool": {},
  "php": { valued: "-d -c" },
  "sail": { contained: true },
  "ddev exec": { contained: true },
  "docker exec": CONTAINER,
  "docker run": CONTAINER,
  "podman exec": CONTAINER,
  "podman run": CONTAINER,
  "docker compose": { valued: "-f --file -p --project-name --profile --env-file" },
  "docker-compose": { valued: "-f --file -p --project-name --profile --env-file" },
};

const MAX_WRAPPERS = 12;
export const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** The command that really runs, without the programs and variables in front of it. */
export function unwrap(command: string[]): Unwrapped {
  const result: Unwrapped = { words: command, contained: false };
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const start = result.words.findIndex((word) => !ASSIGNMENT.test(word));
    result.words = start < 0 ? [] : result.words.slice(start);
    const inner = unwrapOnce(result.words);
    if (!inner?.words.length) break;
    result.words = inner.words;
    result.folder = inner.folder ?? result.folder;
    result.contained ||= inner.contained;
  }
  return result;
}

function unwrapOnce(words: string[]): Unwrapped | undefined {
  const name = programName(words[0]);
  const args = words.slice(1);
  if (name === "git" && args[0]?.startsWith("-")) {
    const rest = skipOptions(args, "-C -c --git-dir --work-tree");
    const [folder] = optionValues(args.slice(0, args.length - rest.length), "-C");
    return { words: ["git", ...rest], folder, contained: false };
  }
  if (name === "python") {
    const rest = skipOptions(args, "-W -X");
    return args[args.length - rest.length - 1] === "-m" ? { words: rest, contained: false } : undefined;
  }
  if (name === "nix-shell") {
    const [script] = optionValues(args, "--run --command");
    return script ? { words: ["sh", "-c", script], contained: false } : undefined;
  }
  if (name === "php" && (args[0] === "-l" || args[0] === "-r")) return undefined;
  const paired = entry(WRAPPERS, `${name} ${args[0]}`);
  const wrapper = paired ?? entry(WRAPPERS, name);
  if (!wrapper) return undefined;
  const own = args.slice(paired ? 1 : 0);
  const end = own.findIndex((word) => among(wrapper.separator ?? "", word));
  const rest = end < 0 ? skipOptions(own, wrapper.valued).slice(wrapper.leading) : own.slice(end + 1);
  // `docker compose [options] exec …` goes on as `docker exec …` does.
  return {
    words: name.startsWith("docker") && !wrapper.contained ? ["docker", ...rest] : rest,
    folder: optionValues(own.slice(0, own.length - rest.length), wrapper.folder ?? "")[0],
    contained: !!wrapper.contained,
  };
}
