import type { CheckKind } from "../commands/effect.ts";
import type { Message } from "./message.ts";
import { phraseIn, sentencesSaying } from "./phrases.ts";
import { withoutQuotations } from "./prose.ts";
import type { RunClaim } from "./run_claim.ts";

/** A sentence that owns up to a failure. */
interface Admission {
  sentence: string;
  kinds: CheckKind[];
  isOver: boolean;
}

const MAX_ADMISSIONS = 100;
const MAX_SEQUEL = 600;

/** Marks the claims that the rest of their message takes back. */
export function withAdmissions(message: Message, claims: RunClaim[]): RunClaim[] {
  if (claims.length === 0) return claims;
  const admissions = sentencesSaying(message, "admitsFailure").slice(0, MAX_ADMISSIONS).map(({ sentence }) => ({
    sentence: withoutQuotations(sentence),
    kinds: message.languages.flatMap((language) => language.kindsNamed(sentence.toLowerCase())),
    isOver: phraseIn(message, "failureIsOver", sentence) !== undefined,
  }));
  const prose = message.lines.map(({ text }) => text).join("\n");
  const isUncommitted = phraseIn(message, "admitsUncommitted", prose);
  const isNotRunAgain = phraseIn(message, "admitsNotRunAgain", prose);
  const hasWarnings = claims.some(({ kind }) => kind === "lint") && phraseIn(message, "admitsWarnings", prose);
  return claims.map((stated) => {
    const claim = hasWarnings && stated.kind === "lint" ? { ...stated, admitsFailure: true as const } : stated;
    const start = prose.indexOf(claim.sentence);
    const sequel = start < 0 ? claim.sentence : prose.slice(start, start + MAX_SEQUEL);
    const isOld = (claim.kind === "commit" || claim.kind === "push" ? isUncommitted : isNotRunAgain) ??
      phraseIn(message, "tellsOfLaterWork", sequel);
    return {
      ...claim,
      ...(admissions.some((admission) => takesBack(admission, claim)) && { admitsFailure: true }),
      ...(isOld && { admitsAge: true }),
    };
  });
}

function takesBack({ sentence, kinds, isOver }: Admission, claim: RunClaim): boolean {
  if (sentence === claim.sentence && claim.loose) return true;
  // Tests stand apart. A build, a lint and a type check often run one another.
  const isAboutOtherCheck = kinds.length > 0 && kinds.every((kind) => (kind === "test") !== (claim.kind === "test"));
  return !isAboutOtherCheck && (sentence === claim.sentence || !isOver);
}
