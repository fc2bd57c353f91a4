import type { Node } from "jsonc-parser";
import { commandOf, isKasiditHook } from "./commands.ts";
import { entriesIn, type HookEntry, serves } from "./entries.ts";
import { splitMark } from "./file.ts";
import { standsFor } from "./portable.ts";
import type { HookFormat, InstallTarget } from "./setup.ts";
import { append, lineEnding, member, remove, treeOf } from "./text.ts";

/** The settings with exactly one entry for each registration. One that is right stays, with any `timeout` it has. */
export function withHooks(content: string | undefined, format: HookFormat, target: InstallTarget): string {
  const { mark, text: written } = splitMark(content);
  const eol = lineEnding(written);
  let text = treeOf(written) ? written : `${written}${written.trim() && eol}{${eol}}${eol}`;
  const entries = entriesIn(treeOf(text));
  const wanted = format.registrations.map((registration) => {
    const command = format.command(target, registration);
    const present = entries.find((entry) =>
      serves(entry, registration) && standsFor(commandOf(entry.value)?.command ?? "", command.command)
    );
    return { registration, command, present };
  });
  const right = new Set(wanted.map(({ present }) => present));
  const outdated = entries.filter((entry) =>
    !right.has(entry) && (isKasiditHook(entry.value) || format.pythonScript?.(entry.value, target.places))
  );
  const needed = new Set(["hooks", ...format.registrations.map(({ event }) => `hooks.${event}`)]);
  text = remove(text, nodesToRemove(outdated, entries, format, needed));
  for (const { registration, command } of wanted.filter(({ present }) => !present)) {
    const { event, matcher, filter } = registration;
    const hook = { type: "command", ...(filter && { if: filter }), ...command, timeout: format.timeout(registration) };
    text = addGroup(text, event, { matcher, hooks: [hook] });
  }
  return mark + text;
}

/** The settings without Kasidit's entries, and without the lists that held only those unless `original` had them. */
export function withoutHooks(content: string, format: HookFormat, original?: string): string {
  const { mark, text } = splitMark(content);
  const entries = entriesIn(treeOf(text));
  const ours = entries.filter(({ value }) => isKasiditHook(value));
  return mark + remove(text, nodesToRemove(ours, entries, format, emptyContainers(original, format)));
}

function addGroup(text: string, event: string, group: unknown): string {
  const root = treeOf(text) as Node;
  const events = member(root, "hooks");
  if (!events) return append(text, root, { [event]: [group] }, "hooks");
  const groups = member(events, event);
  return groups ? append(text, groups, group) : append(text, events, [group], event);
}

/** Where a later group must keep its position, the entry's own group stays behind, empty. */
function nodesToRemove(doomed: HookEntry[], all: HookEntry[], format: HookFormat, kept: Set<string>): Node[] {
  const staying = format.approvesByPosition ? all.filter((entry) => !doomed.includes(entry)) : [];
  const holders = doomed.filter(({ event, group }) =>
    staying.some((other) => other.event === event && other.group > group)
  );
  const rest = doomed.filter((entry) => !holders.includes(entry));
  return [...holders.map(({ node }) => node), ...withEmptiedParents(rest, kept)];
}

/** The entries' nodes, or in their place the group, event or `hooks` that would be left empty and is not `kept`. */
function withEmptiedParents(entries: HookEntry[], kept: Set<string>): Node[] {
  const lift = (nodes: Node[], parentOf: (container: Node) => Node | undefined): Node[] => {
    const byContainer = Map.groupBy(nodes, containerOf);
    return [...byContainer].flatMap(([container, members]) =>
      (members.length === container.children?.length && parentOf(container)) || members
    );
  };
  const groups = lift(entries.map(({ node }) => node), (list) => containerOf(list));
  const unlessKept = (depth: number) => (container: Node): Node | undefined => {
    const keys = keysTo(container);
    return keys.length === depth && !kept.has(keys.join(".")) ? container : undefined;
  };
  return lift(lift(groups, unlessKept(2)), unlessKept(1));
}

function containerOf({ parent }: Node): Node {
  return (parent?.type === "property" ? parent.parent : parent) as Node;
}

function keysTo(node: Node): string[] {
  return node.parent ? [...keysTo(containerOf(node)), String(node.parent.children?.[0]?.value)] : [];
}

function emptyContainers(content: string | undefined, { registrations }: HookFormat): Set<string> {
  const events = member(treeOf(splitMark(content).text), "hooks");
  const containers = [events, ...registrations.map(({ event }) => member(events, event))];
  return new Set(containers.flatMap((node) => (node?.children?.length === 0 ? keysTo(node).join(".") : [])));
}
