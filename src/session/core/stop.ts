import type { Stop } from "../../host/events.ts";
import { loopLine } from "../../mission/counter.ts";
import { endTurn, noteWork } from "../../mission/mission.ts";
import { asksUser, awaitsAnswer } from "../../mission/question.ts";
import { NO_RULES } from "../../mode/gate.ts";
import { fingerprint } from "../../store/text.ts";
import type { Finding, TurnResult } from "../../verify/turn.ts";
import type { TurnWork } from "../../verify/work.ts";
import { levelOf, settingsOf } from "../conversation.ts";
import { decide, type Decision, type Draft, type Moment } from "./decision.ts";
import { applyCounter } from "./finish.ts";

const MAX_SHOWN = 12;
const ON_CLAIMS = "Get the evidence now, or withdraw each of these claims.";
const ON_DEEDS =
  "Where an edit is at fault, put it right. Do not undo a command or a commit. Tell the user what you did.";
/** Findings on what the model did, which no evidence can answer. */
const DEEDS: Finding["type"][] = [
  "broken-rule",
  "bypassed-hook",
  "hidden-failure",
  "silenced-lint",
  "unchecked-commit",
  "weakened-check",
  "weakened-tests",
];

/** What the verifier made of a turn. */
export interface Review extends Omit<TurnResult, "state"> {
  state?: TurnResult["state"];
  /** The kinds of check that the mission's edits leave due, and what a turn that is sent back must run. */
  due?: { kinds: string[]; order?: string };
  /** The user has taken the conversation back to an earlier point, and the rules may have gone with the rest. */
  rewound?: boolean;
}

/** A stop, after `decideEdits` where source was edited. Under `off` there is no review. */
export function decideStop(moment: Moment, stop: Stop, review?: Review): Decision {
  return decide(moment, (draft) => {
    const { session } = draft;
    const sendsBack = settingsOf(draft).send_back ?? levelOf(draft) === "ultra";
    const shown = review ? takeReview(draft, review) : [];
    const findings = linesOf(shown);
    const asked = asksUser(stop.lastMessage ?? "");
    if (sendsBack && !session.sentBack && !stop.wasSentBack && !asked) {
      const lines = [
        ...findings,
        ...new Set(shown.map(({ type }) => DEEDS.includes(type) ? ON_DEEDS : ON_CLAIMS)),
        ...review?.due?.order ? [review.due.order] : [],
      ];
      session.sentBack = lines.length > 0;
      // The rule is the user's, so they hear of it whatever the model does next.
      const notices = linesOf(shown.filter(({ type }) => type === "broken-rule"));
      if (session.sentBack) return { sendBack: lines.join("\n"), ...notices.length > 0 && { notices } };
    }
    session.findings = [...session.findings, ...findings];
    session.turn &&= { ...session.turn, stopped: true, asked, before: undefined };
    const loop = stopTurn(draft, stop, review?.work);
    return { notices: [...findings, ...loop, ...applyCounter(draft)] };
  });
}

/** The work of a turn that came to no stop. It was cut short, so a failing check is no verdict on it. */
export function decideUnfinishedTurn(moment: Moment, work: TurnWork): Decision {
  return decide(moment, ({ session }) => {
    const { mission } = session;
    if (!mission) return;
    const check = work.check === "passed" ? "passed" : undefined;
    session.mission = work.wrote || work.committed
      ? noteWork(mission, { ...work, check }, mission.lastActive)
      : { ...mission, looked: work.looked };
  });
}

/** Returns the findings to show. */
function takeReview(draft: Draft, { state, findings, work, due, rewound }: Review): Finding[] {
  const { session, now } = draft;
  const isShown = settingsOf(draft).verify || levelOf(draft) === "ultra";
  session.verifier = state;
  if (rewound && !session.turn?.retold) Object.assign(session, { rules: NO_RULES, notesSent: [] });
  session.gate &&= { tree: session.gate.tree };
  session.turn &&= { ...session.turn, edited: (session.turn.edited ?? 0) + work.edited.length };
  session.mission &&= { ...noteWork(session.mission, work, now), flagged: findings.length > 0 || undefined };
  if (due) session.dueChecks = due.kinds.length > 0 ? due.kinds : undefined;
  noteOpenFindings(draft, findings, work);
  if (findings.length === 0 || !isShown) return [];

  draft.writes.push({ type: "findings", types: findings.map(({ type }) => type) });
  return findings;
}

function linesOf(findings: Finding[]): string[] {
  const [shown, more] = [findings.slice(0, MAX_SHOWN).map(({ message }) => message), findings.length - MAX_SHOWN];
  return more > 0 ? [...shown, `[kasidit-verify] ${more} more: run kasidit audit`] : shown;
}

function noteOpenFindings({ session }: Draft, findings: Finding[], { rechecked, edited }: TurnWork): void {
  const open = session.openFindings?.filter(({ dispute }) => !rechecked || (dispute === "work" && edited.length === 0));
  const added = findings.slice(0, MAX_SHOWN).map(({ message, dispute }) => ({ message, dispute }));
  if (open || added.length > 0) session.openFindings = [...open ?? [], ...added].slice(-MAX_SHOWN);
}

/** With agents still running the work is not over: no round is counted, and nothing ends. Returns the loop line. */
function stopTurn({ session }: Draft, stop: Stop, work?: TurnWork): string[] {
  const { runningAgents = session.slots.running, scheduled } = stop;
  session.slots = { starting: [], running: runningAgents };
  session.scheduled = scheduled.length > 0 ? scheduled.map((prompt) => fingerprint(prompt.trim())) : undefined;
  if (runningAgents.length > 0) return [];
  session.mission &&= endTurn(session.mission, work ?? {});
  if (session.command?.ownsMission) session.mission &&= { ...session.mission, closing: true };
  if (session.command && awaitsAnswer(stop.lastMessage ?? "")) {
    session.turn &&= { ...session.turn, askingCommand: session.command };
  }
  session.command = undefined;
  if (!work?.loop) return [];
  session.loop = loopLine(work.loop);
  return [session.loop];
}
