import { startMission } from "../../mission/mission.ts";
import { kindOf, type Stack } from "../../router/kind.ts";
import { levelAfterWork } from "../../router/role/level.ts";
import { THRESHOLDS } from "../../router/role/thresholds.ts";
import { joinTopics, topicOfFiles } from "../../router/role/topic.ts";
import { fingerprint } from "../../store/text.ts";
import { levelOf, settingsOf } from "../conversation.ts";
import { decide, type Decision, type Moment } from "./decision.ts";
import { finishMission } from "./finish.ts";

/** Words are a guess, and the work is evidence: a turn that edits source is a mission, and one that spreads is heavy. */
export function decideEdits(moment: Moment, paths: string[], stack?: Stack): Decision {
  return decide(moment, (draft) => {
    const { session, now } = draft;
    const startedAt = session.turn?.startedAt ?? now;
    if (session.mission?.committed && session.mission.resting && session.turn?.isAside) finishMission(draft);
    if (!session.mission) {
      const kind = kindOf({ work: "fix", scope: paths.length > 1 ? "multi" : "single", stack });
      session.mission = {
        ...startMission({ kind, work: "fix", suggested: "lite", routed: "lite" }, startedAt),
        unannounced: true,
      };
      session.mission.levels = { used: levelOf(draft), resolved: settingsOf(draft).mode };
    }
    const { mission } = session;
    const files = [...new Set([...mission.files ?? [], ...paths.map(fingerprint)])].slice(0, THRESHOLDS.spreadFiles);
    const routed = levelAfterWork(mission.routed, files.length);
    session.mission = {
      ...mission,
      files,
      routed,
      suggested: levelAfterWork(mission.suggested, files.length),
      topic: joinTopics(mission.topic ?? [], topicOfFiles(paths)),
      unannounced: mission.unannounced || routed !== mission.routed || undefined,
    };
  });
}
