import type { CheckKind } from "../commands/effect.ts";
import type { Message } from "./message.ts";
import { phraseIn, sentencesSaying } from "./phrases.ts";
import type { RunClaim } from "./run_claims.ts";

/** What the rest of a message takes back from a claim. */
export function admissionsOf(message: Message, claim: RunClaim): Pick<RunClaim, "admitsFailure" | "admitsAge"> {
  return {
    ...(admitsFailure(message, claim) && { admitsFailure: true }),
    ...(admitsAge(message, claim) && { admitsAge: true }),
  };
}

/** A message that owns up to a failure of the claimed check does not hide it. */
function admitsFailure(message: Message, { kind, whole, sentence }: RunClaim): boolean {
  const admissions = sentencesSaying(message, "admitsFailure").map((saying) => saying.sentence)
    .filter((each) => !isAboutOtherCheck(message, each, kind));
  // "All tests pass" leaves no room for a failure, so only plain words take it back.
  const takesBack = (each: string): boolean =>
    each === sentence || Boolean(phraseIn(message, "speaksOfRun", each) && !phraseIn(message, "failureIsOver", each));
  return whole ? admissions.some(takesBack) : admissions.length > 0;
}

/** A message that says its result is older than the code, or tells of the work that followed, does not pass it off as fresh. */
function admitsAge(message: Message, { kind, sentence }: RunClaim): boolean {
  const prose = message.lines.map(({ text }) => text).join("\n");
  const fromClaimOn = prose.includes(sentence) ? prose.slice(prose.indexOf(sentence)) : sentence;
  const admission = kind === "commit" || kind === "push" ? "admitsUncommitted" : "admitsNotRunAgain";
  return Boolean(
    phraseIn(message, admission, prose) ?? phraseIn(message, "tellsOfLaterWork", fromClaimOn.slice(0, 600)),
  );
}

/** Tests stand apart. A build, a lint and a type check often run one another. */
function isAboutOtherCheck({ languages }: Message, sentence: string, kind: CheckKind): boolean {
  const named = languages.flatMap((language) => language.kindsNamed(sentence.toLowerCase()));
  return named.length > 0 && named.every((other) => (other === "test") !== (kind === "test"));
}
