import { NO_CHECK, type Report, type Tool } from "./tool.ts";
import { numbersFirst } from "./totals.ts";

const CRATE = "-p --package --test --bin";

const COMPILER: Report = {
  kind: "build",
  failed: /^error(?:\[E\d+\]|: could not compile)/m,
  passed: /^Finished .* target\(s\) in /m,
  suspect: /^error: /m,
  problems: /^error: could not compile .* due to (\d+) previous error/gm,
  failures: /^(?=.*\n--> (\S+?:\d+))error(?:\[(E\d+)\]|: (.+))/gm,
};

export const cargoBuild: Tool = {
  commands: ["cargo build", "cargo check", "cargo b", "cargo c"],
  spoken: ["cargo build", "cargo check"],
  kinds: ["build", "types"],
  ecosystems: ["rust"],
  silent: true,
  selectors: CRATE,
  reports: [COMPILER],
};

export const cargoTest: Tool = {
  commands: ["cargo test", "cargo t", "cargo nextest", "cargo llvm-cov"],
  spoken: ["cargo test", "nextest"],
  kinds: ["test", "build", "types"],
  ecosystems: ["rust"],
  selectors: `${CRATE} -E`,
  narrowing: "--doc",
  given: (args) => args.includes("--no-run") ? cargoBuild : args[0] === "list" ? NO_CHECK : undefined,
  reports: [{
    kind: "test",
    failed:
      /^test result: FAILED|^error: (?:(?:doc)?test (?:run )?failed|\d+ targets? failed)|^Summary .* [1-9]\d* failed/m,
    passed: /^test result: ok\. [1-9]|^Summary .* run: [1-9]\d* passed/m,
    empty: /^test result: ok\. 0 passed|^error: no tests to run/m,
    suspect: /^error(?:\[E\d+\]|: could not compile)/m,
    piecewise: true,
    // Nextest quotes a failing test's own result line above its summary.
    counts: (text) =>
      numbersFirst(/^Summary \[/m.test(text) ? /(?<=^Summary \[.{1,40} run:) .*/gm : /^test result: .*/gm)(text),
    failures: /^test (.+) \.\.\. FAILED$|^---- (.+) stdout ----$/gm,
    passes: /^test (.+) \.\.\. ok$|^PASS \[.* (\S+)$/gm,
  }],
};

export const clippy: Tool = {
  commands: ["cargo clippy"],
  spoken: ["clippy", "cargo clippy"],
  kinds: ["lint", "build", "types"],
  ecosystems: ["rust"],
  silent: true,
  selectors: CRATE,
  reports: [COMPILER],
};

export const cargoRun: Tool = {
  commands: ["cargo run", "cargo install"],
  spoken: [],
  kinds: ["build", "types"],
  reports: [],
  incidental: true,
};
