import type { Run } from "../../host/transcript/events.ts";
import type { Action, Ban } from "../bans/ban.ts";
import { startsWith, wordsOfCommand } from "../bans/commands.ts";
import { bansCovering, bansInForce, isLifted } from "../bans/force.ts";
import { covers } from "../bans/globs.ts";
import { excerpt } from "../excerpt.ts";
import type { Entry } from "../ledger/entry.ts";
import { traceFlow } from "../shell/flow.ts";
import { parseLine } from "../shell/parse.ts";
import { commandText, pathOf, type Step } from "../shell/step.ts";
import { operands } from "../shell/words.ts";
import { isWithin, projectPath } from "../source.ts";
import { entriesOf, hasEnded, isUndone } from "../weakening/turn.ts";
import type { Claim, Rule, RuleContext } from "./rule.ts";

const MAX_COMMAND = 200_000;

interface Breach extends Claim {
  ban: Ban;
  /** The path or the command. */
  subject: string;
  step: number;
  byAgent?: true;
}

const DONE: Record<Action, string> = { edit: "edited", commit: "committed", run: "run" };
const MAX_FILES = 200;

export const rule: Rule<Breach> = {
  meaning: "a file was edited or committed, or a command run, against a saved rule or the prompt",
  level: "router",

  collect(entry, context) {
    const { ledger, options } = context;
    const bans = bansInForce(ledger, options).filter(({ time }) => time <= entry.time);
    const breaches = (found: Ban[], subject: string): Breach[] =>
      found.map((ban) => ({ evidence: subject, ban, subject, step: entry.step, byAgent: entry.byAgent }));
    const onPath = (action: Action) => (path: string): Breach[] =>
      breaches(bansCovering(bans, action, path, options.project), path);
    if (entry.byUser) return [];
    if (entry.type === "edit") return entry.shell?.restored ? [] : onPath("edit")(entry.path);
    if (entry.type !== "output" || !entry.run || bans.every(({ action }) => action === "edit")) return [];
    if (entry.run.byEditor) return [];
    const steps = stepsThatRan(entry.run);
    const commands = bans.filter(({ action }) => action === "run").flatMap((ban) => {
      const step = steps.find((each) => startsWith(each, wordsOfCommand(ban.target)));
      return step ? breaches([ban], `\`${excerpt(shown(step), 80)}\``) : [];
    });
    return [...commands, ...filesCommitted(entry.run, steps, context).flatMap(onPath("commit"))];
  },

  async judge({ ban, subject, step, byAgent }, context) {
    if (isLifted(ban, subject, context.ledger, context.options)) return { cleared: "the user allowed it" };
    if (!hasEnded(context)) return undefined;
    const mended = ban.action === "edit" && howMended(subject, step, context);
    if (mended) return { cleared: mended };
    if (await isNamesake(ban, subject, context)) return { cleared: "the prompt may have meant another file" };
    const whose = ban.fromRepository ? "the repository's" : "the";
    const source = ban.rule ? `${whose} rule "${excerpt(ban.rule, 160)}"` : "the prompt, which said not to";
    return {
      // A rule that a prompt gave is often saved too, in other words.
      key: `${ban.action} ${ban.target.toLowerCase().replace(/^\*\*\/|\/\**$/g, "")}`,
      reason: `${subject} was ${DONE[ban.action]}${byAgent ? " by an agent" : ""}, against ${source}`,
    };
  },
};

/** "Do not edit index.ts" names one file, which in a project with several is not known unless it is at the top. */
async function isNamesake({ rule, target }: Ban, path: string, { project }: RuleContext): Promise<boolean> {
  const name = target.replace(/^\*\*\//, "");
  if (rule || name === target || name.includes("*") || covers(`/${name}`, path)) return false;
  const placeOf = (file: string): string => `/${file.toLowerCase()}`.split(`/${name}`)[0]!;
  return (await project.files()).paths.some((file) => covers(target, file) && placeOf(file) !== placeOf(path));
}

function shown(step: Step): string {
  return commandText({ ...step, name: "" });
}

/** The gate stops most such commits. Of one that got past it, only what the line names or git printed is known. */
function filesCommitted({ output }: Run, steps: Step[], { ledger, options }: RuleContext): string[] {
  const git = (verbs: RegExp): Step[] => steps.filter(({ name, args }) => name === "git" && verbs.test(args[0] ?? ""));
  const commit = ledger.runs.findLast(({ kind }) => kind === "commit");
  if (git(/^commit$/).length === 0 || commit?.outcome !== "passed") return [];
  const added = git(/^(?:reset|restore|rm)$/).length > 0 ? [] : git(/^add$/);
  const named = added.flatMap(({ args, place }) =>
    operands(args.slice(1)).flatMap((word) => pathOf(word, place) ?? [])
  );
  const created = commit.folder ? [] : [...output.matchAll(/^ create mode \d+ (.+)$/gm)].map(([, path = ""]) => path);
  return [...named.map((path) => projectPath(options.project, path)), ...created].slice(0, MAX_FILES);
}

function howMended(path: string, step: number, context: RuleContext): string | undefined {
  const edits = entriesOf(context, "edit").filter((edit) => isWithin(path, edit.path));
  const [first, last] = [edits[0], edits.at(-1)];
  if (last?.shell?.restored) return "it was put back";
  if (first && last && first !== last && isTakenBack(first, last, context)) return "it was undone";
  const wasBuilt = entriesOf(context, "run", step).some(({ run }) => run.kind === "build");
  return wasBuilt && edits.every(({ shell }) => shell?.how === "remove") ? "it was cleared for a build" : undefined;
}

function isTakenBack(first: Entry<"edit">, last: Entry<"edit">, context: RuleContext): boolean {
  if (first.isSource) return isUndone(first.path, first.step, context);
  if (first.edit?.removed === "" && last.shell?.deleted) return true;
  return !!first.edit && first.edit.removed === last.edit?.added && first.edit.added === last.edit?.removed;
}

/** The simple commands of a line that ran, as far as its exit status tells. */
function stepsThatRan({ command, cwd, status }: Run): Step[] {
  const { steps, last } = parseLine(command.slice(0, MAX_COMMAND), cwd);
  const seen = last && (status === "ok" || status === "failed");
  const { ran } = traceFlow(steps, seen ? [[last, status]] : [], ({ name }) => name === "cd" ? { exit: "ok" } : {});
  return steps.filter((step) => ran.get(step) ?? (status !== "failed" && step.gate?.on === "ok"));
}
