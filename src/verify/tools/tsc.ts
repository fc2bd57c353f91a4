import { NO_CHECK, type Tool } from "./tool.ts";

export const tsc: Tool = {
  commands: ["tsc", "vue-tsc", "tsgo", "nuxi typecheck", "nuxt typecheck"],
  spoken: ["tsc", "vue-tsc", "tsgo"],
  kinds: ["types", "build"],
  ecosystems: ["js"],
  silent: true,
  given: (args) => args.length === 1 && args[0] === "-v" ? NO_CHECK : undefined,
  reports: [{
    kind: "types",
    failed: /(?:^|: | - )error TS\d+: |^Found [1-9]\d* errors? in (?:\S+:\d+|\d+ files\.|the same file.*)$/m,
    problems: /^Found (\d+) errors?(?:\.| in (?:\S+:\d+|\d+ files\.|the same file.*))$/gm,
    failures: /^(\S+?(?:\(\d+,\d+\)|:\d+))(?::|:\d+ -) error (TS\d+): /gm,
  }],
};

export const svelteCheck: Tool = {
  commands: ["svelte-check", "astro check"],
  spoken: ["svelte-check", "astro check"],
  kinds: ["types"],
  ecosystems: ["js", "css"],
  reports: [{
    kind: "types",
    failed: /^svelte-check found [1-9]|^\d+ COMPLETED \d+ FILES [1-9]\d* ERRORS/m,
    passed: /^svelte-check found 0 errors|^\d+ COMPLETED \d+ FILES 0 ERRORS/m,
    problems: /^svelte-check found (\d+) error|^\d+ COMPLETED \d+ FILES (\d+) ERRORS/gm,
  }],
};
