import { describeHits, search } from "../../gravity/search.ts";
import { observe } from "../../store/observer.ts";
import type { Conversation } from "../conversation.ts";

const MAX_HITS = 10;

export function answer({ places }: Conversation, query: string): string {
  if (!query) return "usage: /kasi-search QUERY";
  const observer = observe();
  const hits = search(places, query, MAX_HITS, observer);
  return [describeHits(places, query, hits), ...observer.problems].join("\n");
}
