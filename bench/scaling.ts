import { removeIfExists } from "../src/store/files.ts";
import { type Box, EXECUTABLE, sandbox } from "../tests/support/sandbox.ts";
import { type Recording, repeatTurn, writeSources, writeStores } from "./fixtures.ts";
import { medians, peakMegabytes, table, type Trial } from "./measure.ts";

interface Workload {
  usual: number;
  unit: string;
  /** Fills the box with `size` units and gives the command's arguments. */
  setUp: (box: Box, size: number, recording: Recording) => string[];
}

const WORKLOADS: Record<string, Workload> = {
  audit: {
    usual: 100,
    unit: "turns of 20 tool calls",
    setUp: (
      box,
      size,
      { work },
    ) => ["audit", box.write("t.jsonl", Array.from({ length: size }, (_, n) => repeatTurn(work, n)).join(""))],
  },
  scaffold: { usual: 5000, unit: "files", setUp: (box, size) => (writeSources(box, size), ["scaffold"]) },
  search: {
    usual: 5000,
    unit: "facts",
    setUp: (box, size) => (writeStores(box, 0, size), ["search", "invoice settings"]),
  },
  report: { usual: 10_000, unit: "missions", setUp: (box, size) => (writeStores(box, size, 0), ["report"]) },
};

/** Time and memory of the long commands at their usual size and at ten times that. */
export async function scalingReport(recording: Recording): Promise<string> {
  const rows: string[][] = [];
  for (const [name, { usual, unit, setUp }] of Object.entries(WORKLOADS)) {
    using boxes = new DisposableStack();
    const trialOf = (size: number): Trial => {
      const box = boxes.use(sandbox());
      return {
        box,
        command: [EXECUTABLE, ...setUp(box, size, recording)],
        prepare: () => removeIfExists(box.path(".kasidit")),
      };
    };
    const [small, large] = [trialOf(usual), trialOf(10 * usual)];
    const time = await medians({ small, large }, 3);
    const growth = (from: number, to: number, suffix: string): string =>
      `${(to / from).toFixed(1)}× (${from.toFixed(0)} → ${to.toFixed(0)} ${suffix})`;
    const memory = growth(await peakMegabytes(small), await peakMegabytes(large), "MB");
    rows.push([`\`${name}\``, `${usual.toLocaleString("en")} ${unit}`, growth(time.small, time.large, "ms"), memory]);
  }
  return table(["Command", "Usual size", "Time at ten times that", "Peak memory"], rows);
}
