import { GENERIC } from "./generic.ts";
import type { Tool } from "./tool.ts";

// These stacks are judged by their exit status, and their tests by the generic summaries too.

export const compilingTests: Tool = {
  commands: [
    "swift test",
    "mix test",
    "sbt test",
    "zig test",
    "bazel test",
    "forge test",
    "dart test",
    "flutter test",
    "ng test",
  ],
  spoken: ["swift test", "mix test", "flutter test"],
  kinds: ["test", "build", "types"],
  selectors: "--filter --match-test --only",
  reports: [GENERIC],
};

export const testDrivers: Tool = {
  commands: ["ctest", "uvu", "karma start"],
  spoken: ["ctest"],
  kinds: ["test"],
  selectors: "-R",
  reports: [GENERIC],
};

export const compilers: Tool = {
  commands: [
    "swift build",
    "mix compile",
    "sbt compile",
    "bazel build",
    "forge build",
    "flutter build",
    "cmake --build",
    "ninja",
  ],
  spoken: ["swift build"],
  kinds: ["build", "types"],
  ignoresOperands: true,
  reports: [],
};

export const analysers: Tool = {
  commands: ["dart analyze", "flutter analyze"],
  spoken: ["dart analyze", "flutter analyze"],
  kinds: ["lint", "types"],
  reports: [],
};
