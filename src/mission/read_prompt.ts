import type { Prompt } from "../host/prompt.ts";
import { type Classification, classifiedAt, classify, NO_REQUEST } from "../router/classify.ts";
import { proposalOf } from "../router/proposal.ts";
import type { PromptContext, Role } from "../router/role/context.ts";
import { levelFor } from "../router/role/level.ts";
import { answersCommand } from "../router/role/other_work.ts";
import { roleOf, roleOfAcceptance } from "../router/role/role.ts";
import { type Signs, signsOf } from "../router/role/signs.ts";
import { escalationFor, isOwnCommand } from "./escalation.ts";

export type { PromptContext, Role };

/** An approval or an aside is `off`. The other roles are at least `lite`, and give the mission's level from now on. */
export interface PromptReading extends Classification {
  role: Role;
  /** What the prompt is about, to be joined to the mission's topic. */
  topic: number[];
  /** An approval that asks to commit, push, merge or open a pull request. */
  asksCommit?: true;
  /** The work is to mend a check that fails: "the type check is red", or its pasted output. */
  fixesCheck?: true;
  /** The level is higher than the mission's because of how long it has been talked over, not of what is asked. */
  grown?: true;
  /** It answers a question of one of Kasidit's commands, and asks for nothing of its own. */
  answers?: true;
}

/** What a prompt is to the conversation, and what it asks for. Only with a mission is it a follow-up or a complaint. */
export function readPrompt(prompt: Prompt, context: PromptContext): PromptReading {
  if (prompt.type === "injected") return { ...NO_REQUEST, role: "aside", topic: [] };
  const form = prompt.type === "command" ? "command" : undefined;
  if (isOwnCommand(prompt)) {
    const request = commandRequest(prompt.name, prompt.args);
    if (request.level === "off") return { ...request, role: "aside", topic: [] };
    const signs = signsOf(prompt.args, {});
    return {
      ...request,
      role: "new",
      topic: signs.topic,
      ...(namesFailingCheck(signs, request) && { fixesCheck: true }),
    };
  }
  // The router was trained on commands that open with a slash, whichever sign the host has.
  const typed = signsOf(form ? `/${prompt.text.slice(1)}` : prompt.text, context, form);
  // A complaint about a command's edits still counts as one.
  if (answersCommand(typed, context) && !(context.lastTurn?.edited && roleOf(typed, context) === "complaint")) {
    return { ...NO_REQUEST, role: "aside", topic: [], answers: true };
  }
  if (typed.reply !== "acceptance" || typed.form !== "words") return readingOf(typed, roleOf(typed, context), context);
  const accepted = signsOf(proposalOf(context.lastTurn?.message ?? "", prompt.text), context, "proposal");
  return { ...readingOf(accepted, roleOfAcceptance(accepted, context), context), reply: "acceptance" };
}

function readingOf(signs: Signs, role: Role, context: PromptContext): PromptReading {
  const { mission } = context;
  const level = levelFor(signs, role, context);
  const reading: PromptReading = { ...classifiedAt(signs, level), role, topic: signs.topic };
  if (role === "approval") {
    const asksCommit = signs.reply === "commit" || (signs.mood === "order" && signs.cues.includes("publishing"));
    return { ...reading, work: "none", ...(asksCommit && { asksCommit }) };
  }
  if (role === "aside") return signs.reading.terms.length ? reading : { ...reading, work: "none" };
  if (namesFailingCheck(signs, reading)) reading.fixesCheck = true;
  if (role === "new" || !mission) return reading;
  if (level !== levelFor(signs, role, { ...context, mission: { ...mission, turns: 0 } })) reading.grown = true;
  const work = level === mission.level ? mission.work : reading.work;
  return { ...reading, work, unclear: false };
}

/** "If CI is still failing, fix it" does not know that it is. */
function namesFailingCheck({ cues, pastesError, sentences: [first] }: Signs, { work }: Classification): boolean {
  if (first?.opening.includes("condition")) return false;
  return pastesError || (cues.includes("check") && (work === "fix" || cues.includes("fault")));
}

/** A heavy command is a request in itself; Kasidit's other commands are none. */
function commandRequest(name: string, args: string): Classification {
  const { level, work } = escalationFor(name) ?? {};
  if (level !== "full" && level !== "ultra") return NO_REQUEST;
  const { reply: _, ...about } = classify(args);
  const fallback = about.level === "off" ? { work: "feature", scope: "multi" } as const : about;
  const scope = args ? fallback.scope : work === "fix" || work === "ui" ? "single" : "project-wide";
  return { ...about, work: work ?? fallback.work, scope, level, unclear: false };
}
