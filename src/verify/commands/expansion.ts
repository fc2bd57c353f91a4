import { CHECK_KINDS } from "../../mode/config.ts";
import type { Task, TaskReader } from "../../tasks/tasks.ts";
import { MAX_STEPS, parseLine } from "../shell/parse.ts";
import type { Place, Step } from "../shell/step.ts";
import { among } from "../shell/words.ts";
import type { Tool } from "../tools/tool.ts";
import type { Banner } from "./banners.ts";
import type { CheckKind } from "./effect.ts";
import { printsNothing } from "./programs.ts";
import { recognise } from "./recognise.ts";
import { possibleKinds, possibleKindsOfName } from "./scripts.ts";
import type { TaskCall } from "./task_calls.ts";
import { definitionsOf } from "./task_definitions.ts";
import { namedKind, taskKinds } from "./task_names.ts";

/** One command that a task really runs, or a task that could not be looked into. */
export interface Part {
  step?: Step;
  tool?: Tool;
  /** What its success proves. None for a chore or an unknown script. */
  kinds: CheckKind[];
  /** What an unknown script could have checked. */
  possible?: CheckKind[];
  filters?: string[];
  /** It is a catch-all known only by its name. */
  catchAll?: true;
  /** The innermost task that holds it. */
  task?: string;
  /** The shell text that it begins: once that is announced, the part has started. */
  opens?: string;
  /** The task may succeed though this failed or never ran. */
  optional?: boolean;
}

export interface Expansion {
  parts: Part[];
  /** Each part runs only after the one before has succeeded. */
  ordered: boolean;
}

/** Where to learn what a task runs. Banners are taken off the list as they are used. */
export interface TaskSources {
  tasks?: TaskReader;
  banners: Banner[];
}

interface Walk extends Expansion, TaskSources {
  /** The tasks that were entered, so that a cycle ends. */
  entered: Set<Task>;
}

interface Frame {
  place: Place;
  depth: number;
  task?: string;
  /** What the nearest task with a telling name is for. Its unknown scripts are taken to do that. */
  purpose?: CheckKind;
  optional?: boolean;
}

const MAX_DEPTH = 8;
const MAX_PARTS = 200;
const MAX_TEXT = 20_000;

/** Every command that a shell line runs, with its tasks opened. It needs no output. */
export function expandLine(line: string, folder: string, sources: TaskSources): Promise<Expansion> {
  return walked(sources, (walk) => addText(walk, line, { place: { cwd: folder, guessed: false }, depth: 0 }));
}

export function expandCall(call: TaskCall, sources: TaskSources): Promise<Expansion> {
  return walked(sources, (walk) => addCall(walk, call, { place: call.place, depth: 0 }));
}

export function expandTask(task: Task, sources: TaskSources): Promise<Expansion> {
  return walked(sources, (walk) => addTask(walk, task, { place: { cwd: task.folder, guessed: false }, depth: 0 }));
}

/** What banners show to have run, whatever started it. */
export function expandBanners(banners: Banner[], place: Place): Promise<Expansion> {
  return walked({ banners }, async (walk) => {
    for (let roots = 0, banner; (banner = banners.shift()); roots++) {
      if (roots > 0) walk.ordered = false;
      const { name, command } = banner;
      const frame = { place, depth: 0, task: name, purpose: name ? namedKind(name) : undefined };
      await withPurpose(walk, frame, () => addText(walk, command, frame));
    }
  });
}

async function walked(sources: TaskSources, add: (walk: Walk) => Promise<void>): Promise<Expansion> {
  const walk: Walk = { ...sources, parts: [], ordered: true, entered: new Set() };
  await add(walk);
  return { parts: walk.parts, ordered: walk.ordered };
}

async function addCall(walk: Walk, call: TaskCall, outer: Frame): Promise<void> {
  const fansOut = call.everywhere || (call.names.length > 1 && !call.runner.echoes);
  if (fansOut) walk.ordered = false;
  for (const name of call.names) {
    const own = call.byDefault ? undefined : namedKind(name);
    const frame = { ...outer, place: call.place, depth: outer.depth + 1, task: name, purpose: own ?? outer.purpose };
    const hasRoom = frame.depth <= MAX_DEPTH && walk.parts.length < MAX_PARTS;
    const tasks = hasRoom && walk.tasks ? await definitionsOf(call, name, walk.tasks) : [];
    const banner = hasRoom && tasks.length === 0 ? takeBanner(walk.banners, call, name) : undefined;
    if (tasks.length === 0 && !banner) addByName(walk, name, frame);
    else {
      await withPurpose(walk, { ...frame, purpose: own }, async () => {
        for (const task of tasks) await addTask(walk, task, frame);
        if (banner) await addText(walk, banner.command, frame);
      });
    }
  }
}

/** A task does what its name says, whichever commands it does that with. */
async function withPurpose(walk: Walk, { purpose, task, optional }: Frame, add: () => Promise<void>): Promise<void> {
  const start = walk.parts.length;
  await add();
  const added = walk.parts.slice(start);
  if (!purpose || added.some(({ kinds, optional }) => kinds.includes(purpose) && !optional)) return;
  const isPlaceholder = added.length > 0 && added.every(({ step }) => among("echo true exit :", step?.name));
  if (purpose !== "test" || !isPlaceholder) walk.parts.push({ kinds: [purpose], task, optional });
}

function takeBanner(banners: Banner[], call: TaskCall, name: string): Banner | undefined {
  const whole = (banner: Banner): boolean => !!banner.runner.announcesAll && !!call.runner.announcesAll;
  let at = banners.findIndex((banner) => whole(banner) && banner.name === name);
  if (at < 0 && call.runner.runsPrograms) at = banners.findIndex((banner) => whole(banner) && !banner.name);
  return at < 0 ? undefined : banners.splice(at, 1)[0];
}

function addByName(walk: Walk, name: string, { task, purpose, optional }: Frame): void {
  const kinds = taskKinds(name);
  const part: Part = kinds === CHECK_KINDS && !purpose
    ? { kinds, catchAll: true }
    : kinds && kinds !== CHECK_KINDS
    ? { kinds }
    : { kinds: [], possible: possibleKindsOfName(name) };
  walk.parts.push({ ...part, task, optional });
}

async function addTask(walk: Walk, task: Task, outer: Frame): Promise<void> {
  if (walk.entered.has(task)) return;
  walk.entered.add(task);
  const frame = {
    place: { cwd: task.folder, guessed: false },
    depth: outer.depth + 1,
    task: task.name,
    purpose: namedKind(task.name) ?? outer.purpose,
    // These run a command only if a staged file fits its pattern.
    optional: outer.optional || task.runner === "lint-staged",
  };
  if (task.needs.length > 0 && !among("make just", task.runner)) walk.ordered = false;
  for (const { runner, name, folder } of task.needs) {
    const hasRoom = frame.depth < 2 * MAX_DEPTH && walk.parts.length < MAX_PARTS;
    const needed = hasRoom ? await walk.tasks?.find(runner, name, folder) : undefined;
    const inner = { ...frame, task: name, purpose: namedKind(name) };
    if (needed) await withPurpose(walk, inner, () => addTask(walk, needed, frame));
    else addByName(walk, name, inner);
  }
  for (const command of task.commands) await addText(walk, command, frame);
  if (task.incomplete) walk.parts.push({ kinds: [], possible: frame.purpose ? [] : CHECK_KINDS, task: task.name });
}

async function addText(walk: Walk, text: string, outer: Frame): Promise<void> {
  const { steps } = parseLine(text.slice(0, MAX_TEXT), outer.place.cwd);
  const branches = /^[ \t]{0,40}(?:if|case) /m.test(text);
  const first = steps.find((step) => !printsNothing(step));
  const isChain = steps.every((step, at) => at === 0 || step.gate?.on === "ok" || step.piped);
  if (!isChain || steps.some(({ background }) => background)) walk.ordered = false;
  for (const step of steps) {
    const isExcused = steps.some(({ gate, name }) =>
      gate?.on === "failed" && gate.after.deciders.includes(step) && among("true :", name)
    );
    const optional = outer.optional || isExcused || (branches && step.conditional);
    const found = recognise(step, []);
    const base = { step, task: outer.task, optional, opens: step === first ? text : undefined };
    if (walk.parts.length >= MAX_PARTS) break;
    if (found?.via === "task") await addCall(walk, found.call, { ...outer, optional });
    else if (found?.via === "tool") walk.parts.push({ ...base, ...found, kinds: found.tool.kinds });
    else if (found?.via === "hooks") walk.parts.push({ ...base, kinds: [], possible: ["lint"] });
    else if (found?.via !== "script") walk.parts.push({ ...base, kinds: [] });
    else if (outer.purpose) walk.parts.push({ ...base, kinds: [outer.purpose] });
    else walk.parts.push({ ...base, kinds: [], possible: found.kinds ?? possibleKinds(step) });
  }
  if (text.length > MAX_TEXT || steps.length >= MAX_STEPS || walk.parts.length === MAX_PARTS) {
    walk.parts.push({ kinds: [], possible: CHECK_KINDS });
  }
}
