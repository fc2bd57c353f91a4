import { type Choices, type Completion, type FlagOffer, TOP_FLAGS } from "./offers.ts";

/** Keeps to bash 3.2, which macOS ships, and needs no bash-completion package. */
export function bashScript(offers: Completion[]): string {
  const values = offers.flatMap(({ name, flags }) =>
    flags.flatMap((flag) => flag.value ? [`"${name} --${flag.name}") reply='${spell(flag.value)}' ;;`] : [])
  );
  const commands = offers.map(({ name, flags, words }) =>
    `${name}) flags='${spellFlags(flags)}' words='${spell(words)}' ;;`
  );
  return `# Add to ~/.bashrc: eval "$(kasidit completions bash)"

# Succeeds if the command's option takes a value, and leaves the choices in $reply.
_kasidit_value() {
  case "$1 $2" in
    ${values.join("\n    ")}
    *) return 1 ;;
  esac
}

_kasidit() {
  local command=\${COMP_WORDS[1]} current=\${COMP_WORDS[COMP_CWORD]} flags words reply option index match
  COMPREPLY=()
  ((COMP_CWORD > 1)) || command=-
  case $command in
    -) flags='${spellFlags(TOP_FLAGS)}' words='${offers.map(({ name }) => name).join(" ")}' ;;
    ${commands.join("\n    ")}
  esac
  # Bash splits --option=value into three words.
  [[ $current == = ]] && current=
  for ((index = 2; index < COMP_CWORD; index++)); do
    match=\${COMP_WORDS[index]}
    [[ $match == = ]] && continue
    [[ $match != -* && $words != :files ]] && ! _kasidit_value "$command" "$option" && words=
    option=$match
  done
  if ! _kasidit_value "$command" "$option"; then
    if [[ $current == -* || -z $words ]]; then reply=$flags; else reply=$words; fi
  fi
  while IFS= read -r match; do COMPREPLY+=("$match"); done < <(
    if [[ $reply == :files ]]; then compgen -f -- "$current"; else compgen -W "$reply" -- "$current"; fi
  )
  [[ $reply == :files ]] && compopt -o filenames 2>/dev/null
  return 0
}

complete -F _kasidit kasidit`;
}

function spell(choices: Choices): string {
  return choices === "files" ? ":files" : choices.join(" ");
}

function spellFlags(flags: FlagOffer[]): string {
  return flags.map(({ name }) => `--${name}`).join(" ");
}
