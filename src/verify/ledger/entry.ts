import type { Edit, Run } from "../../host/transcript/events.ts";
import type { CheckEffect, CheckKind, Effect } from "../commands/effect.ts";
import type { PublishedText } from "../commands/published.ts";
import type { CheckRun } from "./ledger.ts";

export type ShellEdit = Extract<Effect, { type: "edit" }>;

export type EntryBody =
  | { type: "prompt"; text: string; from: "user" | "peer" }
  /** The main agent's own words. */
  | { type: "speech"; text: string }
  /** Words that the model put in a commit or a pull request. */
  | ({ type: "publication" } & PublishedText)
  /** `line` is the whole shell line that held the check. */
  | { type: "run"; run: CheckRun; effect: CheckEffect; line: string }
  /** `path` is from the project's root where it lies inside. A tool's edit has `edit`, and a command's `shell`. */
  | { type: "edit"; path: string; isSource: boolean; edit?: Edit; shell?: ShellEdit }
  | { type: "failed-edit"; path: string }
  /** Something that may have been these checks, with a result that cannot be read. */
  | { type: "unread-result"; source: string; kinds: (CheckKind | "trial")[] }
  /** What a command, a file or another tool showed the model. `run` is the command, where it has just begun or run. */
  | { type: "output"; source: string; text: string; run?: Run }
  | { type: "turn-end" };

/** One thing that the ledger took in, with the text that the ledger itself does not keep. */
export type Entry<Type extends EntryBody["type"] = EntryBody["type"]> =
  & Extract<EntryBody, { type: Type }>
  & { step: number; time: number; byAgent?: true; byUser?: true };

/** A recorder calls this after each change that it makes to the ledger, and waits for it. */
export type Announce = (body: EntryBody) => Promise<void>;
