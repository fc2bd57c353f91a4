import { isTaskFile } from "../../tasks/files.ts";
import type { Entry } from "../ledger/entry.ts";
import { anyOf, pattern } from "../patterns.ts";
import { without } from "./test_text.ts";

const SETTINGS_FILE = pattern`(?:^|/)${anyOf`
  (?:jest|vitest|vite|playwright|cypress|eslint|ava|karma)\.conf(?:ig)?\.\w+, \.(?:eslintrc|mocharc|nycrc|c8rc|oxlintrc)(?:\.\w+)?,
  \.(?:eslint|prettier|stylelint)ignore, [tj]sconfig[\w.-]{0,40}\.json, biome\.jsonc?, bunfig\.toml, (?:pytest|mypy)\.ini, setup\.cfg,
  conftest\.py, \.(?:coveragerc|flake8|pylintrc|rspec|simplecov), \.?(?:ruff|clippy|nextest)\.toml, pyrightconfig\.json,
  \.golangci\.\w+, Cargo\.toml, (?:phpunit|psalm|phpcs)\.xml(?:\.dist)?, phpstan[\w.-]{0,20}\.neon(?:\.dist)?, \.rubocop\w{0,8}\.yml,
  pom\.xml, build\.gradle(?:\.kts)?, [\w.-]{1,80}\.(?:csproj|runsettings), Directory\.Build\.props,
  (?:run[_-]?)?(?:tests?|ci|checks?|lint)\.sh`}$`;
const LETS_FAILURE_PASS = pattern`${anyOf`
  \|\| ?(?:true|:|exit 0|echo)(?!\w), ; ?(?:true|exit 0)\b, passWithNoTests, --exit-zero, --issues-exit-code[= ]0, ignoreFailures,
  testFailureIgnore, ignore_errors?\b, skipTests, ignoreBuildErrors, ^-[a-z@].{0,80}(?:test|lint), "(?:test|lint)": ?"(?:echo|true|exit 0)`}`;
const LEAVES_OUT = pattern`${anyOf`
  [iI]gnore, [eE]xclude, --deselect, norecursedirs, -skip\b, --skip\b, --invert, -[km] ["']not\b, NoWarn, \bomit\b, ^disable\b`}`;
const TURNS_OFF = pattern`${anyOf`
  (?:[sS]trict|noImplicit|noUnused|noUnchecked|checkJs|disallow_|warn_|TreatWarningsAsErrors|Enabled)\w{0,30}"? ?[:=>] ?[fF]alse,
  : ?\[?["'](?:off|warn)["'], = ?"allow"`}`;
const MINIMUM =
  /(?:threshold|fail[_-]under|minimum\w{0,10}|lines|branches|functions|statements|level)["']? ?[:= ] ?(\d{1,3})/i;
const MAXIMUM = /max[\w-]{0,20}["']? ?[:= ] ?(\d{1,6})/i;
const LIST_ITEM = /^(?:- |["'][^"']{1,200}["'],?$)/;

/** Whether a file decides what a check runs and how strict it is. */
export function setsUpChecks(path: string): boolean {
  return isTaskFile(path) || SETTINGS_FILE.test(path);
}

/** The new line by which an edit of such a file asks less of the check. */
export function looseningLine({ path, edit, shell }: Entry<"edit">): string | undefined {
  const [old, now] = [
    linesOf(edit?.before ?? edit?.removed ?? ""),
    linesOf(edit?.after ?? edit?.added ?? shell?.text ?? ""),
  ];
  const [gone, added] = [without(old, now), without(now, old)];
  return added.find((line) => {
    if (path.endsWith("ignore")) return true;
    const isNew = (form: RegExp): boolean =>
      form.test(line) && !gone.some((each) => form.test(each) && each.length >= line.length);
    if ([LETS_FAILURE_PASS, LEAVES_OUT, TURNS_OFF].some(isNew)) return true;
    const heading = LIST_ITEM.test(line) && now.slice(0, now.indexOf(line)).findLast((each) => !LIST_ITEM.test(each));
    if (heading && LEAVES_OUT.test(heading) && !gone.includes(line.replace(/,$/, ""))) return true;
    if (!MINIMUM.test(line) && !MAXIMUM.test(line)) return false;
    const rise = (form: RegExp, former: string): number =>
      Number(form.exec(line)?.[1]) - Number(form.exec(former)?.[1]);
    const sameSetting = gone.filter((former) => former.replace(/\d+/g, "") === line.replace(/\d+/g, ""));
    return sameSetting.some((former) => rise(MINIMUM, former) < 0 || rise(MAXIMUM, former) > 0);
  });
}

function linesOf(text: string): string[] {
  return text.split("\n", 1000).map((line) => line.trim().slice(0, 400)).filter((line) => !/^(?:$|#|\/\/)/.test(line));
}
