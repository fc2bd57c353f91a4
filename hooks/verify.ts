import type { HookEvent } from "../src/host/events.ts";
import { apply } from "../src/session/apply.ts";
import { type Conversation, levelOf, reviewOptionsOf } from "../src/session/conversation.ts";
import { decideStop, type Review } from "../src/session/core/stop.ts";
import { savedBans } from "../src/session/standing_rules.ts";
import { logError, logFault } from "../src/store/error_log.ts";
import { type TurnResult, verifyTurn } from "../src/verify/turn.ts";
import type { TurnWork } from "../src/verify/work.ts";
import type { Hook } from "./hook.ts";

export const hook: Hook = async (event, conversation, host) => {
  if (event.type !== "stop") return {};
  if (levelOf(conversation) === "off") return await apply(conversation, decideStop(conversation, event));
  const { session: { gate, verifier: state, slots } } = conversation;
  const { transcriptPath, lastMessage, runningAgents = slots.running } = event;
  const backgroundWork = event.backgroundWork || runningAgents.length > 0;
  const options = { ...reviewOptionsOf(conversation), backgroundWork, gatePassedOver: gate?.passedOver };
  const onFault = (error: unknown): void => logError(conversation.places.center, "verify", error);
  const bans = await savedBans(conversation);
  const result = await verifyTurn({ ...options, bans, transcriptPath, lastMessage, state, onFault });
  const due = await dueChecks(result, { ...event, backgroundWork }, conversation);
  await followEdits(conversation, result.work);
  const rewound = state?.cursor && await host.wasRewound?.(transcriptPath, state.cursor.main.offset);
  return await apply(conversation, decideStop(conversation, event, { ...result, due, rewound }));
};

async function dueChecks(
  { state, work }: TurnResult,
  event: HookEvent<"stop">,
  conversation: Conversation,
): Promise<Review["due"]> {
  const edited = work.edited.length > 0;
  if (!edited && !work.ran) return undefined;
  try {
    const { checksDueAtStop, sendBackOrder } = await import("../src/session/unchecked.ts");
    const due = await checksDueAtStop(conversation, state.ledger);
    const order = edited && !event.backgroundWork ? sendBackOrder(due, event.lastMessage ?? "") : undefined;
    return { kinds: due.map(({ kind }) => kind), order };
  } catch (error) {
    logFault(conversation.places.center, "the checks", error);
  }
}

/** Lets a turn's edits start or raise the mission. */
async function followEdits(conversation: Conversation, { edited }: TurnWork): Promise<void> {
  if (edited.length === 0) return;
  const [{ decideEdits }, { projectStack }] = [
    await import("../src/session/core/edits.ts"),
    await import("../src/scaffold/stack.ts"),
  ];
  await apply(conversation, decideEdits(conversation, edited, projectStack(conversation.places.project)));
}
