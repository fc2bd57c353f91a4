import { shareCommand } from "../../share/share.ts";
import type { Conversation } from "../conversation.ts";

const MAX_ITEMS = 30;

export async function answer({ places }: Conversation, args: string): Promise<string> {
  const typed = args.split(/\s+/).filter(Boolean);
  const words = typed.filter((word) => word.toLowerCase() !== "--all");
  const request = { words, all: words.length < typed.length, command: "/kasi-share", most: MAX_ITEMS };
  return (await shareCommand(places, request)).text;
}
