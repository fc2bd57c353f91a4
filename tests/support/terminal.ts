import { EXECUTABLE } from "./sandbox.ts";

/** How to run one subcommand on a pseudo-terminal. macOS and Linux spell `script` differently. */
export const onTerminal = (subcommand) => ({
  program: "/usr/bin/script",
  args: Deno.build.os === "darwin"
    ? ["-q", "/dev/null", EXECUTABLE, ...subcommand.split(" ")]
    : ["-qec", `"$KASIDIT" ${subcommand}`, "/dev/null"],
  env: { KASIDIT: EXECUTABLE },
});
