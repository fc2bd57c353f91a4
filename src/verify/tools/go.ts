import type { Report, Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

const COMPILER: Report = {
  kind: "build",
  suspect: /^(?:vet: )?\S+\.go:\d+:\d+: /m,
  failures: /^(?:vet: )?(\S+\.go:\d+):\d+: (.+)/gm,
};

export const goBuild: Tool = {
  commands: ["go build"],
  spoken: ["go build"],
  kinds: ["build", "types"],
  ecosystems: ["go"],
  silent: true,
  reports: [COMPILER],
};

export const goTest: Tool = {
  commands: ["go test", "gotestsum"],
  spoken: ["go test"],
  kinds: ["test", "build", "types"],
  ecosystems: ["go"],
  selectors: "-run --run",
  given: (args) => args.includes("-c") ? goBuild : undefined,
  reports: [{
    kind: "test",
    failed: /^FAIL(?:$|\t)|^--- FAIL: |^DONE \d+ tests?,.* \d+ (?:failure|error)/m,
    passed: /^ok +\t\S+\t(?!.*\[no tests to run)|^DONE [1-9]\d* tests?(?:, \d+ skipped)? in /m,
    empty: /\[no test(?: files|s to run)\]$/m,
    piecewise: true,
    counts: numbersFirst(/^DONE \d+ tests?\b.*/gm),
    failures: /^--- FAIL: (\S+)|^FAIL\t(\S+ \[\w+ failed\])/gm,
    passes: /^ok +\t(\S+)\t(?!.*\[no tests to run)|^--- PASS: ([^\s/]+) /gm,
  }],
};

export const goVet: Tool = {
  commands: ["go vet"],
  spoken: ["go vet"],
  kinds: ["lint", "build", "types"],
  ecosystems: ["go"],
  silent: true,
  reports: [COMPILER],
};

export const goRun: Tool = {
  commands: ["go run", "go install"],
  spoken: [],
  kinds: ["build", "types"],
  reports: [],
  incidental: true,
};
