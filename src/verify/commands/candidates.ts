import { CHECK_KINDS, type OwnChecks } from "../../mode/config.ts";
import type { TaskReader } from "../../tasks/tasks.ts";
import { markerOf, type Output } from "../shell/output.ts";
import { outputFile, type Place, type Step } from "../shell/step.ts";
import { type View, viewOf } from "../shell/view.ts";
import type { Tool } from "../tools/tool.ts";
import { type Banner, bannersIn } from "./banners.ts";
import type { CheckKind } from "./effect.ts";
import { expandBanners, expandCall, type Expansion } from "./expansion.ts";
import { filtersOf, PASSED_ON } from "./filters.ts";
import { inlineWrites } from "./inline_code.ts";
import { printedIn } from "./printed.ts";
import { printsNothing } from "./programs.ts";
import { ownCommands, recognise, type Recognised } from "./recognise.ts";
import { possibleKinds, scriptFilters } from "./scripts.ts";
import type { TaskCall } from "./task_calls.ts";
import { namedKind } from "./task_names.ts";
import { isSnippet } from "./trials.ts";

/** What a step would prove. */
export interface CheckCommand extends Expansion {
  /** `tool`: a known runner. `task`: a project's own. `hooks`: git's, without git. `script`: anything else. */
  via: "tool" | "task" | "hooks" | "script" | "ci";
  /** What it set out to check, or for a script may have. A failure disproves one of these. */
  aims: CheckKind[];
  /** The kinds that a task's own name stands for. */
  named: CheckKind[];
  tool?: Tool;
  call?: TaskCall;
  silent?: boolean;
  filters: string[];
  place: Place;
}

/** A step that may be a check, and the output that may be its own. */
export interface Candidate {
  step: Step;
  check: CheckCommand;
  view: View;
  /** No other step can have printed into its section. */
  alone: boolean;
  /** All the banners in its section. */
  banners: Banner[];
  /** Those that no task of the section has accounted for. */
  unclaimed: Banner[];
}

export async function findCandidates(steps: Step[], output: Output, project: ProjectKnowledge): Promise<Candidate[]> {
  const commands = ownCommands(project.checks);
  const recognised = steps.flatMap((step) => {
    const found = recognise(step, commands);
    if (!found || (found.via === "script" && checksNothing(step))) return [];
    return [{ step, found, view: viewOf(step, steps, output) }];
  });
  const sections = new Map<string[], Pick<Candidate, "banners" | "unclaimed">>();
  const candidates: Candidate[] = [];
  for (const { step, found, view } of recognised) {
    const sharing = recognised.filter((other) => other.view.lines === view.lines);
    const starters = sharing.filter(({ step, found }) => found.via === "task" || step.name === "git");
    if (!sections.has(view.lines)) {
      const runners = sharing.flatMap(({ found }) => found.via === "task" ? [found.call.runner] : []);
      const banners = starters.length > 0 ? bannersIn(printedIn(view.lines), runners) : [];
      sections.set(view.lines, { banners, unclaimed: [...banners] });
    }
    const section = sections.get(view.lines)!;
    // A banner without a name is told from the next only by its place.
    const inPlace = starters.every((other) => !other.view.lostStart && !other.view.lossy);
    const check = found.via === "task"
      ? await taskCheck(found.call, project, section.unclaimed, inPlace, starters.length === 1)
      : otherCheck(step, found);
    const alone = steps.every((other) =>
      other === step || output.sections.get(other) !== view.lines || view.carriers.includes(other) ||
      other.captured || printsNothing(other) || !!markerOf(other) || !!outputFile(other)
    );
    if (check) candidates.push({ step, check, view, alone, ...section });
  }
  return candidates;
}

async function taskCheck(
  call: TaskCall,
  { tasks }: ProjectKnowledge,
  unclaimed: Banner[],
  inPlace: boolean,
  isOnly: boolean,
): Promise<CheckCommand | undefined> {
  const unplaced = inPlace ? [] : unclaimed.filter(({ name }) => !name);
  unclaimed.splice(0, unclaimed.length, ...unclaimed.filter((banner) => !unplaced.includes(banner)));
  let { parts, ordered } = await expandCall(call, { tasks, banners: unclaimed });
  unclaimed.push(...unplaced);

  // What is left over was started in a way that no text shows: by a dependency, a workspace or a cut line.
  const isOwn = ({ name }: Banner): boolean => isOnly || call.names.some((own) => `${name}:`.startsWith(`${own}:`));
  const known = new Set(parts.flatMap(({ step, task, opens }) => step ? [task, opens] : []).filter(Boolean));
  const isRepeat = ({ name, command }: Banner): boolean => !!tasks && (known.has(name) || known.has(command));
  const own = unclaimed.filter(isOwn);
  unclaimed.splice(0, unclaimed.length, ...unclaimed.filter((banner) => !own.includes(banner)));
  const extra = await expandBanners(own.filter((banner) => !isRepeat(banner)), call.place);
  if (extra.parts.length > 0) {
    // A name is only a stand-in for the commands that are now known.
    const shown = new Set(extra.parts.flatMap(({ kinds }) => kinds));
    const isOpened = inPlace && shown.size > 0;
    parts = parts.flatMap((part) => {
      if (part.catchAll && isOpened) return [{ kinds: [], possible: CHECK_KINDS.filter((kind) => !shown.has(kind)) }];
      return !part.step && isOpened && part.kinds[0] && shown.has(part.kinds[0]) ? [] : [part];
    });
    [parts, ordered] = [[...parts, ...extra.parts], false];
  }

  const named = call.byDefault && call.runner.echoes
    ? ["build" as const]
    : [...new Set(call.names.flatMap((name) => namedKind(name) ?? []))];
  const aims = [
    ...new Set([...named, ...parts.flatMap((part) => part.catchAll ? part.kinds : part.kinds.slice(0, 1))]),
  ];
  const filters = [...new Set([...call.packages, ...filtersOf(call.args, PASSED_ON, call.place.cwd)])];
  const base = { parts, ordered, named, call, filters, place: call.place };
  if (aims.length > 0) return { ...base, via: "task", aims, silent: !aims.includes("test") };
  if (parts.every(({ possible }) => !possible)) return undefined;
  return { ...base, via: "script", aims: [...new Set(parts.flatMap(({ possible = [] }) => possible))] };
}

function otherCheck(step: Step, found: Exclude<Recognised, { via: "task" }>): CheckCommand {
  const base = { parts: [], ordered: true, named: [], filters: [], place: step.place };
  switch (found.via) {
    case "tool": {
      const { tool } = found;
      // A tool with a report for each of two kinds, as a build tool has, may fail at either.
      const aims = tool.kinds.filter((kind, at) => at === 0 || (kind === "build" && tool.reports[1]?.kind === kind));
      return { ...base, ...found, parts: [{ step, tool, kinds: tool.kinds }], aims, silent: tool.silent };
    }
    case "own": {
      const { kinds, filters } = found;
      const parts = kinds.map((kind) => ({ kinds: [kind] }));
      const silent = !kinds.includes("test");
      return { ...base, via: "task", parts, ordered: false, aims: kinds, named: kinds, filters, silent };
    }
    case "script":
      return { ...base, via: "script", aims: found.kinds ?? possibleKinds(step), filters: scriptFilters(step) };
    default:
      return { ...base, via: found.via, aims: CHECK_KINDS };
  }
}

/** A program that rewrites files is an edit, and one that digests a pipe is a filter. */
function checksNothing(step: Step): boolean {
  return isSnippet(step) || !!inlineWrites(step) || (step.piped && step.args.includes("-c"));
}

export interface ProjectKnowledge {
  checks: OwnChecks;
  /** Absent where the project's files are not at hand. */
  tasks?: TaskReader;
}
