import { type Choices, type Completion, type FlagOffer, TOP_FLAGS } from "./offers.ts";

const PREAMBLE = `# Save as ~/.config/fish/completions/kasidit.fish

function __kasidit_in --argument-names name
    set -l words (commandline -opc)
    test "$words[2]" = "$name"
end

# Whether no word follows the command yet. The arguments are its options that take a value.
function __kasidit_first
    set -l previous
    for word in (commandline -opc)[3..]
        string match -q -- '-*' $word; or contains -- "$previous" $argv; or return 1
        set previous $word
    end
    return 0
end

complete -c kasidit -f`;

export function fishScript(offers: Completion[]): string {
  const rules = [
    ...TOP_FLAGS.map((flag) => `-n __kasidit_in ${flagRule(flag)}`),
    ...offers.map(({ name, summary }) => `-n __kasidit_in -a ${name} -d ${quote(summary)}`),
    ...offers.flatMap(commandRules),
  ];
  return [PREAMBLE, ...rules.map((rule) => `complete -c kasidit ${rule}`)].join("\n");
}

function commandRules({ name, flags, words }: Completion): string[] {
  const inside = `__kasidit_in ${name}`;
  const valued = flags.filter(({ value }) => value).map((flag) => ` --${flag.name}`).join("");
  const condition = words === "files" ? inside : `${inside}; and __kasidit_first${valued}`;
  const wordRules = words.length ? [`-n '${condition}' ${choicesRule(words)}`] : [];
  return [...flags.map((flag) => `-n '${inside}' ${flagRule(flag)}`), ...wordRules];
}

function flagRule({ name, summary, value }: FlagOffer): string {
  return `-l ${name} -d ${quote(summary)}${value ? ` -r ${choicesRule(value)}` : ""}`;
}

function choicesRule(choices: Choices): string {
  return choices === "files" ? "-F" : `-f -a '${choices.join(" ")}'`;
}

function quote(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}
