import { runHooks } from "./hooks/run.ts";

const [command, ...rest] = Deno.args;

if ("postMessage" in self) {
  // A compiled program can start no other module as a thread.
  addEventListener("message", async (event) => {
    await (await import("./src/cli/reading/threads.ts")).serveJob((event as MessageEvent).data);
  });
} else if (command === "hook" && rest[0] !== "--help" && rest[0] !== "-h") {
  runHooks(rest).then(() => Deno.exit(0));
} else {
  // A hook runs on every prompt and must not pay for the command line. No top-level await: lazy modules import this one.
  import("./src/cli/dispatch.ts").then(({ dispatch }) => dispatch(Deno.args)).then(Deno.exit);
}
