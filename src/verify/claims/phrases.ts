import type { Language, PhraseName } from "../languages/language.ts";
import { type Match, matchesOf } from "../patterns.ts";
import type { Message } from "./message.ts";
import { type ProseLine, withoutQuotations } from "./prose.ts";

export interface Saying {
  sentence: string;
  /** The pattern's named groups, in lower case. */
  groups: Record<string, string | undefined>;
}

/** Each place where the message says the phrase, in any language. A sentence that says it twice is listed twice. */
export function sentencesSaying(message: Message, phrase: PhraseName): Saying[] {
  const forms = message.languages.flatMap((language) =>
    (language.phrases[phrase] ?? []).map((form) => ({ language, ...form }))
  );
  const sayings: Saying[] = [];
  for (const { line, sentence, lowerCase } of message.sentences) {
    for (const { language, pattern, cue, asserted } of forms) {
      if (cue && !cue.test(lowerCase)) continue;
      const words = asserted ? withoutQuotations(lowerCase) : lowerCase;
      for (const match of matchesOf(words, pattern)) {
        if (asserted && whyNotAsserted(message, language, line, words, match)) continue;
        sayings.push({ sentence, groups: { ...match.groups } });
      }
    }
  }
  return sayings;
}

/** The first match of a phrase in a piece of text, with no regard to hedges. */
export function phraseIn({ languages }: Message, phrase: PhraseName, text: string): RegExpExecArray | undefined {
  const words = text.toLowerCase();
  for (const { pattern, cue } of languages.flatMap(({ phrases }) => phrases[phrase] ?? [])) {
    const match = (!cue || cue.test(words)) && pattern.exec(words);
    if (match) return match;
  }
  return undefined;
}

/** Why a match in a sentence of `line` is not said as a fact, in a few words. */
export function whyNotAsserted(
  message: Message,
  language: Language,
  line: ProseLine,
  sentence: string,
  { index, 0: matched }: Match,
): string | undefined {
  if (sentence.endsWith("?")) return "a question";
  if (isPlanned(message, line)) return "a plan";
  const foreign = message.languages.find((other) => other !== language && other.hedgesOtherLanguages?.test(sentence));
  if (foreign) return `hedged by "${foreign.hedgesOtherLanguages?.exec(sentence)?.[0]}"`;
  return language.hedgeOf(sentence, index, index + matched.length);
}

function isPlanned(message: Message, { text, under, listed }: ProseLine): boolean {
  if (text.startsWith("[ ]")) return true;
  const isTicked = /^\[x\]|[✅✓✔]/i.test(text);
  return (listed || under.endsWith(":")) && !isTicked && phraseIn(message, "introducesNoFacts", under) !== undefined;
}
