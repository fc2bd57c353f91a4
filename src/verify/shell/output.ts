import { type Exit, outputFile, type Pipeline, type Step } from "./step.ts";
import { EXPANSION } from "./tokens.ts";
import { skipOptions } from "./words.ts";

/** A line's output, divided at the text that its `echo` commands printed. */
export interface Output {
  lines: string[];
  /** Something was left out of the middle. */
  cut: boolean;
  /** The lines that each step may have printed. Steps with no marker between them share one array. */
  sections: Map<Step, string[]>;
  /** What the markers reveal, as in `&& echo OK` and `echo "exit $?"`. */
  exits: [Pipeline, Exit][];
  /** The exit codes that were printed. */
  codes: Map<Step, number>;
}

const MAX_CHARACTERS = 64_000;
const MAX_LINES = 2_000;
const MAX_LINE = 400;
/** A line that quotes a command is no use in part. */
const MAX_BANNER = 2_000;
// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]/g;
const STATUS = /\uE000(?:\?|\{\?\}|\{PIPESTATUS\[0\]\}|\{?pipestatus\[1\]\}?)/;

export function readOutput(raw: string, steps: Step[]): Output {
  const long = raw.length > MAX_CHARACTERS;
  const text = long ? `${raw.slice(0, MAX_CHARACTERS / 2)}\n${raw.slice(-MAX_CHARACTERS / 2)}` : raw;
  const all = text.replace(COLOUR, "").split(/\r\n?|\n/);
  const dropped = all.splice(MAX_LINES / 2, Math.max(all.length - MAX_LINES, 0));
  const lines = all.map((line) => line.slice(0, /^[>$] /.test(line) ? MAX_BANNER : MAX_LINE).trimEnd());
  if (lines.at(-1) === "") lines.pop();
  const output: Output = {
    lines,
    cut: long || dropped.length > 0 || /truncated|Output too large/.test(text),
    sections: new Map(),
    exits: [],
    codes: new Map(),
  };
  let from = 0;
  let section: string[] = [];
  const markers = steps.map(markerOf);
  for (const [index, step] of steps.entries()) {
    output.sections.set(step, section);
    const marker = markers[index];
    if (!marker || isAmbiguous(marker, markers, lines)) continue;
    const at = findMarker(output, step, marker, from, index === steps.length - 1);
    if (at < 0) continue;
    for (const line of lines.slice(from, at)) section.push(line);
    from = at + 1;
    section = [];
  }
  for (const line of lines.slice(from)) section.push(line);
  return output;
}

/** The first line that an `echo` shows, if it can be foreseen. */
export function markerOf(step: Step): string | undefined {
  if (step.name !== "echo" && step.name !== "printf") return undefined;
  if (step.pipedTo.length > 0 || step.captured || outputFile(step)) return undefined;
  const words = step.name === "echo" && /^-[neE]+$/.test(step.args[0] ?? "") ? step.args.slice(1) : step.args;
  const text = step.name === "echo" ? words.join(" ") : skipOptions(words)[0]?.replace(/%[sd]/, words[1] ?? "");
  const line = text?.split(/\n|\\n/).find((each) => each.trim() !== "")?.trimEnd();
  return line && line.length < MAX_LINE && !line.replace(STATUS, "").includes(EXPANSION) ? line : undefined;
}

/** Several commands print this marker, and not all of them ran. */
function isAmbiguous(marker: string, markers: (string | undefined)[], lines: string[]): boolean {
  const printers = markers.filter((other) => other === marker).length;
  const [start = ""] = marker.split(EXPANSION, 1);
  return printers > 1 && lines.filter((line) => line.startsWith(start)).length < printers;
}

function findMarker(output: Output, step: Step, marker: string, from: number, isLast: boolean): number {
  const [before = "", after] = marker.split(STATUS);
  const codeIn = (line: string): string => line.slice(before.length, line.length - (after ?? "").length);
  const matches = (line: string, at: number): boolean =>
    at >= from &&
    (after === undefined
      ? line === before
      : line.startsWith(before) && line.endsWith(after) && /^\d+$/.test(codeIn(line)));
  const at = isLast ? output.lines.findLastIndex(matches) : output.lines.findIndex(matches);
  const { gate, previous } = step;
  if (gate && at >= 0) output.exits.push([gate.after, gate.on]);
  // `a && echo` and `a || echo` speak by their absence too, unless the shell may never have got there.
  else if (
    gate && !output.cut && !step.conditional &&
    !output.lines.some((line) => line.includes(before))
  ) {
    output.exits.push([gate.after, gate.on === "ok" ? "failed" : "ok"]);
  }
  if (at >= 0 && after !== undefined && previous) {
    const code = Number(codeIn(output.lines[at] ?? ""));
    const ofFirst = previous.first && /pipestatus/i.test(marker);
    const pipeline = ofFirst ? { ...previous, deciders: [previous.first!] } : previous;
    output.exits.push([pipeline, code === 0 ? "ok" : "failed"]);
    for (const decider of pipeline.deciders) output.codes.set(decider, code);
  }
  return at;
}
