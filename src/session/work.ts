import { logError } from "../store/error_log.ts";
import { verifyTurn } from "../verify/turn.ts";
import type { TurnWork } from "../verify/work.ts";
import { apply } from "./apply.ts";
import { type Conversation, reviewOptionsOf } from "./conversation.ts";
import { decideUnfinishedTurn } from "./core/stop.ts";

/** Lets a turn's edits start or raise the mission. */
export async function followEdits(conversation: Conversation, { edited }: TurnWork): Promise<void> {
  if (edited.length === 0) return;
  const [{ decideEdits }, { projectStack }] = [await import("./core/edits.ts"), await import("../scaffold/stack.ts")];
  await apply(conversation, decideEdits(conversation, edited, projectStack(conversation.places.project)));
}

/** An interrupt fires no stop. The mission gets the turn's work before it is recorded; the verifier keeps its place. */
export async function followUnfinishedTurn(conversation: Conversation, transcriptPath: string): Promise<void> {
  const options = { ...reviewOptionsOf(conversation), level: "off" } as const;
  const onFault = (error: unknown): void => logError(conversation.places.center, "verify", error);
  const { work } = await verifyTurn({ ...options, transcriptPath, state: conversation.session.verifier, onFault });
  await apply(conversation, decideUnfinishedTurn(conversation, work));
}
