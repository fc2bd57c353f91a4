import type { Places } from "../host/places.ts";
import type { Reply } from "../host/reply.ts";
import { centerFile, checkoutsOf, FILES } from "../memory/paths.ts";
import type { Delivery, Occasion } from "../standing/deliver.ts";
import { logFault } from "../store/error_log.ts";
import { statIfExists } from "../store/files.ts";
import { NOTES_FOLDER } from "../store/project.ts";
import type { Ban } from "../verify/bans/ban.ts";
import { apply } from "./apply.ts";
import { type Conversation, settingsOf } from "./conversation.ts";
import { change } from "./core/decision.ts";
import { activeMission, type Session } from "./state.ts";

/** Gives the main agent the saved rules that its context lacks. */
export async function sendStandingRules(conversation: Conversation, occasion: Occasion): Promise<Reply> {
  const held = conversation.session.notesSent;
  const delivery = await deliver(conversation, { ...occasion, held });
  if (!delivery) return {};
  const { text, notices, sent } = delivery;
  const reply = { context: text ? [text] : [], notices };
  return await apply(conversation, change(conversation, { notesSent: [...held, ...sent] }, reply));
}

/** Compaction can come in the middle of a turn, so the rules that the lost context held cannot wait for a prompt. */
export async function restoreStandingRules(conversation: Conversation, before: Session): Promise<Reply> {
  const occasion = { inMission: Boolean(activeMission(before)), preferred: before.notesSent };
  return { context: (await sendStandingRules(conversation, occasion)).context };
}

/** An agent starts with nothing. Its brief is not known here, so it gets first what the main agent got. */
export async function briefAgent(conversation: Conversation): Promise<Reply> {
  const delivery = await deliver(conversation, { inMission: true, preferred: conversation.session.notesSent });
  return { context: delivery?.text ? [delivery.text] : [] };
}

export async function savedBans({ places }: Pick<Conversation, "places">): Promise<Ban[]> {
  return hasRuleFiles(places) ? await (await import("../standing/read.ts")).readBans(places) : [];
}

async function deliver(conversation: Conversation, occasion: Occasion): Promise<Delivery | undefined> {
  const { places } = conversation;
  if (settingsOf(conversation).mode === "off" || !hasRuleFiles(places)) return undefined;
  try {
    return await (await import("../standing/deliver.ts")).deliverRules(places, occasion);
  } catch (error) {
    // The level's rules are already counted as sent, so the reply must not be lost.
    logFault(places.center, "the saved rules", error);
  }
}

/** All that a hook pays where no rule was ever saved. A file that cannot be looked at counts, so that it is named. */
function hasRuleFiles(places: Places): boolean {
  try {
    const inProject = checkoutsOf(places).map((folder) => `${folder}/${NOTES_FOLDER}/${FILES.rules}`);
    return [centerFile(places.center, "rules"), centerFile(places.center, "plainRules"), ...inProject]
      .some((path) => statIfExists(path));
  } catch {
    return true;
  }
}
