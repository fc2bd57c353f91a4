import { EXPANSION } from "../shell/tokens.ts";
import { among, optionValues } from "../shell/words.ts";

const SUBCOMMANDS = "run watch discover analyse analyze";
const WHOLE_PROJECT = ". ... src app lib";
const TEST_FOLDERS = "test tests spec specs __tests__";

/** Options known to take no value, so that the word after them is an operand. */
const SWITCHES =
  "-- -q -qq -v -vv -x -s -xvs -xq -xv -sv -vs -A -race -short -cover --test --run --verbose --quiet --silent " +
  "--release --lib --runInBand --coverage --no-coverage --no-check --allow-all --noEmit --fix --strict --bail --no-header";

/** Options whose value looks like a test file without selecting it. */
const NOT_SELECTING =
  "-c --config --ignore --deselect --exclude --require -r --import --preload --testPathIgnorePatterns -p";

const TEST_FILE = /[._-](?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py|Test\.php$|::|^(?:\.\/)?(?:tests?|spec)\/\w/;

/** The paths and names that narrow a run. In doubt a word is left out, since a filter can only cause an alarm. */
export function filtersOf(args: string[], selectors = ""): string[] {
  const paths = args.filter((word, at) => {
    const before = args[at - 1] ?? "";
    if (/^-|^\w+=/.test(word) || among(selectors, before) || among(NOT_SELECTING, before)) return false;
    const isOperand = !before.startsWith("-") || before.includes("=") || among(SWITCHES, before);
    return isOperand || isTestFile(word);
  });
  const selected = optionValues(args, selectors).filter((value) => !value.startsWith("not "));
  const places = paths.filter((word) => !among(SUBCOMMANDS, word) && !/^\d*$/.test(word)).map(withoutGlob);
  return [...(places.some(isEverything) ? [] : places), ...selected.filter((value) => !isEverything(value))];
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

function isEverything(word: string): boolean {
  const bare = word.replace(/^\.\/|\/$/g, "");
  if (bare === "" || among(WHOLE_PROJECT, bare) || among(TEST_FOLDERS, bare.split("/").at(-1))) return true;
  return word.includes(EXPANSION) || /\.slnx?$/.test(word);
}
