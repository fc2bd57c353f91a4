import { CHECK_KINDS } from "../src/mode/config.ts";
import { EXECUTABLE, sandbox } from "../tests/support/sandbox.ts";
import { writeSources } from "./fixtures.ts";
import { medians, runTrial, table, type Trial } from "./measure.ts";

const FILES = 50_000;
const EDITED = 100;
const ROUNDS = 11;

/** What the fingerprint adds to `kasidit check --list`, which computes it only where there is a result to judge. */
export async function fingerprintReport(): Promise<string> {
  const checks = Object.fromEntries(CHECK_KINDS.map((kind) => [kind, "true"]));
  using box = sandbox({ ".kasidit/config.json": JSON.stringify({ checks }) });
  writeSources(box, FILES);
  const list: Trial = { box, command: [EXECUTABLE, "check", "--list"] };
  const noResults = { ...list, box: { ...box, env: { ...box.env, KASIDIT_CENTER: `${box.root}/empty` } } };
  const rows: string[][] = [];
  const measure = async (name: string, rounds: number): Promise<void> => {
    await runTrial({ box, command: [EXECUTABLE, "check"] });
    const states = (await runTrial(list)).includes("passed") ? "" : " (gave up)";
    const time = await medians({ list, noResults }, rounds);
    rows.push([name, `${(time.list - time.noResults).toFixed(0)} ms${states}`, Deno.loadavg()[0]!.toFixed(1)]);
  };

  await measure("without git", 3);
  for (const args of [["init"], ["add", "."], ["-c", "gc.auto=0", "commit", "-qm", "all"]]) await box.git(...args);
  await measure("with git, all committed", ROUNDS);
  for (const path of (await box.git("ls-files", "src")).stdout.split("\n").slice(0, EDITED)) {
    box.write(path, "export {};\n");
    box.write(`${path}.new.js`, "export {};\n");
  }
  await measure(`with git, ${EDITED} edited and ${EDITED} untracked`, ROUNDS);
  return table([`${FILES.toLocaleString("en")} files, four kinds`, "Fingerprint", "Load"], rows);
}
