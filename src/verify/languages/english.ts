import { DEED_FORMS } from "./english/deeds.ts";
import { hedgeOf } from "./english/hedges.ts";
import { PASSING_FORMS } from "./english/passing.ts";
import { ENGLISH_PHRASES } from "./english/phrases.ts";
import { RESULT_FORMS } from "./english/results.ts";
import { kindsNamed } from "./english/subjects.ts";
import { UNNAMED_FORMS } from "./english/unnamed.ts";
import type { Language } from "./language.ts";

export const ENGLISH: Language = {
  runForms: [...PASSING_FORMS, ...RESULT_FORMS, ...UNNAMED_FORMS, ...DEED_FORMS],
  phrases: ENGLISH_PHRASES,
  hedgeOf,
  kindsNamed,
};
