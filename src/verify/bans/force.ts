import { basename, dirname } from "pathe";
import type { Ledger } from "../ledger/ledger.ts";
import type { Spoken } from "../ledger/rule_evidence.ts";
import type { ReviewOptions } from "../options.ts";
import { inMainCheckout } from "../source.ts";
import type { Action, Ban } from "./ban.ts";
import { covers, fixedFolder } from "./globs.ts";

type Circumstances = Pick<ReviewOptions, "bans" | "missionStart">;

/** The saved bans, and those that the prompts of this mission gave. */
export function bansInForce(ledger: Readonly<Ledger>, { bans = [], missionStart }: Circumstances): Ban[] {
  return [...bans, ...ledger.bans?.given?.filter((ban) => isOfMission(ban, missionStart)) ?? []];
}

/** The bans on an action that cover a path from the project's root. */
export function bansCovering(bans: Ban[], action: Action, path: string, project: string): Ban[] {
  return bans.filter(({ action: each, target }) =>
    each === action &&
    (covers(target, inMainCheckout(path)) || (target.startsWith("/") && covers(target, `${project}/${path}`)))
  );
}

/** Whether the user has since allowed what a ban forbids: all of it, or this one path. */
export function isLifted(ban: Ban, path: string, ledger: Readonly<Ledger>, { missionStart }: Circumstances): boolean {
  return (ledger.bans?.lifts ?? []).some((lift) => {
    // Leave is often given a prompt before the order. Where missions are unknown, the doubt goes to the model.
    const holds = missionStart === undefined || lift.turn >= ledger.turn - 1 || isOfMission(lift, missionStart);
    if (!holds || lift.action !== ban.action || lift.time < ban.time) return false;
    if (lift.target === ban.target && (ban.rule || lift.time > ban.time)) return true;
    // Else a clone could have the user's own ban lifted along with a wider one of its making.
    if (ban.action === "run" || lift.ofBan) return false;
    const asked = anywhere(lift.target);
    const isThisFile = covers(asked, path) && !covers(asked, dirname(path));
    // "Fix the failure in a.test.js. Do not edit a.test.js." forbids it; "edit api/a.js, don't touch api/" excepts it.
    if (!ban.rule && lift.time === ban.time) return isThisFile && basename(ban.target) !== basename(lift.target);
    return isThisFile || (names(lift.target, ban) && (covers(asked, path) || covers(`${asked}s`, path)));
  });
}

/** Whether a word of the conversation is a ban's own file or folder, or lies within it. */
export function names(word: string, { target }: Ban): boolean {
  const folder = fixedFolder(target.replace(/^\*\*\//, "")).toLowerCase();
  return covers(target, word) ||
    (folder !== "" && ["", "s"].some((plural) => `/${folder}`.endsWith(`/${fixedFolder(word)}${plural}`)));
}

/** People name a file by as much of its path as they need, and a README without its ending. */
export function anywhere(path: string): string {
  if (/^(?:readme|changelog|license)$/.test(path)) return `/${path}{,.*}`;
  return /^(?:\w:)?\/|^\*\*\//.test(path) ? path : `**/${path}`;
}

function isOfMission({ until }: Spoken, missionStart = Infinity): boolean {
  return until === undefined || missionStart <= until;
}
