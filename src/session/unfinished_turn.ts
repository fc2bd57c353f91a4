import { logError } from "../store/error_log.ts";
import { verifyTurn } from "../verify/turn.ts";
import { type Conversation, reviewOptionsOf } from "./conversation.ts";
import type { Decision } from "./core/decision.ts";
import { decideUnfinishedTurn } from "./core/stop.ts";

/** An interrupt fires no stop. The mission gets the turn's work before it is recorded; the verifier keeps its place. */
export async function reviewUnfinishedTurn(conversation: Conversation, transcriptPath: string): Promise<Decision> {
  const options = { ...reviewOptionsOf(conversation), level: "off" } as const;
  const onFault = (error: unknown): void => logError(conversation.places.center, "verify", error);
  const { work } = await verifyTurn({ ...options, transcriptPath, state: conversation.session.verifier, onFault });
  return decideUnfinishedTurn(conversation, work);
}
