// One of the processes that `concurrency_test.ts` runs at once: writer.ts CENTER NAME AMOUNT
import { saveRoute } from "../../src/history/routes.ts";
import { addItem } from "../../src/memory/edit.ts";
import { factStore } from "../../src/memory/stores.ts";

const [center, name, amount] = Deno.args;
for (let turns = 1; turns <= Number(amount); turns++) {
  for (const kind of ["fix-single", "ui-single"]) {
    await saveRoute(center, { ts: name, kind, mode_used: "lite", turns, outcome: "pass" });
  }
  for (const fact of [`kept ${name} ${turns}`, `doomed ${name} ${turns}`, `shared ${turns}`]) {
    await addItem(factStore(center), { fact });
  }
}
