import { among, hasOption } from "../shell/words.ts";
import type { Report, Tool } from "./tool.ts";
import { labelsFirst } from "./totals.ts";

const BUILD: Report = {
  kind: "build",
  failed: /^\[INFO\] BUILD FAILURE|^\[ERROR\] (?:Failed to execute goal|\[Help 1\] |Re-run Maven)/m,
  passed: /^\[INFO\] BUILD SUCCESS/m,
  problems: /^\[INFO\] (\d+) errors?$/gm,
  failures: /^\[ERROR\] (\S+\.(?:java|kt):\[\d+,\d+\]) (.+)/gm,
};

export const maven: Tool = {
  commands: ["mvn", "mvnw"],
  spoken: ["mvn test", "mvn verify", "surefire", "junit"],
  kinds: ["test", "build", "types"],
  ecosystems: ["jvm"],
  selectors: "-Dtest -pl --projects",
  ignoresOperands: true,
  given(args) {
    const silent = hasOption(args, "", "-q --quiet") || undefined;
    const tests = args.some((word) => among("test verify package install deploy", word));
    if (tests && !args.some((word) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(word))) return { silent };
    const builds = tests || args.some((word) => among("compile test-compile", word));
    return { kinds: ["build", "types"], reports: [BUILD], silent, incidental: !builds || undefined };
  },
  reports: [{
    kind: "test",
    failed: /^\[ERROR\] (?:Tests run: \d|Failed to execute goal \S*(?:surefire|failsafe))/m,
    passed: /^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: 0, Errors: 0/m,
    empty: /^\[INFO\] (?:No tests to run|Tests are skipped)/m,
    piecewise: true,
    counts: labelsFirst(/Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$/gm),
    failures: /^\[ERROR\] {3}(\w+\.\w+)/gm,
    passes: /^\[INFO\] Tests run: .* in (\S+)$/gm,
  }, BUILD],
};
