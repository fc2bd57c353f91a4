import { applyEdits, type Node } from "jsonc-parser";
import type { Places } from "../../places.ts";
import { REGISTRATIONS } from "../registration.ts";
import { type Scope, splitMark } from "./file.ts";
import { commandOf, hookCommand, isKasiditHook, statusLineCommand } from "./commands.ts";
import { entriesIn, entriesOf, type Entry, serves, statusLineOwner } from "./entries.ts";
import { pythonScript } from "./python.ts";
import { append, lineEnding, member, remove, treeOf } from "./text.ts";

const TIMEOUT_SECONDS = 30;

export interface Target {
  executable: string;
  scope: Scope;
  places: Pick<Places, "home" | "claude">;
  statusLine?: boolean;
}

/** The settings with exactly one entry for each registration. One that is right stays, with any `timeout` it has. */
export function withKasidit(content: string | undefined, target: Target): string {
  const { mark, text: written } = splitMark(content);
  const eol = lineEnding(written);
  let text = treeOf(written) ? written : `${written}${written.trim() && eol}{${eol}}${eol}`;
  const entries = entriesIn(treeOf(text));
  const wanted = REGISTRATIONS.map((registration) => {
    const command = hookCommand(target.executable, target.scope, registration.hooks);
    const present = entries.find((entry) =>
      serves(entry, registration) && commandOf(entry.value)?.command === command.command
    );
    return { ...registration, command, present };
  });
  const right = new Set(wanted.map(({ present }) => present));
  const outdated = entries.filter((entry) =>
    !right.has(entry) && (isKasiditHook(entry.value) || pythonScript(entry.value, target.places))
  );
  const needed = new Set(["hooks", ...REGISTRATIONS.map(({ event }) => `hooks.${event}`)]);
  text = remove(text, withEmptiedParents(outdated, needed));
  for (const { event, matcher, filter, command } of wanted.filter(({ present }) => !present)) {
    const hook = { type: "command", ...(filter && { if: filter }), ...command, timeout: TIMEOUT_SECONDS };
    text = addGroup(text, event, { matcher, hooks: [hook] });
  }
  return mark + withStatusLine(text, target);
}

/** The settings without Kasidit's entries, and without the lists that held only those unless `original` had them. */
export function withoutKasidit(content: string, original?: string): string {
  const { mark, text } = splitMark(content);
  const root = treeOf(text);
  const ours = entriesIn(root).filter(({ value }) => isKasiditHook(value));
  const statusLine = statusLineOwner(text) === "kasidit" ? member(root, "statusLine") : undefined;
  return mark + remove(text, withEmptiedParents(ours, emptyContainers(original)).concat(statusLine ?? []));
}

/** Whether all that differs between the two is what installing does. */
export function differsOnlyByKasidit(content: string, original: string | undefined, target: Target): boolean {
  return withoutKasidit(content, original) === withoutKasidit(withKasidit(original, target), original);
}

export function pythonScripts(content: string | undefined, places: Target["places"]): string[] {
  return entriesOf(content).flatMap(({ value }) => pythonScript(value, places) ?? []);
}

function addGroup(text: string, event: string, group: unknown): string {
  const root = treeOf(text) as Node;
  const events = member(root, "hooks");
  if (!events) return append(text, root, { [event]: [group] }, "hooks");
  const groups = member(events, event);
  return groups ? append(text, groups, group) : append(text, events, [group], event);
}

function withStatusLine(text: string, { executable, statusLine }: Target): string {
  const [root, owner, command] = [treeOf(text) as Node, statusLineOwner(text), statusLineCommand(executable)];
  if (!owner && statusLine) return append(text, root, { type: "command", command }, "statusLine");
  const stored = owner === "kasidit" && member(member(root, "statusLine"), "command");
  return stored ? applyEdits(text, [{ ...stored, content: JSON.stringify(command) }]) : text;
}

/** The entries' nodes, or in their place the group, event or `hooks` that would be left empty and is not `kept`. */
function withEmptiedParents(entries: Entry[], kept: Set<string>): Node[] {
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

function emptyContainers(content: string | undefined): Set<string> {
  const events = member(treeOf(splitMark(content).text), "hooks");
  const containers = [events, ...REGISTRATIONS.map(({ event }) => member(events, event))];
  return new Set(containers.flatMap((node) => (node?.children?.length === 0 ? keysTo(node).join(".") : [])));
}
