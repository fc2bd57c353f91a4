import type { CheckKind } from "./effect.ts";

/**
 * How a tool words its result. Patterns see trimmed lines of bounded length, without colour or blank lines.
 * `failed` outranks `passed`, which outranks `empty`.
 */
export interface Report {
  kind: CheckKind;
  failed?: RegExp;
  passed?: RegExp;
  empty?: RegExp;
  /** A sign of failure that other programs print too. It counts only when nothing else can have printed it. */
  suspect?: RegExp;
  /** It reports package by package, so a part of the output does not speak for the whole. */
  piecewise?: true;
  /** It prints its `passed` line after failures too, so that line needs the ones above it. */
  failsAbove?: true;
}

export const REPORTS = {
  node: {
    kind: "test",
    failed: /^[#ℹ] (?:fail|cancelled) [1-9]|^✖ failing tests:/m,
    passed: /^[#ℹ] fail 0$(?<!pass 0\n. fail 0)/m,
    empty: /^[#ℹ] pass 0$|^Could not find '/m,
    suspect: /^not ok \d|^code: 'ERR_ASSERTION'/m,
  },
  // Pest and `artisan test` word their totals as Jest does.
  jest: {
    kind: "test",
    failed: /^Test(?:s| Suites): +(?:\d+ \w+, ){0,6}[1-9]\d* failed/m,
    passed: /^Tests: +(?:\d+ (?!failed)\w+, ){0,6}[1-9]\d* passed/m,
    empty: /^(?:INFO +)?No tests found|^Tests: +(?:\d+ skipped, )?\d+ total/m,
    suspect: /^FAIL +\S/m,
  },
  vitest: {
    kind: "test",
    failed: /^(?:Test Files|Tests) +[1-9]\d* failed|^Errors +[1-9]\d* error/m,
    passed: /^(?:Test Files|Tests) +[1-9]\d* passed/m,
    empty: /^No test files found|^Tests +\d+ skipped \(/m,
    suspect: /^FAIL +\S/m,
  },
  mocha: {
    kind: "test",
    failed: /^[1-9]\d* failing$/m,
    passed: /^[1-9]\d* passing \(/m,
    empty: /^0 passing|^Error: No test files found/m,
  },
  playwright: {
    kind: "test",
    failed: /^[1-9]\d* failed$/m,
    passed: /^[1-9]\d* passed \(/m,
    empty: /^Error: No tests found/m,
    failsAbove: true,
  },
  deno: {
    kind: "test",
    failed: /^FAILED \| \d+ passed|^error: Test failed/m,
    passed: /^ok \| [1-9]\d* passed/m,
    empty: /^ok \| 0 passed|^error: No test modules found/m,
    suspect: /^error: /m,
  },
  bun: {
    kind: "test",
    failed: /^[1-9]\d* fail$/m,
    passed: /^0 fail$(?<!^0 pass\n0 fail)/m,
    empty: /^0 pass$|^No tests found!|^error: regex .* matched 0 tests/m,
  },
  pytest: {
    kind: "test",
    failed: /^(?:=+ )?(?:\d+ \w+, ){0,6}[1-9]\d* (?:failed|errors?)(?:, \d+ [a-z ]+){0,6} in \d[\d.]*s/m,
    passed: /^(?:=+ )?[1-9]\d* passed(?:, \d+ [a-z ]+){0,6} in \d[\d.]*s/m,
    empty: /^(?:=+ )?(?:no tests ran|\d+ (?:deselected|skipped|warnings?)(?:, \d+ \w+){0,6}) in \d/m,
    suspect: /^(?:FAILED|ERROR) \S+\.py|^ImportError while loading conftest/m,
  },
  unittest: {
    kind: "test",
    failed: /^FAILED \((?:failures|errors)=/m,
    passed: /^OK(?<!Ran 0 tests in \S{1,12}\nOK)(?: \((?:skipped|expected).*)?$/m,
    empty: /^Ran 0 tests|^NO TESTS RAN/m,
  },
  phpunit: {
    kind: "test",
    failed: /^(?:FAILURES|ERRORS)!$|^Tests: \d+, Assertions: \d+, (?:Errors|Failures): [1-9]/m,
    passed: /^OK \([1-9]\d* tests?, |^OK, but /m,
    empty: /^No tests executed!/m,
    suspect: /^(?:PHP )?(?:Fatal|Parse) error:/m,
  },
  go: {
    kind: "test",
    failed: /^FAIL(?:$|\t)|^--- FAIL: /m,
    passed: /^ok +\t\S+\t(?!.*\[no tests to run)/m,
    empty: /\[no test(?: files|s to run)\]$/m,
    piecewise: true,
  },
  cargo: {
    kind: "test",
    failed:
      /^test result: FAILED|^error: (?:(?:doc)?test (?:run )?failed|\d+ targets? failed)|^Summary .* [1-9]\d* failed/m,
    passed: /^test result: ok\. [1-9]|^Summary .* run: [1-9]\d* passed/m,
    empty: /^test result: ok\. 0 passed|^error: no tests to run/m,
    suspect: /^error(?:\[E\d+\]|: could not compile)/m,
    piecewise: true,
  },
  rspec: {
    kind: "test",
    failed: /^\d+ examples?, (?:[1-9]\d* failure|.* occurred outside of)|^Failed examples:|^rspec \.\/\S+ # /m,
    passed: /^[1-9]\d* examples?, 0 failures(?:, \d+ pending)?$/m,
    empty: /^0 examples, 0 failures/m,
  },
  minitest: {
    kind: "test",
    failed: /^\d+ runs, \d+ assertions, (?:[1-9]\d* failures|0 failures, [1-9])/m,
    passed: /^[1-9]\d* runs, \d+ assertions, 0 failures, 0 errors/m,
    empty: /^0 runs, /m,
  },
  // What a project's home-made runner tends to print.
  plain: {
    kind: "test",
    failed: /^(?:\w+: )?\d+ passed, [1-9]\d* failed(?:, \d+ \w+)?$/m,
    passed: /^(?:\w+: )?[1-9]\d* passed, 0 failed(?:, \d+ \w+)?$/m,
  },
  surefire: {
    kind: "test",
    failed: /^\[ERROR\] (?:Tests run: \d|Failed to execute goal \S*(?:surefire|failsafe))/m,
    passed: /^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: 0, Errors: 0/m,
    empty: /^\[INFO\] (?:No tests to run|Tests are skipped)/m,
    piecewise: true,
  },
  gradleTest: {
    kind: "test",
    failed: /^\d+ tests? completed, [1-9]\d* failed|^> There were failing tests/m,
    passed: /^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m,
    empty: /^> Task \S*:test NO-SOURCE|^> No tests found for given includes/m,
    piecewise: true,
  },
  dotnetTest: {
    kind: "test",
    failed: /^Failed! +- Failed: |^Test Run Failed|^Test summary: total: \d+, failed: [1-9]/m,
    passed: /^Passed! +- Failed: +0|^Test Run Successful|^Test summary: total: [1-9]\d*, failed: 0/m,
    empty: /^No test (?:is available|matches the given)/m,
    suspect: /: error [A-Z]+\d+:/,
    piecewise: true,
  },
  maven: {
    kind: "build",
    failed: /^\[INFO\] BUILD FAILURE|^\[ERROR\] (?:Failed to execute goal|\[Help 1\] |Re-run Maven)/m,
    passed: /^\[INFO\] BUILD SUCCESS/m,
  },
  gradle: { kind: "build", failed: /^BUILD FAILED in /m, passed: /^BUILD SUCCESSFUL in /m },
  dotnet: { kind: "build", failed: /^Build FAILED|^[1-9]\d* Error\(s\)/m, passed: /^Build succeeded|^0 Error\(s\)/m },
  rustc: {
    kind: "build",
    failed: /^error(?:\[E\d+\]|: could not compile)/m,
    passed: /^Finished .* target\(s\) in /m,
    suspect: /^error: /m,
  },
  goBuild: { kind: "build", suspect: /^(?:vet: )?\S+\.go:\d+:\d+: /m },
  bundler: {
    kind: "build",
    failed:
      /^error during build:|^(?:[✗x] )?Build failed (?:in|with) |^Failed to compile|^webpack .* compiled with \d+ error/m,
    passed: /^✓ built in |^(?:✓ )?Compiled successfully|^webpack .* compiled successfully/m,
  },
  tsc: {
    kind: "types",
    failed: /(?:^|: | - )error TS\d+: |^Found [1-9]\d* errors? in (?:\S+:\d+|\d+ files\.|the same file.*)$/m,
  },
  denoCheck: {
    kind: "types",
    failed: /^(?:error: )?TS\d+ \[ERROR\]|^error: Type checking failed/m,
    passed: /^Check \S+$/m,
    suspect: /^error: /m,
  },
  mypy: {
    kind: "types",
    failed: /^Found [1-9]\d* errors? in \d+ files? \(|^\S+\.pyi?:\d+: error: /m,
    passed: /^Success: no issues found/m,
  },
  pyright: {
    kind: "types",
    failed: /^[1-9]\d* errors?, \d+ warnings?, \d+ /m,
    passed: /^0 errors, \d+ warnings?, \d+ /m,
  },
  phpstan: { kind: "types", failed: /^\[ERROR\] Found \d+ error/m, passed: /^\[OK\] No errors/m },
  eslint: {
    kind: "lint",
    failed: /^✖ \d+ problems? \([1-9]|^\d+:\d+ +error {2}|^ESLint found too many warnings|^Oops! Something went wrong/m,
    passed: /^✖ \d+ problems? \(0 errors|^✔ No ESLint warnings or errors/m,
  },
  biome: {
    kind: "lint",
    failed: /^Found [1-9]\d* errors?\.$|^× Some errors were emitted/m,
    passed: /^Checked \d+ files? in /m,
  },
  denoLint: {
    kind: "lint",
    failed: /^Found [1-9]\d* problems?$/m,
    passed: /^Checked \d+ files?$/m,
    failsAbove: true,
  },
  ruff: {
    kind: "lint",
    failed: /^Found [1-9]\d* errors?(?:\.| \(\d+ fixed, [1-9].*)$|^\[\*\] \d+ fixable/m,
    passed: /^All checks passed!|^Found \d+ errors? \(\d+ fixed, 0 remaining/m,
    suspect: /^\S+\.py:\d+:\d+: [A-Z]+\d+ /m,
  },
  php: { kind: "lint", failed: /^Errors parsing /m, passed: /^No syntax errors detected/m },
  commit: {
    kind: "commit",
    passed: /^\[[^\]\n]+ [0-9a-f]{7,40}\] /m,
    suspect: /^(?:nothing (?:added )?to commit|no changes added to commit|fatal: |husky - .* (?:failed|exited))/m,
  },
  push: {
    kind: "push",
    failed:
      /^! \[(?:remote )?rejected\]|^error: failed to push|^hint: See the 'Note about fast-forwards'|^and the repository exists\.|^fatal: (?:No configured push|The current branch \S+ has no upstream)/m,
    passed:
      /^(?:\+ )?[0-9a-f]{7,}\.{2,3}[0-9a-f]{7,} +\S+ +-> |^\* \[new \w+\] |^Everything up-to-date|^branch .* set up to track/m,
    suspect: /^fatal: /m,
  },
} satisfies Record<string, Report>;

export type ReportName = keyof typeof REPORTS;
