import { LANGUAGES } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { type ProseLine, proseLines, sentencesOf } from "./prose.ts";

/** A text of the model or the user, prepared once. */
export interface Message {
  text: string;
  lines: ProseLine[];
  sentences: { line: ProseLine; sentence: string; lowerCase: string }[];
  languages: Language[];
}

/** Several rules read one text in a row. */
let latest: Message | undefined;

/** Loads only the languages whose script occurs. */
export async function readMessage(text: string): Promise<Message> {
  if (latest?.text === text) return latest;
  const languages = await Promise.all(LANGUAGES.filter(({ script }) => script.test(text)).map(({ load }) => load()));
  return latest = withLines({ text, languages }, proseLines(text));
}

/** The same message, saying these lines. */
export function withLines({ text, languages }: Pick<Message, "text" | "languages">, lines: ProseLine[]): Message {
  const sentences = lines.flatMap((line) =>
    sentencesOf(line.text).map((sentence) => ({ line, sentence, lowerCase: sentence.toLowerCase() }))
  );
  return { text, lines, sentences, languages };
}
