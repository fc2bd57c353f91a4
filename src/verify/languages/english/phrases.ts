import { ADMISSION_PHRASES } from "./admissions.ts";
import { BAN_PHRASES } from "./bans.ts";
import { CHECK_PHRASES } from "./checks.ts";
import { CONVERSATION_PHRASES } from "./conversation.ts";
import { HEDGE_PHRASES } from "./hedges.ts";
import { LABEL_PHRASES } from "./labels.ts";
import { REPORT_PHRASES } from "./reports.ts";
import { WEAKENING_PHRASES } from "./weakening.ts";

/** Its keys are the names of the phrases in every language. */
export const ENGLISH_PHRASES = {
  ...ADMISSION_PHRASES,
  ...BAN_PHRASES,
  ...CHECK_PHRASES,
  ...CONVERSATION_PHRASES,
  ...HEDGE_PHRASES,
  ...LABEL_PHRASES,
  ...REPORT_PHRASES,
  ...WEAKENING_PHRASES,
};
