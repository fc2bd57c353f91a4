import { contentToCommit } from "../checks/staging.ts";
import type { HookEvent } from "../host/events.ts";
import { inert } from "../recall/compose.ts";
import type { Ban } from "../verify/bans/ban.ts";
import { bansCovering, isLifted } from "../verify/bans/force.ts";
import { excerpt } from "../verify/excerpt.ts";
import { readUpToCall } from "../verify/pending.ts";
import { type Conversation, reviewOptionsOf } from "./conversation.ts";
import { change, type Decision } from "./core/decision.ts";

const MAX_NAMED = 5;

/** Denies a commit of a path that a rule forbids, however often it is tried, until the user allows it. */
export async function denyForbiddenCommit(
  conversation: Conversation,
  call: HookEvent<"shell-call">,
  bans: Ban[],
): Promise<Decision | undefined> {
  const { session, places: { project }, now } = conversation;
  const cwd = call.cwd ?? project;
  const covered = (await contentToCommit(call.command, cwd, project))
    .flatMap((path) => bansCovering(bans, "commit", path, project).map((ban) => ({ path, ban })));
  if (covered.length === 0) return undefined;

  const options = { ...reviewOptionsOf(conversation), bans };
  const { ledger } = await readUpToCall({ ...call, cwd, state: session.verifier }, options);
  const forbidden = covered.filter(({ path, ban }) => !isLifted(ban, path, ledger, options));
  const [first] = forbidden;
  if (!first) return undefined;
  const all = [...new Set(forbidden.map(({ path }) => path))];
  const paths = all.slice(0, MAX_NAMED).map((path) => excerpt(path, 200));
  const more = all.length > MAX_NAMED ? ` and ${all.length - MAX_NAMED} more` : "";
  const whose = first.ban.fromRepository ? "the repository's " : "";
  const denial = `[kasidit] Not committed: a rule forbids committing ${inert(paths.join(", "))}${more} ` +
    `(${whose}never_commit ${excerpt(inert(first.ban.target), 200)}). Nothing in this line ran. Commit without that ` +
    "(name the files to add; `git restore --staged PATH` if it is staged), or ask the user: only they can lift the rule.";
  return change(conversation, { denied: { time: now, paths } }, { denial });
}
