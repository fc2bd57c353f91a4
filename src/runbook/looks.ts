import { editsOf } from "../verify/commands/edits.ts";
import { inlineCode } from "../verify/commands/inline_code.ts";
import type { Step } from "../verify/shell/step.ts";
import { among, hasOption, operands } from "../verify/shell/words.ts";

const LOOKING = "ls cat bat head tail less more grep egrep rg ag find fd tree wc sed awk jq yq sort uniq cut tr nl " +
  "column diff cmp comm echo printf pwd cd pushd popd which type command file stat du df ps lsof pgrep test [ [[ true " +
  "false sleep date whoami uname printenv env basename dirname realpath readlink xxd od hexdump strings read set : " +
  "tee paste rev tac seq continue break exit json.tool";
const GIT_LOOKING = "status diff log show blame grep ls-files ls-tree ls-remote rev-parse rev-list cat-file describe " +
  "shortlog reflog merge-base check-ignore for-each-ref show-ref diff-tree name-rev";
const LISTING = "list ls view show status diff checks search get describe logs ps images info doc why outdated";
const QUERY = /^\s*(?:select |explain |show |\.schema|\.tables|\\d)[^;]*;?\s*$/i;

/** Whether a step only looks around, which is no part of a procedure. */
export function isLook(step: Step): boolean {
  const { name, args } = step;
  if (editsOf(step, [step]).length > 0) return false;
  if (name === "find") {
    return !args.some((word, at) => word === "-delete" || (word === "-exec" && !among(LOOKING, args[at + 1])));
  }
  if (name === "xargs") return among(LOOKING, operands(args, "-I -n -P")[0]);
  if (!name || among(LOOKING, name) || hasOption(args, "", "--help --version")) return true;
  if (step.piped && inlineCode(step)) return true;
  if (name === "curl") {
    const saves = args.some((word, at) => among("-o --output", word) && args[at + 1] !== "/dev/null");
    return !saves && !hasOption(args, "XdFTOf", "--request --data --data-binary --data-raw --json --form --fail");
  }
  if (among("sqlite3 psql mysql", name)) return QUERY.test(args.at(-1) ?? "");
  const [verb, object] = operands(args);
  if (name === "git") {
    return among(GIT_LOOKING, verb) || among("list show get-url", object) ||
      (among("branch tag remote config", verb) &&
        (!object || hasOption(args, "l", "--list --get --contains --merged --sort --points-at")));
  }
  if (name === "gh" && verb === "api") return !hasOption(args, "XfF", "--method --field --input");
  return among("gh glab docker kubectl npm pnpm yarn pip go brew helm kasidit", name) &&
    (among(LISTING, verb) || (among("gh glab", name) && among(LISTING, object)));
}
