import { LANGUAGES } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { type ProseLine, proseLines } from "./prose.ts";

/** A text of the model or the user, prepared once. */
export interface Message {
  text: string;
  lines: ProseLine[];
  languages: Language[];
}

/** Loads only the languages whose script occurs. */
export async function readMessage(text: string): Promise<Message> {
  const languages = await Promise.all(LANGUAGES.filter(({ script }) => script.test(text)).map(({ load }) => load()));
  return { text, lines: proseLines(text), languages };
}
