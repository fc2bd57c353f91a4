import type { Tool } from "./tool.ts";
import { labelsFirst } from "./totals.ts";

export const dotnetTest: Tool = {
  commands: ["dotnet test"],
  spoken: ["dotnet test", "xunit", "nunit"],
  kinds: ["test", "build", "types"],
  ecosystems: ["dotnet"],
  selectors: "--filter",
  reports: [{
    kind: "test",
    failed: /^Failed! +- Failed: |^Test Run Failed|^Test summary: total: \d+, failed: [1-9]/m,
    passed: /^Passed! +- Failed: +0|^Test Run Successful|^Test summary: total: [1-9]\d*, failed: 0/m,
    empty: /^No test (?:is available|matches the given)/m,
    suspect: /: error [A-Z]+\d+:/,
    piecewise: true,
    counts: labelsFirst(/^(?:(?:Passed|Failed)! +- Failed|Test summary: total): .*/gm),
    failures: /^Failed (\S+) \[/gm,
    passes: /^Passed (\S+) \[/gm,
  }],
};

export const dotnetBuild: Tool = {
  commands: ["dotnet build", "dotnet publish"],
  spoken: ["dotnet build"],
  kinds: ["build", "types"],
  ecosystems: ["dotnet"],
  reports: [{
    kind: "build",
    failed: /^Build FAILED|^[1-9]\d* Error\(s\)/m,
    passed: /^Build succeeded|^0 Error\(s\)/m,
    problems: /^(\d+) Error\(s\)/gm,
    failures: /^(\S+\(\d+,\d+\)): error ([A-Z]+\d+):/gm,
  }],
};
