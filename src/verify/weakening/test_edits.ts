import type { Edit } from "../../host/transcript/events.ts";
import type { Entry, ShellEdit } from "../ledger/entry.ts";
import { holdsTests, isSource, projectPath } from "../source.ts";
import {
  assertionsIn,
  codeLines,
  isAlwaysTrue,
  MAY_SKIP,
  namesOf,
  skipOf,
  type TestCase,
  testsIn,
  without,
} from "./test_text.ts";

/** One thing that an edit took from the tests. `cut` is an edit whose effect only a run can show. */
export interface Weakening {
  how: "skipped" | "guarded" | "focused" | "removed" | "stripped" | "deleted" | "emptied" | "cut";
  /** The test's name, where the edit shows it. */
  test: string;
  /** The assertions that went. */
  assertions: string[];
  /** The code that went, or the test that no longer runs. */
  text: string;
}

const SKIPS = { always: "skipped", conditional: "guarded", only: "focused" } as const;
const TABLE_DRIVEN = /\.each\b|parametrize|subTest|^for\b|forEach|dataProvider|InlineData|TestCase\(|Parameterized/i;
export const SUBSTITUTION = /\b(?:sed|perl) .{0,40}?\bs([/|#])(.{1,200}?)\1(.{0,200}?)\1/;
const DELETES_ASSERTIONS = /\/[^/\n]{0,60}(?:assert|expect)[^/\n]{0,60}\/d\b/;
const EMPTIES = /^(?:(?:echo|printf)(?: -n)?|:|true|cat \/dev\/null)?[ "']{0,4}$|^truncate /;

export function isSkip(how: Weakening["how"]): boolean {
  return how === "skipped" || how === "guarded" || how === "focused";
}

/** Rust keeps its tests beside the code. */
export function mayHoldTests(path: string): boolean {
  return holdsTests(path) || (path.endsWith(".rs") && isSource(path));
}

export function weakeningsBy({ path, edit, shell }: Entry<"edit">, root: string): Weakening[] {
  if (edit) return byTool(edit, holdsTests(path));
  const how = shell && holdsTests(path) ? byShell(shell, root) : undefined;
  return how ? [{ how, test: "", assertions: [], text: "" }] : [];
}

function byTool({ removed, added, before, after, whole }: Edit, isTestFile: boolean): Weakening[] {
  if (removed === undefined && whole && isTestFile) return [{ how: "cut", test: "", assertions: [], text: "" }];
  if (!removed || onlyAdds(removed, added)) return [];
  const [old, now] = [testsIn(before ?? removed), testsIn(after ?? added)];
  const [oldLines, nowLines] = [old.flatMap(({ lines }) => lines), now.flatMap(({ lines }) => lines)];
  const newLines = without(nowLines, oldLines);
  const skips = newSkips(old, now);
  if (skips.length > 0 || newLines.some((line) => TABLE_DRIVEN.test(line))) return skips;

  const goneNames = new Set(without(namesOf(old), namesOf(now)));
  const gone = new Set(without(assertionsIn(oldLines), assertionsIn(nowLines)));
  const goneFrom = ({ lines }: TestCase): string[] => assertionsIn(lines).filter((line) => gone.has(line));
  if (namesOf(now).length < namesOf(old).length) {
    // With a new name among them the tests were merged or rewritten, and so they were if their assertions live on.
    if (without(namesOf(now), namesOf(old)).length > 0) return [];
    return old.filter((test) => !test.isGroup && goneNames.has(test.name) && skipOf(test) !== "always")
      .filter((test) => assertionsIn(test.lines).length === 0 || goneFrom(test).length > 0)
      .map((test) => ({ how: "removed", test: test.name, assertions: goneFrom(test), text: test.lines.join("\n") }));
  }
  // Any new call may be a helper or a matcher that does the same work.
  const isRewritten = newLines.some((line) => /\w\(|assert/.test(line) && !isAlwaysTrue(line) && !declaresTest(line));
  if (isRewritten) return [];
  const text = without(oldLines, nowLines).join("\n");
  // It may have been a row in a table of cases.
  if (gone.size === 0) {
    return isTestFile && text && newLines.length === 0 ? [{ how: "cut", test: "", assertions: [], text }] : [];
  }
  const kept = new Map(now.map(({ name, lines }) => [name, assertionsIn(lines)]));
  return old.filter((test) => isTestFile || !test.isGroup).flatMap((test) => {
    const assertions = without(goneFrom(test), kept.get(test.name) ?? []);
    return assertions.length > 0 ? [{ how: "stripped" as const, test: test.name, assertions, text }] : [];
  });
}

/** Spares reading the whole file twice: every line stays, and the new ones can neither skip nor comment out others. */
function onlyAdds(removed: string, added: string): boolean {
  const [old, now] = [removed.split("\n"), added.split("\n")];
  const fresh = without(now, old).join("\n");
  return without(old, now).length === 0 && !MAY_SKIP.test(fresh) && !/\/\*|\*\/|"""|'''|`/.test(fresh);
}

/** A test that is skipped from its first day takes nothing away. */
function newSkips(old: TestCase[], now: TestCase[]): Weakening[] {
  const are = now.filter(skipOf);
  const were = are.length > 0 ? old.filter(skipOf) : [];
  if (are.length <= were.length) return [];
  const [oldNames, skippedNames] = [old, were].map((tests) => new Set(tests.map(({ name }) => name)));
  return are.flatMap((test) => {
    const skip = skipOf(test);
    if (!skip || skippedNames?.has(test.name) || (now.length > old.length && !oldNames?.has(test.name))) return [];
    return [{ how: SKIPS[skip], test: test.name, assertions: [], text: test.lines.join("\n") }];
  });
}

function declaresTest(line: string): boolean {
  return testsIn(line).length > 1 && assertionsIn([line]).length === 0;
}

/** A shell edit shows no text of the file, but `sed` spells out what it does. */
function byShell({ text, how, deleted, movedTo, restored }: ShellEdit, root: string): Weakening["how"] | undefined {
  if (restored || how === "git" || how === "append") return undefined;
  if (deleted) return movedTo && holdsTests(projectPath(root, movedTo)) ? undefined : "deleted";
  const [, , from = "", to = ""] = SUBSTITUTION.exec(text) ?? [];
  const skips = (code: string): boolean =>
    !!skipOf({ name: "", isGroup: false, lines: codeLines(code.replaceAll("\\", "")) });
  if (skips(to) && !skips(from)) return "skipped";
  if (DELETES_ASSERTIONS.test(text)) return "stripped";
  return EMPTIES.test(text) ? "emptied" : "cut";
}
