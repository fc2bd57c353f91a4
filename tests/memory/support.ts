import { join } from "pathe";
import { recall } from "../../src/recall/recall.ts";
import { deliverRules } from "../../src/standing/deliver.ts";

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const inCenter = (box, name) => join(box.center, name);

export const seed = (box, name, records) => box.write(inCenter(box, name), jsonl(records));

const OUTCOMES = {
  p: { outcome: "pass" },
  f: { outcome: "fail" },
  h: { outcome: "partial" },
  P: { outcome: "pass", why: "check" },
  A: { outcome: "pass", why: "approval" },
  R: { outcome: "pass", why: "corrected" },
  C: { outcome: "pass", why: "commit" },
  L: { outcome: "pass", why: "log" },
  F: { outcome: "fail", why: "complaint" },
  U: { outcome: "partial", why: "unchecked" },
};

/** Route records from one letter of `OUTCOMES` each. A small letter is a record from before `why` existed. */
export const missions = (kind, mode_used, letters, measures = { turns: 2 }) =>
  [...letters].map((letter) => ({
    ts: "2026-04-23T21:45:00Z",
    kind,
    mode_used,
    ...measures,
    ...OUTCOMES[letter],
  }));

export const recalled = async (places, request, options = {}) =>
  (await recall(places, { request, inMission: true, alreadySent: [], budget: 1500, ...options })).text;

export const standingRules = async (places) => (await deliverRules(places, { inMission: true })).text;

/** The text of every file below a folder. */
export function everythingIn(folder) {
  return [...Deno.readDirSync(folder)].map(({ name, isDirectory }) =>
    isDirectory ? everythingIn(join(folder, name)) : Deno.readTextFileSync(join(folder, name))
  ).join("\n");
}

/** A git worktree of the box's project, as `Places`. */
export async function addWorktree(box) {
  const project = join(box.root, "worktree");
  await box.git("init");
  await box.git("commit", "--allow-empty", "-m", "start");
  await box.git("worktree", "add", project);
  return { ...box, project };
}
