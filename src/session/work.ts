import type { TurnWork } from "../verify/work.ts";
import { apply } from "./apply.ts";
import type { Conversation } from "./conversation.ts";

/** Lets a turn's edits start or raise the mission. */
export async function followEdits(conversation: Conversation, { edited }: TurnWork): Promise<void> {
  if (edited.length === 0) return;
  const [{ decideEdits }, { projectStack }] = [await import("./core/edits.ts"), await import("../scaffold/stack.ts")];
  await apply(conversation, decideEdits(conversation, edited, projectStack(conversation.places.project)));
}
