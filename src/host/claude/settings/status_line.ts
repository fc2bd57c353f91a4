import { applyEdits, getNodeValue, type Node } from "jsonc-parser";
import { kasiditArguments, shellWord } from "../../setup/commands.ts";
import { type SettingsScope, splitMark } from "../../setup/file.ts";
import type { InstallTarget, SettingsSurvey } from "../../setup/setup.ts";
import { append, member, remove, treeOf } from "../../setup/text.ts";

/** The status line has no form without a shell. */
export function statusLineCommand(executable: string): string {
  return `${shellWord(executable)} statusline`;
}

export function isKasiditStatusLine(entry: unknown): boolean {
  return kasiditArguments(entry).join(" ") === "statusline";
}

/** A narrower scope would hide the user's own status line, and the project's file would hide each teammate's. */
export function refuseStatusLine({ files, executable }: SettingsSurvey, scope: SettingsScope): string | undefined {
  if (scope === "project") return "the project's settings are shared; use --scope user or --scope local";
  const own = files.find(({ values }) => values.statusLine !== undefined && !isKasiditStatusLine(values.statusLine));
  return own && `you have your own in "${own.path}", which can call \`${statusLineCommand(executable)}\``;
}

/** Adds the status line if it is asked for and there is none, and brings Kasidit's own up to date. */
export function withStatusLine(content: string, { executable, statusLine }: InstallTarget): string {
  const { mark, text } = splitMark(content);
  const [root, command] = [treeOf(text) as Node, statusLineCommand(executable)];
  if (!member(root, "statusLine") && statusLine) {
    return mark + append(text, root, { type: "command", command }, "statusLine");
  }
  const stored = member(ownStatusLine(root), "command");
  return stored ? mark + applyEdits(text, [{ ...stored, content: JSON.stringify(command) }]) : content;
}

export function withoutStatusLine(content: string): string {
  const { mark, text } = splitMark(content);
  const node = ownStatusLine(treeOf(text));
  return node ? mark + remove(text, [node]) : content;
}

function ownStatusLine(root: Node | undefined): Node | undefined {
  const node = member(root, "statusLine");
  return node && isKasiditStatusLine(getNodeValue(node)) ? node : undefined;
}
