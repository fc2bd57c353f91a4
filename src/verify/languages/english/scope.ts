import { anyOf, pattern } from "../../patterns.ts";
import type { ClaimReading } from "../forms.ts";

const ENTIRE = anyOf`full, entire, whole, complete`;
const SAYS_WHOLE = pattern`\b(?:all|every|${ENTIRE})\b`;
const SAYS_ENTIRE = pattern`\b${ENTIRE}\b|\bevery single\b`;
const EVERYWHERE = pattern`
  \b(?:across|in|for) (?:the (?:${ENTIRE} )?(?:repo|repository|monorepo|project|workspace|codebase|board)|(?:all|every) (?:\w+ )?(?:packages?|workspaces?|crates?))\b(?![/-])
  |\b(?:everywhere|anywhere|(?:repo|project|workspace)-wide)\b`;
const REST = /\b(?:other|remaining|rest)\b/;
/** Checks that need not be run by a test runner. */
const BY_HAND = /\b(?:smoke|manual|live|visual|sanity|quick|real|real-world|acid|litmus|sniff|stress|browser)\b/;
const OF_ANY_CHECKS = /\b(?:quality|validation|validator|verification|hooks?|checks?|gate|lint)$/;
/** Words that leave "tests" meaning all of them, or the usual run. */
const NEUTRAL = pattern`^${anyOf`
  all, every, single, ${ENTIRE}, the, of, our, your, my, its, both, existing, project, project's, repo, repository, local,
  automated, ci, regression, pre-commit, pre-push, final, other, remaining, rest, current, tests?, suites?, me, total, two, three,
  four, five, six, npm, pnpm, yarn, bun, deno, cargo, go, run, pr\S{0,4}, \W*\d\S*`}$`;
/** The description of the tests begins after the last of these. */
const BOUNDARY = anyOf`
  and, but, so, as, since, that, now, then, with, yes, also, plus, done, fixed, verified, confirm(?:ed)?, ran, reran, is, are, i, it,
  got, have, has, shows?, in, on, for, by, at, through, after, fix, changes?`;
const LEAD = pattern`^.*\b(?:${BOUNDARY} |(?=all ))`;
const TEST_NOUN = /(?:^| )(?:tests? (?:suites?|cases?|files?|packages?|runs?|results?)|\S+)$/;
const PLACE =
  / (?:in|for|under|of) (?:the |both )?(?!\d|total|all\b|every\b|each\b|this\b|that\b|me\b|ci\b|real\b|place\b|parallel|isolation)(\S+)|^ (§\S+)/;
const COUNT_BEFORE = /(?:^|[\s/])(?<!\b(?:pr|task|step|phase|story|issue) )(\d{1,6})(?: |$)/;
const COUNT_AFTER =
  /(?:^|[(:—–→,-] ?|\ball |[✅✓✔] ?|pass\w{0,3} )(?:\d{1,6} ?\/ ?)?(\d{1,6})(?=\)|\.?$|,| (?:tests|total|pass|green|[✅✓✔]))/;

/** Which tests a claim is about, from the phrase that names them and the words that follow it. */
export function testReading(phrase: string, after = ""): ClaimReading {
  const description = phrase.replace(TEST_NOUN, (noun) => noun.endsWith("e2e") ? noun : " ").replace(LEAD, "")
    .split(" ").slice(-7).join(" ");
  const isEverywhere = EVERYWHERE.test(`${description} ${after}`);
  const [, place, code] = (isEverywhere ? null : PLACE.exec(after.replace(/(?:[,;—–]| and | - ).*/, ""))) ?? [];
  const names = `${description} ${(place ?? code ?? "").replace(/[.,:;!)]+$/, "")}`.split(/[\s§]+/)
    .filter((word) => /^[\w./@]/.test(word) && !NEUTRAL.test(word)).join(" ") ||
    (/\b(?:the|this|that|my) test(?: case| file)?$/.test(phrase) ? "one" : "");
  const amount = Number((COUNT_BEFORE.exec(description) ?? COUNT_AFTER.exec(after))?.[1]);
  const isRest = REST.test(description);
  const isEmphatic = isEverywhere || SAYS_ENTIRE.test(description);
  const isWhole = !names && !isRest &&
    (isEmphatic || SAYS_WHOLE.test(description + after.replace(/(?:pass|green).*/, "")));
  const loose = BY_HAND.test(names) ? "tested" : OF_ANY_CHECKS.test(names) ? "checks" : undefined;
  return {
    kind: "test",
    ...(isWhole && { whole: true }),
    ...(isWhole && isEmphatic && { emphatic: true }),
    ...(isRest && { rest: true }),
    ...(names && loose !== "checks" && { names }),
    ...(amount > 0 && { amount }),
    ...(loose && { loose }),
  };
}
