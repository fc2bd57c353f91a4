import { lazy } from "../lazy.ts";
import { ENGLISH_CUES } from "./english/cues.ts";
import type { Language } from "./language.ts";

export type CueName = keyof typeof ENGLISH_CUES;

/** What is known of a language before it is loaded. */
interface ListedLanguage {
  script: RegExp;
  /** They only save time. Where one is missing, any text in the language's script has it. */
  cues?: Partial<Record<CueName, RegExp | RegExp[][]>>;
  load: () => Promise<Language>;
}

export const LANGUAGES: ListedLanguage[] = [
  { script: /[a-z]/i, cues: ENGLISH_CUES, load: lazy(async () => (await import("./english.ts")).ENGLISH) },
  { script: /[ก-๛]/, load: lazy(async () => (await import("./thai.ts")).THAI) },
];

export function hasCue(name: CueName, text: string): boolean {
  return LANGUAGES.some(({ script, cues }) => {
    const cue = cues?.[name] ?? script;
    return Array.isArray(cue) ? cue.some((way) => way.every((part) => part.test(text))) : cue.test(text);
  });
}
