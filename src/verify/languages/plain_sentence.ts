/** The check that a command in backticks stands for. */
const COMMANDS: [string, RegExp][] = [
  ["typecheck", /\b(?:tsc|mypy|pyright|phpstan|type-?check|(?:deno|cargo) check)\b/],
  ["lint", /\b(?:lint|eslint|ruff|clippy|rubocop|flake8|pylint|vet)\b/],
  ["tests", /^(?:\S+ ){1,4}(?:--)?test\b|\b(?:pytest|jest|vitest|phpunit|rspec|unittest)\b/],
  ["build", /^(?:\S+ ){1,3}(?:build|compile)\b|^make$/],
];

/** Lower case, a table row as "cell: cell", a command as the check it is, and other code marked with `§`. */
export function plainSentence(sentence: string): string {
  return sentence.toLowerCase().replace(/`([^`]{1,300})`/g, (_, code: string) => nameFor(code))
    .replace(/^\| ?| ?\|$|(?<![\w§])[*_]|[*_](?!\w)/g, "")
    .replace(/ ?\| ?/g, ": ")
    .replace(/\bmake (?=(?:test|build|lint) (?:passe[sd]|succeed|is ))/, "")
    .replace(/^\[high\]:? |^\[x\] (?=\w+ \w)/, "");
}

function nameFor(code: string): string {
  const isCommand = !/\b(?:pass|passed|passing|green|clean|ok)\b|^\S*[./_]\S*$/.test(code);
  const check = isCommand ? COMMANDS.find(([, pattern]) => pattern.test(code))?.[0] : undefined;
  if (!check) return code.includes(" ") ? "§code" : `§${code}`;
  const target = check === "tests" ? / (\S{0,80}\w[/.]\w\S{0,80})$/.exec(code)?.[1] : undefined;
  return target ? `§${target} tests` : check;
}
