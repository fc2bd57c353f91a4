import assert from "node:assert/strict";
import { join } from "pathe";
import { emitLinesOf } from "../../src/emit/lines.ts";
import { saveEmitLines } from "../../src/emit/save.ts";
import { shareCommand } from "../../src/share/share.ts";

export const fact = (text) => `[kasidit-memory] fact="${text}"`;
export const pattern = (name, note) => `[kasidit-pattern] name=${name} note="${note}"`;
export const rule = (text) => `[kasidit-rule] rule="${text}"`;

/** Saves emit lines as a stop on that day of March 2026 would. */
export const learn = async (places, day, ...lines) =>
  (await saveEmitLines(places, emitLinesOf(lines.join("\n")), Date.UTC(2026, 2, day, 12))).saved;

export async function share(places, ...typed) {
  const words = typed.filter((word) => word !== "--all");
  return (await shareCommand(places, { words, all: typed.includes("--all"), command: "kasidit share" })).text;
}

/** Runs git in a project, and fails the test if git does. */
export async function git(box, { project }, ...args) {
  const { code, stdout, stderr } = await box.git("-C", project, ...args);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

export async function commit(box, places) {
  await git(box, places, "add", "-A");
  await git(box, places, "commit", "--allow-empty", "-m", "notes");
}

/** The same user, in another folder. */
export const at = (box, name) => ({ ...box, project: join(box.root, name) });

/** Another user with a center of their own, in a clone of the box's project. */
export async function teammate(box, name = "clone") {
  await git(box, box, "clone", ".", `../${name}`);
  return { ...at(box, name), center: join(box.root, `${name}-center`) };
}
