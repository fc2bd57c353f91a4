import type { Tool } from "./tool.ts";
import { labelsFirst } from "./totals.ts";

export const unittest: Tool = {
  commands: ["unittest", "manage.py test", "django-admin test"],
  spoken: ["unittest"],
  kinds: ["test"],
  ecosystems: ["python"],
  selectors: "-k",
  reports: [{
    kind: "test",
    failed: /^FAILED \((?:failures|errors)=/m,
    passed: /^OK(?<!Ran 0 tests in \S{1,12}\nOK)(?: \((?:skipped|expected).*)?$/m,
    empty: /^Ran 0 tests|^NO TESTS RAN/m,
    shared: true,
    counts: (text) =>
      TOTALS(
        text.replace(/^Ran (\d+) tests? in \S+\n(?=OK|FAILED)/gm, "total=$1 ").replace(
          /expected failures=/g,
          "skipped=",
        ),
      ),
    failures: /^(?:FAIL|ERROR): (\w+ \(\S+\))/gm,
    passes: /^(\w+ \(\S+\)) \.\.\. ok$/gm,
  }],
};

const TOTALS = labelsFirst(/^total=\d+ (?:OK|FAILED).*/gm);
