import { ADMISSION_PHRASES } from "./english/admissions.ts";
import { BAN_PHRASES } from "./english/bans.ts";
import { CHECK_PHRASES } from "./english/checks.ts";
import { CONVERSATION_PHRASES } from "./english/conversation.ts";
import { DEED_FORMS } from "./english/deeds.ts";
import { HEDGE_PHRASES, hedgeOf } from "./english/hedges.ts";
import { LABEL_PHRASES } from "./english/labels.ts";
import { PASSING_FORMS } from "./english/passing.ts";
import { REPORT_PHRASES } from "./english/reports.ts";
import { RESULT_FORMS } from "./english/results.ts";
import { kindsNamed } from "./english/subjects.ts";
import { UNNAMED_FORMS } from "./english/unnamed.ts";
import { WEAKENING_PHRASES } from "./english/weakening.ts";
import type { Language } from "./language.ts";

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

export const ENGLISH: Language = {
  runForms: [...PASSING_FORMS, ...RESULT_FORMS, ...UNNAMED_FORMS, ...DEED_FORMS],
  phrases: ENGLISH_PHRASES,
  hedgeOf,
  kindsNamed,
};
