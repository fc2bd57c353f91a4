import type { Reply } from "../host/reply.ts";
import { logError, logFault } from "../store/error_log.ts";
import { type Conversation, settingsOf } from "./conversation.ts";
import type { Decision, Write } from "./core/decision.ts";
import { decideRecorded } from "./core/finish.ts";
import { missionInHand } from "./state.ts";

/** The session's one writer: takes the decided state, stores what goes with it, and returns the reply. */
export async function apply(conversation: Conversation, { session, reply, writes }: Decision): Promise<Reply> {
  Object.assign(conversation, { session });
  for (const write of writes) {
    const part = write.type === "findings" ? "the count of findings" : "the history";
    await store(conversation, write).catch((error) => logFault(conversation.places.center, part, error));
  }
  return reply;
}

/** Stores the emit lines written since the last call, and adds the tokens to the mission. */
export async function catchUp(conversation: Conversation, lastMessage?: string): Promise<Reply> {
  const { places, session: { since, recorder: state }, transcriptPath, now } = conversation;
  if (transcriptPath === undefined || settingsOf(conversation).mode === "off") return {};
  const { recordTurn } = await import("../emit/record.ts");
  const turn = { transcriptPath, lastMessage, state, since, now };
  const recorded = await recordTurn(places, turn).catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    // A cursor that is damaged inside would fail at every later stop.
    logError(places.center, "record", error);
    return recordTurn(places, { ...turn, state: { joinedLate: true } });
  });
  return await apply(conversation, decideRecorded(conversation, recorded));
}

/** All that a mission's record needs of the transcript. */
export async function catchUpToRecord(conversation: Conversation): Promise<Reply> {
  const { session, transcriptPath } = conversation;
  try {
    if (transcriptPath && missionInHand(session) && session.turn && !session.turn.stopped) {
      const { reviewUnfinishedTurn } = await import("./unfinished_turn.ts");
      await apply(conversation, await reviewUnfinishedTurn(conversation, transcriptPath));
    }
    return await catchUp(conversation);
  } catch (error) {
    // The mission is still recorded, with what is known of it.
    logFault(conversation.places.center, "the transcript", error);
    return {};
  }
}

async function store({ places: { center, host }, now, save }: Conversation, write: Write): Promise<void> {
  if (write.type === "findings") {
    return await (await import("../memory/findings.ts")).saveFindings(center, write.types, now, host);
  }
  if (!write.record) return;
  // Saved first: after a crash between the two, a missing record misleads less than a doubled one.
  save();
  await (await import("../history/routes.ts")).saveRoute(center, { ...write.record, host }, write.replaces);
}
