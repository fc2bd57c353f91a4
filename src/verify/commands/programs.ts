import type { Step } from "../shell/step.ts";
import { EXPANSION } from "../shell/tokens.ts";
import { among, hasOption } from "../shell/words.ts";

/** They print nothing when they succeed, and their own name when they fail. */
const MUTE = "cd pushd popd export unset set source . mkdir rmdir rm mv cp ln touch chmod chown sleep true : " +
  "trap ulimit umask local alias nvm";

/** They print, and name themselves when they fail. */
const PRINTERS =
  "echo printf cat bat nl head tail less more sed gsed awk perl cut tr sort uniq wc tee ls tree find fd " +
  "pwd date stat file du df basename dirname realpath readlink env printenv column xxd od git clear whoami uname seq " +
  "tac rev paste comm fold strings hexdump base64 md5sum shasum sha256sum cksum mktemp id hostname nproc uptime free";

/** They check nothing either, but their exit status cannot be read from their output. */
const OTHERS = "grep egrep fgrep rg ag test [ [[ diff cmp which type command false exit return read wait kill pkill " +
  "pgrep ps lsof jq yq xargs patch tar zip unzip gzip open gh curl wget pip pip3 uv poetry bundle apt apt-get brew " +
  "rustup kasidit prettier black isort gofmt goimports rustfmt pint php-cs-fixer whereis killall ss netstat ping dig " +
  "man cloc tokei rsync scp venv json.tool pipx pyenv conda gem dos2unix iconv " +
  "sqlite3 psql mysql redis-cli tmux uuidgen md5 code break continue shift shfmt dprint oxfmt";

/** Subcommands that install, format or inform. */
const CHORES = "install i ci add remove uninstall update upgrade require get mod tidy fmt format clean init ls list " +
  "view info show why outdated audit config version env doc tree ps logs up down pull restore dump-autoload " +
  "whoami login link unlink pm dedupe prune approve-builds trust use tasks linters cache sync lock";
const TOOLCHAINS =
  "npm pnpm yarn bun deno composer go cargo dotnet ruff biome docker playwright vitest mise hatch golangci-lint";

/** Whether the step certainly checks nothing. */
export function isChore({ name, args, written }: Step): boolean {
  // As in `eval "$(pyenv init -)"`.
  if (written[0] === "eval" && name === `${EXPANSION}()`) return true;
  if (name === "xargs") return args.some((word) => among(PRINTERS, word) || among(MUTE, word) || among(OTHERS, word));
  if (name === "" || among(MUTE, name) || among(PRINTERS, name) || among(OTHERS, name)) return true;
  return (among(TOOLCHAINS, name) && among(CHORES, args[0])) || (args.length === 1 && among("-v -V -version", args[0]));
}

export function printsNothing({ name, args }: Step): boolean {
  return name === "" || among(MUTE, name) || (name === "git" && args[0] === "add") ||
    (name === "sed" && hasOption(args, "i"));
}

/** Whether the step has succeeded unless it said otherwise. */
export function announcesFailure({ name, args }: Step): boolean {
  if (name === "git") {
    return among("add status log show branch stash diff", args[0]) && !hasOption(args, "", "--quiet --exit-code");
  }
  return among(MUTE, name) || among(PRINTERS, name);
}
