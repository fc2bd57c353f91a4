import { fetchClient } from "../scripts/client.ts";
import { contextReport } from "./context.ts";
import { fingerprintReport } from "./fingerprint.ts";
import { recordConversation } from "./fixtures.ts";
import { hookReport } from "./hooks.ts";
import { learningReport } from "./learning.ts";
import { scalingReport } from "./scaling.ts";
import { storesReport } from "./stores.ts";

const ROUNDS = Number(Deno.env.get("ROUNDS") ?? 101);

const REPORTS: Record<string, () => string | Promise<string>> = {
  hooks: async () => hookReport(await recordConversation(), ROUNDS),
  stores: () => storesReport(ROUNDS),
  scaling: async () => scalingReport(await recordConversation()),
  fingerprint: fingerprintReport,
  context: contextReport,
  learning: learningReport,
};

await fetchClient();
for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(REPORTS)) {
  const report = REPORTS[name];
  if (!report) throw new Error(`unknown benchmark "${name}": use ${Object.keys(REPORTS).join(", ")}`);
  console.log(`## ${name}\n\n${await report()}\n`);
}
