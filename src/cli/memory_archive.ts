import type { Places } from "../host/places.ts";
import { storeProblems, storeSummary } from "../inventory/summary.ts";
import { formatArchive, parseArchive } from "../share/archive.ts";
import { exportCenter } from "../share/export.ts";
import { importArchive } from "../share/import.ts";
import { readBytes } from "../store/files.ts";
import { MAX_STORE_BYTES } from "../store/jsonl.ts";
import { count } from "../store/text.ts";
import { type CommandLine, UsageError } from "./command.ts";
import { print, printJson, warn } from "./output.ts";

/** `kasidit memory export` and `import FILE`. */
export async function runArchive(
  places: Places,
  { words: [verb, ...words], switches, values }: CommandLine,
): Promise<void> {
  if (values.kind || switches.has("all")) throw new UsageError(`${verb} takes no option: it carries everything`);
  const isExport = verb!.toLowerCase() === "export";
  const stray = words[isExport ? 0 : 1];
  if (stray !== undefined) throw new UsageError(`unexpected argument "${stray}": use export > FILE, or import FILE`);
  if (isExport) {
    console.log(formatArchive(exportCenter(places)));
    return storeProblems(storeSummary(places)).forEach(warn);
  }
  const [file] = words;
  if (!file) throw new UsageError("missing FILE: use import FILE");
  const imported = await importArchive(places, parseArchive(readArchive(file), file));
  if (switches.has("json")) return printJson(imported);
  const amounts = Object.entries(imported.added).flatMap(([name, amount]) =>
    amount ? count(amount, name.slice(0, -1)) : []
  );
  print(amounts.length ? `imported ${amounts.join(", ")}` : "nothing new to import");
  for (const page of imported.kept) {
    print(`kept your own ${page}, which differs; delete it and import again to replace it`);
  }
}

function readArchive(file: string): string {
  const bytes = readBytes(file, MAX_STORE_BYTES);
  if (!bytes) throw new Error(`cannot import "${file}": no such file`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`cannot import "${file}": it is not UTF-8 text; save it as UTF-8. Nothing changed.`, { cause });
  }
}
