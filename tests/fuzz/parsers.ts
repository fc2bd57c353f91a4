import { CHECKS } from "./subjects/checks.ts";
import { CLIENT_FILES } from "./subjects/client_files.ts";
import { CONVERSATION } from "./subjects/conversation.ts";
import { PROJECT } from "./subjects/project.ts";
import { PROMPTS } from "./subjects/prompts.ts";
import { RULES } from "./subjects/rules.ts";
import { SHARING } from "./subjects/sharing.ts";
import { STATE } from "./subjects/state.ts";
import { STORED } from "./subjects/stored.ts";
import { TASKS } from "./subjects/tasks.ts";

export interface Parser {
  /** Valid inputs, from which all others are derived. */
  samples: string[];
  parse: (text: string, places) => unknown;
  /** Whether the samples are JSON, one value a line. */
  isJson?: boolean;
  /** The messages with which it may refuse an input. Any other error is a crash. */
  refusal?: RegExp;
}

export const PARSERS: Record<string, Parser> = {
  ...PROMPTS,
  ...CONVERSATION,
  ...STORED,
  ...STATE,
  ...CLIENT_FILES,
  ...RULES,
  ...SHARING,
  ...PROJECT,
  ...TASKS,
  ...CHECKS,
};
