// Scores the router on labelled prompts, each standing alone: deno run -A bench/router.ts [--misses] FILE...
import { parseArgs } from "node:util";
import { readLabelled } from "../scripts/train/corpus.ts";
import { firstPromptOutcomes, isRight, report } from "./router_measures.ts";

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: { misses: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length === 0) {
  console.error("Usage: deno run -A bench/router.ts [--misses] FILE...");
  Deno.exitCode = 2;
} else {
  const outcomes = firstPromptOutcomes(positionals.flatMap(readLabelled));
  console.log(report(outcomes));
  for (const { mode, routed, prompt } of values.misses ? outcomes.filter((outcome) => !isRight(outcome)) : []) {
    console.log(`${mode} → ${routed}: ${JSON.stringify(prompt)}`);
  }
}
