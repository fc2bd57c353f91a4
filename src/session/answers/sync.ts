import { describeSync, sync, type SyncRow } from "../../gravity/sync.ts";
import { observe } from "../../store/observer.ts";
import { count } from "../../store/text.ts";
import type { Conversation } from "../conversation.ts";

const MAX_ROWS = 30;

/** Lists the items that differ and counts the others. Each word of `args` narrows it to a type or a part of a name. */
export async function answer({ places }: Conversation, args: string): Promise<string> {
  const observer = observe();
  const words = args.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = (await sync(places, observer))
    .filter(({ type, name }) => words.every((word) => `${type}s ${name}`.toLowerCase().includes(word)));
  const nothing = words.length ? `No item matches "${args}".` : describeSync([]);
  return [...rows.length ? summarize(rows) : [nothing], ...observer.problems].join("\n");
}

function summarize(rows: SyncRow[]): string[] {
  const differing = rows.filter(({ state }) => state !== "up-to-date");
  const shown = differing.slice(0, MAX_ROWS)
    .map((row) => ({ ...row, command: row.command?.replace("kasidit ", "/kasi-") }));
  const [unlisted, equal] = [differing.length - shown.length, rows.length - differing.length];
  return [
    ...shown.length ? [describeSync(shown)] : [],
    ...unlisted ? [`and ${unlisted} more: kasidit sync lists all`] : [],
    ...equal ? [`${count(equal, "item")} up to date`] : [],
  ];
}
