import { configName, describeLayers, describeMode, describeOverride, describeSave } from "../mode/describe.ts";
import { type Level, LEVELS } from "../mode/levels.ts";
import { tierOf } from "../mode/tiers.ts";
import { messageOf } from "../store/errors.ts";
import { count } from "../store/text.ts";
import type { Control } from "./control.ts";
import { type Conversation, settingsOf } from "./conversation.ts";
import { finishMission } from "./finish.ts";
import { agentCap } from "./situation.ts";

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
  const { session } = conversation;
  if (level === "off") await dropWork(conversation);
  // The user's choice also outranks what a command raised.
  session.mission &&= { ...session.mission, commanded: undefined };
  session.command = undefined;
  session.mode = level;
  return describeOverride(level);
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
      session.parallel = control.agents;
      const capped = agentCap(session) < control.agents ? `; ${tierOf(session.model)} allows ${agentCap(session)}` : "";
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
      const { memoryCommand } = await import("../memory/command.ts");
      return (await memoryCommand(places, control.words)).text;
    }
  }
}

async function reset(conversation: Conversation): Promise<string> {
  const { places, session } = conversation;
  await dropWork(conversation);
  session.mode = session.parallel = undefined;
  const settings = settingsOf(conversation);
  const { source, mode } = settings;
  const stillSet = source === "project" || source === "global"
    ? [`  ${configName(places, source)} still sets ${mode}`]
    : [];
  return ["session reset: overrides dropped, no mission", describeMode(settings), ...stillSet].join("\n");
}

async function dropWork(conversation: Conversation): Promise<void> {
  await finishMission(conversation);
  Object.assign(conversation.session, { command: undefined, wave: undefined, findings: [], dueChecks: undefined });
}
