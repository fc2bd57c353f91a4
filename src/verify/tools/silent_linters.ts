import type { Tool } from "./tool.ts";

function linter(program: string, ecosystems?: Tool["ecosystems"]): Tool {
  return { commands: [program], spoken: [program], kinds: ["lint"], ecosystems, silent: true, reports: [] };
}

export const actionlint = linter("actionlint");
export const hadolint = linter("hadolint");
export const phpcs = linter("phpcs", ["php"]);
export const staticcheck = linter("staticcheck", ["go"]);
export const swiftlint = linter("swiftlint");
export const yamllint = linter("yamllint");
