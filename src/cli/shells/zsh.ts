import { singleQuoted } from "../../store/text.ts";
import { type Choices, type Completion, type FlagOffer, TOP_FLAGS } from "./offers.ts";

/** Works both sourced and saved as `_kasidit` on `fpath`. */
export function zshScript(offers: Completion[]): string {
  const branches = offers.map(({ name, flags, words }) => {
    const word = words.length ? [singleQuoted(`${words === "files" ? "*" : "1"}:argument:${action(words)}`)] : [];
    return `${name}) _arguments ${[...flags.map(flagSpec), ...word].join(" ")} ;;`;
  });
  return `#compdef kasidit
# Add to ~/.zshrc, after compinit: eval "$(kasidit completions zsh)"

_kasidit() {
  local context state state_descr line
  local -A opt_args
  local -a subcommands=(
    ${offers.map(({ name, summary }) => singleQuoted(`${name}:${summary}`)).join("\n    ")}
  )
  _arguments ${TOP_FLAGS.map(flagSpec).join(" ")} '1:command:->command' '*::argument:->argument' && return
  case $state:$words[1] in
    command:*) _describe command subcommands ;;
    ${branches.map((branch) => `argument:${branch}`).join("\n    ")}
  esac
}

if [[ $funcstack[1] == _kasidit ]]; then _kasidit "$@"; else compdef _kasidit kasidit; fi`;
}

function flagSpec({ name, summary, value }: FlagOffer): string {
  const description = `[${summary.replace(/[[\]:\\]/g, "\\$&")}]`;
  return singleQuoted(value ? `--${name}=${description}:${name}:${action(value)}` : `--${name}${description}`);
}

function action(choices: Choices): string {
  return choices === "files" ? "_files" : choices.length ? `(${choices.join(" ")})` : " ";
}
