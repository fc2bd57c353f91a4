import { EXPANSION } from "../shell/tokens.ts";
import { among, optionValues } from "../shell/words.ts";
import type { Tool } from "../tools/tool.ts";

type TestSelection = Pick<Tool, "selectors" | "narrowing" | "ignoresOperands">;

/** What narrows a run when it is passed on to a task, whichever tool is behind it. */
export const PASSED_ON: TestSelection = {
  selectors: "-t -k -g -run --grep --filter --project --testNamePattern --testPathPattern --testPathPatterns " +
    "--test-name-pattern --shard",
  narrowing: "--changed --onlyChanged --lf --last-failed",
};

const SUBCOMMANDS = "run watch related discover analyse analyze";
const WHOLE_PROJECT = ". ... src app lib";
const TEST_FOLDERS = "test tests spec specs __tests__ t";

/** Options known to take no value, so that the word after them is an operand. */
const SWITCHES =
  "-- -q -qq -v -vv -vvv -x -s -xvs -xq -xv -sv -vs -svx -vx -A -u -race -short -cover -failfast -json " +
  "--test --run --verbose --quiet --silent --release --lib --workspace --all-features --all-targets --nocapture " +
  "--runInBand --forceExit --detectOpenHandles --passWithNoTests --ci --headed --update --coverage --allow-all " +
  "--noEmit --fix --write --unsafe --strict --bail --lf --parallel";

/** Options whose value looks like a test file without selecting it. */
const NOT_SELECTING = "-c --config --ignore --deselect --exclude --require -r --import --preload " +
  "--testPathIgnorePatterns -p -o -coverpkg --output --outputFile";

const TEST_FILE =
  /[._-](?:test|spec)\.\w+$|(?:^|\/)test[_-][\w-]+\.\w+|Test\.php$|(?:^|\/)x?t\/.+\.t$|::|(?:^|\/)(?:tests?|spec|__tests__)\/\w|\w\/\.\.\.$/;

/** The paths and names that narrow a run. In doubt a word is left out, since a filter can only cause an alarm. */
export function filtersOf(args: string[], selection: TestSelection, cwd: string): string[] {
  const { selectors = "", narrowing = "", ignoresOperands } = selection;
  const paths = ignoresOperands ? [] : args.filter((word, at) => {
    const before = args[at - 1] ?? "";
    if (/^-|^\w+=/.test(word) || among(selectors, before) || among(NOT_SELECTING, before)) return false;
    const isOperand = !before.startsWith("-") || before.includes("=") || before.startsWith("--no-") ||
      among(SWITCHES, before);
    return isOperand || isTestFile(word);
  });
  const selected = optionValues(args, selectors).filter((value) => !value.startsWith("not "));
  const places = paths.filter((word) => !among(SUBCOMMANDS, word) && !/^\d*$/.test(word)).map(withoutGlob);
  return [
    ...places.some((place) => isEverything(place, cwd)) ? [] : places,
    ...selected.filter((value) => !isEverything(value, cwd)),
    ...args.filter((word) => among(narrowing, word)),
  ];
}

export function isTestFile(word: string): boolean {
  return TEST_FILE.test(word);
}

/** `tests/**` narrows no more than `tests` does, but `tests/cart*.js` does. */
function withoutGlob(word: string): string {
  const parts = word.split("/");
  const glob = parts.findIndex((part) => part.startsWith("*") || part.startsWith("test_*"));
  return glob < 0 ? word : parts.slice(0, glob).join("/");
}

/** `tests` and `src/__tests__` are all there is; `packages/api/tests` is one package's. */
function isEverything(word: string, cwd: string): boolean {
  const parts = (`${word}/`.startsWith(`${cwd}/`) ? word.slice(cwd.length) : word).split("/").filter(Boolean);
  return parts.every((part) => among(WHOLE_PROJECT, part) || among(TEST_FOLDERS, part)) ||
    word.includes(EXPANSION) || /\.slnx?$/.test(word);
}
