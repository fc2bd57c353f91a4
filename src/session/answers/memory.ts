import { memoryCommand } from "../../inventory/command.ts";
import { apply, catchUpToRecord } from "../apply.ts";
import type { Conversation } from "../conversation.ts";
import { decideCorrection } from "../core/finish.ts";

export async function answer(conversation: Conversation, args: string): Promise<string> {
  const words = args.split(/\s+/).filter(Boolean);
  await recordBeforeCorrection(conversation, words);
  return (await memoryCommand(conversation.places, words)).text;
}

/** Before `memory outcome pass|fail`: the session's own mission is the last one, so it is recorded first. */
export async function recordBeforeCorrection(conversation: Conversation, words: string[]): Promise<void> {
  const [verb, outcome, ...rest] = words.map((word) => word.toLowerCase());
  if (verb !== "outcome" || (outcome !== "pass" && outcome !== "fail") || rest.length > 0) return;
  await catchUpToRecord(conversation);
  await apply(conversation, decideCorrection(conversation, outcome));
}
