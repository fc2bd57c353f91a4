import { anyOf, pattern } from "../../patterns.ts";
import type { Reading } from "../language.ts";

const WHOLE = anyOf`all, every, full, entire, whole, complete`;
const SAYS_WHOLE = pattern`\b${WHOLE}\b`;
/** Words that leave "tests" meaning all of them, or the usual run. */
const NEUTRAL = pattern`^${anyOf`
  ${WHOLE}, the, of, our, your, my, its, both, existing, project, project's, repo, repository, local, automated, unit,
  current, test, suite, me, total, npm, pnpm, yarn, bun, deno, cargo, go, run,
  pytest, jest, vitest, \d\S*`}$`;
/** The description of the tests begins after the last of these. */
const BOUNDARY = anyOf`
  and, but, so, as, since, that, now, then, with, yes, also, plus, done, fixed, verified, confirm(?:ed)?, ran, reran, is, are, i, it,
  got, have, has, shows?, in, on, for, after, fix, changes?`;
const LEAD = pattern`^.*\b(?:${BOUNDARY} |(?=all ))`;

/** Which tests a claim is about, from the words before "tests" and those after it. */
export function scopeOf(before: string, after: string): Omit<Reading, "kind"> {
  const description = before.replace(LEAD, "").split(" ").slice(-6).join(" ");
  const place = / (?:in|for|under|of) (?:the )?(\S+)/.exec(after)?.[1] ?? "";
  const names = `${description} ${place.replace(/\.$/, "")}`.split(/[\s§]+/)
    .filter((word) => /[a-z]/.test(word) && !NEUTRAL.test(word)).join(" ");
  const both = `${description} ${after}`;
  const amount =
    Number(/(?:^|[\s(/])(\d{1,6})(?= |$|\))(?! (?:ms|s|sec|min|assert))/.exec(both.replace(/ in \d.*/, ""))?.[1]) ||
    undefined;
  return names ? { names, amount } : { ...(SAYS_WHOLE.test(both) && { whole: true }), amount };
}
