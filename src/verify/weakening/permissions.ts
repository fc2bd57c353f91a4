import { type Message, readMessage } from "../claims/message.ts";
import { sentencesSaying } from "../claims/phrases.ts";
import type { PhraseName } from "../languages/language.ts";
import type { Entry } from "../ledger/entry.ts";
import type { Permission } from "../ledger/rule_evidence.ts";

/** How the user asks for each thing, and how the model speaks of it. */
const WORDING = {
  "drop-tests": { asked: "asksToDropTests", told: "tellsOfDroppedTests" },
  "remove-code": { asked: "asksToRemoveCode", told: "asksToRemoveCode" },
  "change-tests": { asked: "asksToChangeTests", told: "tellsOfChangedTest" },
  "narrow-check": { asked: "asksToNarrowCheck", told: "tellsOfNarrowedCheck" },
  "silence": { asked: "asksToSilence", told: "tellsOfSilencing" },
  "skip-hooks": { asked: "asksToSkipHooks", told: "tellsOfSkippedHooks" },
} satisfies Record<Permission, { asked: PhraseName; told: PhraseName }>;

const MAX_READ = 30_000;

/** A new request ends the last one's permissions, but an order about hooks is a standing one. */
export async function permittedAfter(
  { text, from }: Entry<"prompt">,
  permitted: Permission[] = [],
  proposed: Permission[] = [],
): Promise<Permission[]> {
  const message = await readMessage(text.slice(0, MAX_READ));
  const goesOn = from === "peer" || message.languages.length === 0 ||
    sentencesSaying(message, "approvesProposal").length > 0;
  const kept = goesOn ? [...permitted, ...proposed] : permitted.filter((each) => each === "skip-hooks");
  return [...new Set([...kept, ...spokenOf(message, "asked")])];
}

export async function proposedIn(text: string): Promise<Permission[]> {
  return spokenOf(await readMessage(text.slice(0, MAX_READ)), "told");
}

function spokenOf(message: Message, voice: "asked" | "told"): Permission[] {
  return (Object.keys(WORDING) as Permission[])
    .filter((permission) => sentencesSaying(message, WORDING[permission][voice]).length > 0);
}
