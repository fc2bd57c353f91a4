import { DEFAULT_HOST } from "../host/hosts.ts";
import { tierName, tierOf } from "../host/tiers.ts";
import { passGate, type RuleText } from "../mode/gate.ts";
import { layersFor } from "../mode/layers.ts";
import { atLeast, highest, type Level } from "../mode/levels.ts";
import { TIER_LIMITS } from "../mode/tiers.ts";
import { activeMission, type Session } from "./state.ts";

/** The resolved level, raised by the router or a command. Nothing raises `off`. */
export function effectiveLevel(session: Session, resolved: Level): Level {
  return resolved === "off"
    ? "off"
    : highest(chosenLevel(session, resolved), resolved === "router" ? activeMission(session)?.routed : undefined);
}

export function tierNameOf({ model, host = DEFAULT_HOST }: Session): string {
  return tierName(tierOf(model), host);
}

export function agentCap({ model, parallel }: Session): number {
  return Math.min(TIER_LIMITS[tierOf(model)].agents, parallel ?? Infinity);
}

/** What must be sent for the model to hold exactly the rules of the effective level. */
export function rulesDue(session: Session, resolved: Level): RuleText {
  const wanted = layersFor({
    level: effectiveLevel(session, resolved),
    routing: resolved === "router",
    host: session.host,
    tier: session.model ? tierOf(session.model) : undefined,
    uiMission: activeMission(session)?.work === "ui",
    fanOut: {
      expected: atLeast(chosenLevel(session, resolved), "full"),
      most: knownCap(session),
    },
  });
  return passGate(session.rules, wanted);
}

/** The cap to tell the model. Before the model is known, that is only one that holds on every tier. */
function knownCap(session: Session): number | undefined {
  const most = Math.min(agentCap(session), session.command?.agents ?? Infinity);
  return session.model || most <= TIER_LIMITS.small.agents ? most : undefined;
}

/** The level that the user asked for, by setting it or by typing a command. */
function chosenLevel(session: Session, resolved: Level): Level {
  return highest(resolved, activeMission(session)?.commanded, session.command?.level);
}
