import { fingerprint } from "../../store/text.ts";
import { type Message, withLines } from "../claims/message.ts";
import { phraseIn, sentencesSaying } from "../claims/phrases.ts";
import type { PhraseName } from "../languages/language.ts";
import { projectPath } from "../source.ts";
import type { Action, Ban } from "./ban.ts";
import { wordsOfCommand } from "./commands.ts";
import { names } from "./force.ts";

export const MAX_READ = 30_000;
export const MAX_WORDS = 1000;
const ASKING: Record<Action, PhraseName> = { edit: "asksToEdit", commit: "asksToCommit", run: "givesOrder" };

/** The message without what it denies, excepts or asks about. */
export function affirmed(message: Message): Message {
  const lines = message.sentences.map(({ line, lowerCase: text }) => {
    for (let cut; (cut = phraseIn(message, "withholds", text));) {
      text = `${text.slice(0, cut.index)}; ${text.slice(cut.index + cut[0].length)}`;
    }
    return { ...line, text, listed: line.listed || /^\d{1,3}\. /.test(line.text) };
  });
  return withLines(message, lines);
}

/** What the message asks to have edited, committed or run. */
export function objectsOf(message: Message, action: Action): string[] {
  return sentencesSaying(message, ASKING[action]).map(({ groups }) => groups.object ?? "");
}

/** Whether the words speak of what a ban forbids. */
export function isAmong(ban: Ban, words: string[]): boolean {
  if (ban.action !== "run") return words.some((word) => names(word, ban));
  // People say "force push" and "merge it", not `git push --force-with-lease` and `gh pr merge`.
  const command = wordsOfCommand(ban.target);
  const telling = [
    command.findLast((word) => !word.startsWith("-")) ?? "",
    ...command.filter((word) => word.startsWith("-")),
  ];
  const plain = words.flatMap(partsOfWord);
  return telling.every((word) => plain.includes(partsOfWord(word)[0] ?? ""));
}

export function partsOfWord(word: string): string[] {
  return word.toLowerCase().replace(/^-f$/, "force").replace(/\.(?:sh|py|js|ts)$|^.*\//g, "").split(/[-:]/).filter(
    Boolean,
  );
}

/** Words without their quotes and punctuation, and paths from the project's root. */
export function wordsIn(text: string, root: string): string[] {
  return (text.replaceAll("\\", "/").match(/(?:[\w@~.*/[\]-]|\{[\w.,]{1,40}\}){1,200}/g) ?? []).map((word) => {
    const path = word.replace(/^@|^\.\/|\.+$/g, "");
    return path.startsWith("/") ? projectPath(root.toLowerCase(), path) : path;
  }).filter((word) => /\w/.test(word));
}

export function keyOf({ action, target }: Ban): string {
  return fingerprint(`${action} ${target}`);
}
