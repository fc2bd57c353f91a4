import type { Conversation } from "../conversation.ts";
import { describeStatus, statusOf } from "../status.ts";

export async function answer(conversation: Conversation): Promise<string> {
  return describeStatus(conversation, await statusOf(conversation));
}
