import { configName, describeLayers, describeMode, describeOverride, describeSave } from "../mode/describe.ts";
import { type Level, LEVELS } from "../mode/levels.ts";
import { tierOf } from "../mode/tiers.ts";
import { messageOf } from "../store/errors.ts";
import { count } from "../store/text.ts";
import { apply, catchUpToRecord } from "./apply.ts";
import type { Control } from "./control.ts";
import { type Conversation, settingsOf } from "./conversation.ts";
import { change } from "./core/decision.ts";
import { decideCorrection } from "./core/finish.ts";
import { decideLevel, decideReset } from "./core/overrides.ts";
import { agentCap } from "./level.ts";

const USAGE = `usage: /kasi [status|${LEVELS.join("|")}|save|reset|parallel N]`;

/** Carries a control out and says what came of it. A failure is an answer too: the model cannot help with it. */
export async function answerControl(conversation: Conversation, control: Control): Promise<string> {
  try {
    return await carryOut(conversation, control);
  } catch (error) {
    return `kasidit: ${messageOf(error)}`;
  }
}

export async function overrideLevel(conversation: Conversation, level: Level): Promise<string> {
  if (level === "off" && conversation.session.mission) await catchUpToRecord(conversation);
  await apply(conversation, decideLevel(conversation, level));
  return describeOverride(level);
}

/** Before `memory outcome pass|fail`: the session's own mission is the last one, so it is recorded first. */
export async function recordBeforeCorrection(conversation: Conversation, words: string[]): Promise<void> {
  const [verb, outcome, ...rest] = words.map((word) => word.toLowerCase());
  if (verb !== "outcome" || (outcome !== "pass" && outcome !== "fail") || rest.length > 0) return;
  await catchUpToRecord(conversation);
  await apply(conversation, decideCorrection(conversation, outcome));
}

async function carryOut(conversation: Conversation, control: Control): Promise<string> {
  const { places, layers, session } = conversation;
  switch (control.action) {
    case "usage":
      return USAGE;
    case "layers":
      return describeLayers(places, layers, session.mode);
    case "set":
      return await overrideLevel(conversation, control.level);
    case "parallel": {
      await apply(conversation, change(conversation, { parallel: control.agents }));
      const cap = agentCap(conversation.session);
      const capped = cap < control.agents ? `; ${tierOf(session.model)} allows ${cap}` : "";
      return `session override: parallel ${control.agents} (at most ${
        count(control.agents, "agent")
      } at once${capped})`;
    }
    case "save": {
      const { saveMode } = await import("../mode/save.ts");
      const { mode } = settingsOf(conversation);
      return describeSave(places, "project", await saveMode(places, "project", mode), mode);
    }
    case "reset":
      return await reset(conversation);
    case "status": {
      const { describeStatus, statusOf } = await import("./status.ts");
      return describeStatus(conversation, await statusOf(conversation));
    }
    case "memory": {
      await recordBeforeCorrection(conversation, control.words);
      const { memoryCommand } = await import("../inventory/command.ts");
      return (await memoryCommand(places, control.words)).text;
    }
  }
}

async function reset(conversation: Conversation): Promise<string> {
  const { places, session } = conversation;
  if (session.mission) await catchUpToRecord(conversation);
  await apply(conversation, decideReset(conversation));
  const settings = settingsOf(conversation);
  const { source, mode } = settings;
  const stillSet = source === "project" || source === "global"
    ? [`  ${configName(places, source)} still sets ${mode}`]
    : [];
  return ["session reset: overrides dropped, no mission", describeMode(settings), ...stillSet].join("\n");
}
