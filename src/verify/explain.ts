import { readMessage } from "./claims/message.ts";
import { sentencesOf } from "./claims/prose.ts";
import { type Rejection, runClaims } from "./claims/run_claims.ts";
import type { EngineObserver } from "./engine.ts";
import { excerpt, pieceMasker } from "./excerpt.ts";
import { hasCue } from "./languages/index.ts";
import type { Entry } from "./ledger/entry.ts";
import { failureDetails } from "./rules/failure_details.ts";

/** One thing that the verifier saw or decided. */
export interface Remark {
  turn: number;
  time: number;
  subject: "edit" | "run" | "unread" | "claim" | "no claim";
  text: string;
  /** What the verifier made of it. */
  verdict?: string;
}

const MAX_TEXT = 200;

/** An observer that writes down how the turns that `wanted` picks were judged. */
export function explainer(
  wanted: (turn: number, time: number) => boolean,
): { observer: EngineObserver; remarks: Remark[] } {
  const remarks: Remark[] = [];
  let turn = 0;
  const add = (time: number, subject: Remark["subject"], text: string, verdict?: string): void => {
    if (!wanted(turn, time)) return;
    const remark = {
      turn,
      time,
      subject,
      text: excerpt(text, MAX_TEXT),
      ...(verdict && { verdict: excerpt(verdict, 400) }),
    };
    // A claim may be decided only at the turn's end, but is shown where it was made.
    remarks.splice(remarks.findLastIndex((each) => each.turn < turn || each.time <= time) + 1, 0, remark);
  };
  const observer: EngineObserver = {
    async entry(entry) {
      if (entry.type === "prompt" && entry.from === "user") turn++;
      if (!wanted(turn, entry.time)) return;
      const seen = describe(entry);
      if (seen) add(entry.time, ...seen);
      if (entry.type !== "speech" && entry.type !== "publication") return;
      const mask = pieceMasker([entry.text]);
      for (const { sentence, why } of await rejectedIn(entry.text)) add(entry.time, "no claim", mask(sentence), why);
    },
    judged(type, { evidence }, judgement, time) {
      if (evidence) {
        add(time, "claim", evidence, "cleared" in judgement ? judgement.cleared : `${type}: ${judgement.reason}`);
      }
    },
  };
  return { observer, remarks };
}

/** Also the sentences that speak of a check's success in a way that no form reads, such as "should pass". */
async function rejectedIn(text: string): Promise<Rejection[]> {
  const message = await readMessage(text);
  const { claims, rejected } = runClaims(message);
  const known = [...claims, ...rejected].map(({ sentence }) => sentence);
  const unread = message.lines.flatMap((line) => sentencesOf(line.text)).flatMap((sentence) => {
    const plain = sentence.toLowerCase();
    const language = message.languages.find(({ kindsNamed }) => kindsNamed(plain).length > 0);
    if (!language || known.includes(sentence) || !hasCue("result", sentence)) return [];
    return [{
      sentence,
      why: language.hedgeOf(plain, plain.length - 1, plain.length) ?? "no known wording of a result",
    }];
  });
  return [...rejected, ...unread];
}

function describe(entry: Entry): [Remark["subject"], string, string?] | undefined {
  if (entry.type === "edit") return ["edit", entry.path, entry.isSource ? undefined : "not source"];
  if (entry.type === "failed-edit") return ["edit", entry.path, "failed"];
  if (entry.type === "unread-result") {
    const kinds = entry.kinds.filter((kind) => kind !== "trial");
    return ["unread", entry.source, kinds.length > 0 ? `may have been ${kinds.join(", ")}` : "no check"];
  }
  if (entry.type !== "run") return undefined;
  const { kind, outcome, command, filters } = entry.run;
  const details = outcome === "failed" ? failureDetails(entry.run) : "";
  return ["run", command, `${kind} ${outcome}${details}${filters ? `, only ${filters.join(" ")}` : ""}`];
}
