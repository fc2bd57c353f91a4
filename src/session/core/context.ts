import type { TypedPrompt } from "../../host/prompt.ts";
import type { Ending } from "../../host/interface.ts";
import { fingerprint } from "../../store/text.ts";
import { decide, type Decision, type Moment } from "./decision.ts";

/** Takes in what the user did since the last hook, which only the transcript tells: `/model`, or Esc before any output. */
export function decideEnding(moment: Moment, { answeredAt, chosenModel }: Ending, prompt: TypedPrompt): Decision {
  return decide(moment, ({ session }) => {
    session.model = chosenModel ?? session.model;
    const { turn } = session;
    if (!turn?.before || answeredAt >= turn.startedAt) return;
    // The host has withdrawn the prompt with all that was added to it. It may also be that the model is only slow
    // and this prompt is queued, so the mission is taken back only when the same prompt comes again.
    const { rules, notesSent, findings, wave, loop, dueChecks, mission, turn: earlier } = turn.before;
    const isRetyped = turn.prompt === fingerprint(prompt.text);
    Object.assign(session, { rules, notesSent, findings, wave, loop, dueChecks }, isRetyped && { mission });
    // It is then read as it was the first time, not as a repeat of itself.
    session.turn = { ...isRetyped && earlier ? earlier : turn, withdrawn: true };
  });
}
