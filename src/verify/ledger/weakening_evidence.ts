import { hasCue } from "../languages/index.ts";
import { lazy } from "../lazy.ts";
import type { Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";
import type { WeakeningEvidence } from "./rule_evidence.ts";

const permissionCode = lazy(() => import("../weakening/permissions.ts"));
const nameCode = lazy(() => import("../weakening/removed_names.ts"));

export async function recordWeakeningEvidence(ledger: Ledger, entry: Entry): Promise<void> {
  const { permitted, proposed, removedNames, refused } = ledger.weakening ?? {};
  const record = (news: WeakeningEvidence): void => void (ledger.weakening = { ...ledger.weakening, ...news });
  if (entry.type === "prompt" && (permitted?.length || proposed?.length || hasCue("permission", entry.text))) {
    record({ permitted: await (await permissionCode()).permittedAfter(entry, permitted, proposed), proposed: [] });
  } else if (entry.type === "edit" && entry.isSource) {
    record({ removedNames: (await nameCode()).withRemovedNames(removedNames, entry) });
  } else if (entry.type === "run" && (entry.run.kind === "commit" || entry.run.kind === "push")) {
    if (entry.effect.hookRefused) record({ refused: entry.run.kind });
    else if (refused === entry.run.kind && entry.run.outcome === "passed") record({ refused: undefined });
  }
}

/** Only the words that the user gets to answer can propose anything, so earlier ones are never read for it. */
export async function recordProposal(ledger: Ledger, lastWords: string): Promise<void> {
  const mayPropose = hasCue("proposal", lastWords) && hasCue("permission", lastWords);
  const proposed = mayPropose ? await (await permissionCode()).proposedIn(lastWords) : [];
  ledger.weakening = { ...ledger.weakening, proposed };
}
