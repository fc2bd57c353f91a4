import { configName, describeLayers, describeMode, describeOverride, describeSave } from "../../mode/describe.ts";
import { type Level, LEVELS, parseLevel } from "../../mode/levels.ts";
import { count } from "../../store/text.ts";
import { apply, catchUpToRecord } from "../apply.ts";
import { type Conversation, settingsOf } from "../conversation.ts";
import { change } from "../core/decision.ts";
import { decideLevel, decideReset } from "../core/overrides.ts";
import { agentCap, tierNameOf } from "../level.ts";

const USAGE = `usage: /kasi [status|${LEVELS.join("|")}|save|reset|parallel N]`;

export async function answer(conversation: Conversation, args: string): Promise<string> {
  const { places, layers, session } = conversation;
  const words = args.toLowerCase();
  const [level, agents] = [parseLevel(words), /^parallel\s+([1-9]\d{0,2})$/.exec(words)?.[1]];
  if (level) return await overrideLevel(conversation, level);
  if (agents) return await overrideParallel(conversation, Number(agents));
  if (words === "" || words === "status") return describeLayers(places, layers, session.mode);
  if (words === "save") return await save(conversation);
  return words === "reset" ? await reset(conversation) : USAGE;
}

export async function overrideLevel(conversation: Conversation, level: Level): Promise<string> {
  if (level === "off" && conversation.session.mission) await catchUpToRecord(conversation);
  await apply(conversation, decideLevel(conversation, level));
  return describeOverride(level);
}

async function overrideParallel(conversation: Conversation, agents: number): Promise<string> {
  await apply(conversation, change(conversation, { parallel: agents }));
  const cap = agentCap(conversation.session);
  const capped = cap < agents ? `; ${tierNameOf(conversation.session)} allows ${cap}` : "";
  return `session override: parallel ${agents} (at most ${count(agents, "agent")} at once${capped})`;
}

async function save(conversation: Conversation): Promise<string> {
  const { saveMode } = await import("../../mode/save.ts");
  const { mode } = settingsOf(conversation);
  return describeSave(conversation.places, "project", await saveMode(conversation.places, "project", mode), mode);
}

async function reset(conversation: Conversation): Promise<string> {
  const { places, session } = conversation;
  if (session.mission) await catchUpToRecord(conversation);
  await apply(conversation, decideReset(conversation));
  const settings = settingsOf(conversation);
  const { source, mode } = settings;
  const stillSet = source === "project" || source === "global"
    ? [`  ${configName(places, source)} still sets ${mode}`]
    : source === "session"
    ? [`  KASIDIT_MODE still sets ${mode}`]
    : [];
  return ["session reset: overrides dropped, no mission", describeMode(settings), ...stillSet].join("\n");
}
