import { problemsOf } from "../../mode/resolve.ts";
import { routingLine } from "../../router/line.ts";
import { fingerprint } from "../../store/text.ts";
import { levelOf, settingsOf } from "../conversation.ts";
import { rulesDue } from "../level.ts";
import type { Draft } from "./decision.ts";

/** What the model must be told to hold exactly the rules of the effective level. */
export function sendRules(draft: Draft): string[] {
  const { held, stepDown, texts } = rulesDue(draft.session, settingsOf(draft).mode);
  draft.session.rules = held;
  if (!stepDown) return texts;
  const level = levelOf(draft);
  return [`${level === "router" ? routingLine("off") : `[kasidit] level: ${level}.`} ${stepDown}`, ...texts];
}

/** The config problems that this session has not shown yet. */
export function newWarnings({ layers, session }: Draft): string[] {
  const unseen = problemsOf(layers).filter((problem) => !session.warned.includes(fingerprint(problem)));
  session.warned = problemsOf(layers).map(fingerprint);
  return unseen.map((problem) => `[kasidit] ${problem}`);
}
