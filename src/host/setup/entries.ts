import { getNodeValue, type Node } from "jsonc-parser";
import type { Registration } from "./setup.ts";
import { readSettings, splitMark } from "./file.ts";
import { isKasiditHook, kasiditArguments } from "./commands.ts";
import { items, member, treeOf } from "./text.ts";

/** One hook in a settings file: `hooks.EVENT[group].hooks[index]`. */
export interface HookEntry {
  event: string;
  matcher: string;
  group: number;
  index: number;
  value: unknown;
  node: Node;
}

export function entriesIn(root: Node | undefined): HookEntry[] {
  const events = member(root, "hooks");
  const lists = new Map(events?.children?.map(({ children }) => [String(children?.[0]?.value), children?.[1]]));
  return [...lists].flatMap(([event, groups]) =>
    items(groups).flatMap((node, group) => {
      const matcher = String(member(node, "matcher")?.value ?? "");
      return items(member(node, "hooks")).map((node, index) => ({
        event,
        matcher,
        group,
        index,
        value: getNodeValue(node),
        node,
      }));
    })
  );
}

export function entriesOf(content: string | undefined): HookEntry[] {
  return entriesIn(treeOf(splitMark(content).text));
}

export function kasiditEntries(content: string | undefined): HookEntry[] {
  return entriesOf(content).filter(({ value }) => isKasiditHook(value));
}

/** A file that cannot be read may hold entries, so it counts. */
export function isRegisteredIn(path: string): boolean {
  try {
    return kasiditEntries(readSettings(path).content).length > 0;
  } catch {
    return true;
  }
}

/** Whether an entry runs a registration's hooks, from whichever executable. */
export function serves(entry: HookEntry, { event, hooks, matcher = "" }: Registration): boolean {
  const [command, ...words] = kasiditArguments(entry.value);
  const names = words[0] === "--host" ? words.slice(2) : words;
  return entry.event === event && entry.matcher === matcher && command === "hook" && names.join() === hooks.join();
}
