import { hasOption } from "../shell/words.ts";
import type { Report, Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

const BUILD: Report = { kind: "build", failed: /^BUILD FAILED in /m, passed: /^BUILD SUCCESSFUL in /m };

export const gradle: Tool = {
  commands: ["gradle", "gradlew"],
  spoken: ["gradle test"],
  kinds: ["test", "build", "types"],
  ecosystems: ["jvm"],
  selectors: "--tests",
  ignoresOperands: true,
  given(args) {
    const goals = ` ${args.filter((word) => word.length < 100).join(" ")} `;
    const silent = hasOption(args, "", "-q --quiet") || undefined;
    const tests = /[ :](?:test\w*|[a-z]\w*Test|check|build) /.test(goals);
    if (tests && !/ (?:-x|--exclude-task) test /.test(goals)) return { silent };
    if (/[ :](?:lint\w*|detekt\w*|ktlintCheck|checkstyle\w*) /.test(goals)) {
      return { kinds: ["lint"], reports: [BUILD], silent };
    }
    const builds = tests || /[ :](?:assemble\w*|compile\w*|classes|jar|bootJar) /.test(goals);
    return { kinds: ["build", "types"], reports: [BUILD], silent, incidental: !builds || undefined };
  },
  reports: [{
    kind: "test",
    failed: /^\d+ tests? completed, [1-9]\d* failed|^> There were failing tests/m,
    passed: /^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m,
    empty: /^> Task \S*:test NO-SOURCE|^> No tests found for given includes/m,
    piecewise: true,
    counts: numbersFirst(/^\d+ tests? completed, .*/gm),
    failures: /^(\w\S* > .+) FAILED$/gm,
    passes: /^(\w\S* > .+) PASSED$/gm,
  }, BUILD],
};
