// Replaces one pattern until `stores_test.ts` kills it: replacer.ts CENTER
import { addItem } from "../../src/memory/edit.ts";
import { patternStore } from "../../src/memory/stores.ts";

for (let version = 0; version < 100_000; version++) {
  await addItem(patternStore(Deno.args[0]), { name: "retry", note: `${Deno.pid} ${version}` });
  if (version === 0) console.log("started");
}
