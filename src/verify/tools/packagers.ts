import type { Tool } from "./tool.ts";

export const packager: Tool = {
  commands: ["docker build", "podman build", "uv build", "poetry build", "hatch build", "mkdocs build"],
  spoken: ["docker build"],
  kinds: ["build"],
  ignoresOperands: true,
  reports: [],
};
