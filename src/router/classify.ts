import { withCaution } from "./caution.ts";
import { featuresOf } from "./features.ts";
import { type Scope, SCOPES, type Stack, type WorkType } from "./kind.ts";
import { type LevelScores, levelScores, ROUTED_LEVELS, type RoutedLevel, WORKS_AT } from "./model/levels.ts";
import { best, type Model, score, type Scores } from "./model/model.ts";
import { trainedModel } from "./model/trained.ts";
import { read, type RequestText } from "./reading.ts";
import { replyOf, type UserReply } from "./reply.ts";
import { stackOf } from "./stack.ts";

export type { UserReply };

export interface Classification {
  work: WorkType;
  scope: Scope;
  stack?: Stack;
  level: RoutedLevel;
  /** Work was asked for, but not what work. */
  unclear: boolean;
  reply?: UserReply;
  /** The user's own words: pasted material is set aside, file names are kept. */
  request: string;
}

/** A prompt standing alone, before its level is settled. */
export interface Weighed {
  reading: RequestText;
  scores: Scores;
  levels: LevelScores;
  /** The likeliest of `levels`. */
  level: RoutedLevel;
  reply?: UserReply;
}

export const NO_REQUEST: Classification = { work: "none", scope: "single", level: "off", unclear: false, request: "" };

export function classify(prompt: string): Classification {
  return classifyWith(trainedModel(), prompt);
}

export function classifyWith(model: Model, prompt: string): Classification {
  const weighed = weigh(model, prompt);
  return weighed.reading.terms.length === 0 ? { ...NO_REQUEST } : classifiedAt(weighed, weighed.level);
}

export function weigh(model: Model, prompt: string): Weighed {
  const reading = read(model, prompt);
  const scores = score(model, featuresOf(reading));
  const levels = withCaution(levelScores(scores), reading);
  const level = reading.terms.length === 0 ? "off" : best(levels, ROUTED_LEVELS);
  return { reading, scores, levels, level, reply: replyOf(model, reading.words, level !== "off") };
}

/** The likeliest work and scope, given the level. */
export function classifiedAt({ reading, scores, reply }: Weighed, level: RoutedLevel): Classification {
  const stack = stackOf(reading);
  return {
    work: best(scores, WORKS_AT[level]),
    scope: level === "off" ? "single" : best(scores, SCOPES),
    ...(stack && { stack }),
    level,
    unclear: level === "lite" && scores.unclear > 0,
    ...(reply && { reply }),
    request: reading.request,
  };
}
