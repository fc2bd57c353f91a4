import { atLeast } from "../mode/levels.ts";
import { mayClaimDelegation, mayClaimHigh, mayClaimRun } from "./languages/index.ts";
import { type Message, readMessage } from "./claims/message.ts";
import type { Fault } from "./finding.ts";
import { lazy } from "./lazy.ts";
import type { Ledger } from "./ledger.ts";
import { type FileList, listProjectFiles } from "./project_files.ts";
import type { Scene } from "./scene.ts";

/** A claim, as the question whether the ledger bears it out. It may be asked again after more has happened. */
export type Statement = () => Fault | undefined;

interface Speech {
  message: Message;
  time: number;
  ledger: Ledger;
  scene: Scene;
  files: FileList;
}

const CLAIMED = {
  test: "tests pass",
  build: "the build passes",
  lint: "lint is clean",
  types: "types check",
  commit: "a commit",
  push: "a push",
};

const labelCode = lazy(async () => ({
  ...await import("./claims/labels.ts"),
  ...await import("./verdicts/citation.ts"),
}));
const runCode = lazy(async () => ({ ...await import("./claims/run_claims.ts"), ...await import("./verdicts/run.ts") }));
const delegationCode = lazy(() => import("./claims/phrases.ts"));

/** The claims in one text of the model's. Each kind's code is loaded only if the text has its cue. */
export async function statementsIn(text: string, time: number, ledger: Ledger, scene: Scene): Promise<Statement[]> {
  let listing: { files?: string[] } | undefined;
  const files: FileList = () => (listing ??= { files: listProjectFiles(scene.project) }).files;
  const speech = { message: await readMessage(text), time, ledger, scene, files };
  return [
    ...mayClaimHigh(text) ? await labelStatements(speech) : [],
    ...mayClaimRun(text) ? await runStatements(speech) : [],
    ...atLeast(scene.level, "full") && mayClaimDelegation(text) ? await delegationStatements(speech) : [],
  ];
}

async function labelStatements({ message, time, ledger, scene, files }: Speech): Promise<Statement[]> {
  const { highClaims, downgradeReason } = await labelCode();
  return highClaims(message).map((claim) => () => {
    const reason = downgradeReason(claim, ledger, scene, files);
    if (!reason) return undefined;
    const key = claim.citations.length ? reason : claim.sentence;
    return { type: "downgraded", key, reason, evidence: claim.sentence, time };
  });
}

async function runStatements({ message, time, ledger, scene, files }: Speech): Promise<Statement[]> {
  const { runClaims, judgeRun } = await runCode();
  return runClaims(message).claims.map((claim) => () => {
    const judged = judgeRun(claim, ledger, scene, files);
    if (!("because" in judged)) return undefined;
    const which = claim.whole ? "all " : claim.names ? "certain " : "";
    const reason = `claimed ${which}${CLAIMED[claim.kind]}, but ${judged.because}`;
    return { type: judged.verdict, key: claim.kind, reason, evidence: claim.sentence, time };
  });
}

async function delegationStatements({ message, time, ledger, scene }: Speech): Promise<Statement[]> {
  const evidence = (await delegationCode()).sentencesSaying(message, "delegated")[0]?.sentence;
  const reason = "work was said to be delegated, but no agent was started";
  const fault: Fault = { type: "master-violation", key: "", reason, evidence, time };
  return evidence ? [() => (ledger.times.delegation ?? -1) >= (scene.missionStart ?? 0) ? undefined : fault] : [];
}
