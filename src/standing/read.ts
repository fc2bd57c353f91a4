import { displayPath, type Places } from "../host/places.ts";
import { damageOf } from "../memory/damage.ts";
import { appliesTo, BAN_FIELDS, projectOf, ruleStores, type SavedRule, timeOf } from "../memory/stores.ts";
import { messageOf } from "../store/errors.ts";
import { MEGABYTE, statIfExists } from "../store/files.ts";
import { readEntries } from "../store/jsonl.ts";
import { clip } from "../store/text.ts";
import { ACTIONS, type Ban, faultOf } from "../verify/bans/ban.ts";

/** A comma between braces belongs to its glob. */
const SEPARATOR = /,(?![^{}]{0,200}\})/;
/** Every prompt reads the rules and every edit meets the bans, and a clone can ship any number. */
const MAX_PROJECT_MB = 1;
const MAX_BANS = 200;

export interface StandingRules {
  /** The user's global ones first, and the newest first. */
  rules: SavedRule[];
  bans: Ban[];
  /** The rule that each ban is a part of. */
  ruleOf: Map<Ban, SavedRule>;
  /** What was skipped, and why. */
  problems: string[];
}

/** Every saved rule that applies in the project. One file that cannot be read does not hide the others. */
export function readRules(places: Places): StandingRules {
  const found: StandingRules = { rules: [], bans: [], ruleOf: new Map(), problems: [] };
  const project = projectOf(places);
  for (const scope of ["global", "project"] as const) {
    try {
      for (const store of ruleStores(places, scope)) {
        const damages = new Map<string, string>();
        if (store.isShared && (statIfExists(store.path)?.size ?? 0) > MAX_PROJECT_MB * MEGABYTE) {
          throw new Error(`"${displayPath(store.path, places)}" is larger than the limit of ${MAX_PROJECT_MB} MB`);
        }
        for (const entry of [...readEntries(store.path)].reverse()) {
          const damage = damageOf(entry.text);
          // A line in another encoding would reach the model as noise.
          const rule = damage && (!entry.record || entry.text.includes("\ufffd")) ? undefined : store.parse(entry);
          const name = (fault: string): string => `"${displayPath(store.path, places)}", line ${entry.line}: ${fault}`;
          if (damage && !rule) damages.set(damage, name(damage));
          else if (!rule && store.path.endsWith(".jsonl") && entry.text !== "=======") {
            found.problems.push(name('skipped, as it is not {"rule": "…"}'));
          }
          if (!rule || !appliesTo(rule, project)) continue;
          const { bans, faults } = bansOf(rule, places.home);
          found.rules.push(rule);
          for (const ban of bans) {
            found.bans.push(ban);
            found.ruleOf.set(ban, rule);
          }
          found.problems.push(...faults.map(name));
        }
        found.problems.push(...damages.values());
      }
    } catch (error) {
      found.problems.push(`${scope} rules are skipped: ${messageOf(error)}`);
    }
  }
  const unchecked = found.bans.splice(MAX_BANS).length;
  if (unchecked) {
    found.problems.unshift(
      `rules forbid ${unchecked} more than the limit of ${MAX_BANS} globs and commands: the project's oldest go unchecked`,
    );
  }
  return found;
}

/** The saved bans. A finding or a denial quotes one to the model, so a clone's is marked. */
export async function readBans(places: Places): Promise<Ban[]> {
  const { bans, ruleOf } = readRules(places);
  const inProject = [...new Set(bans.map((ban) => ruleOf.get(ban)!))].filter(({ scope }) => scope === "project");
  if (inProject.length === 0) return bans;
  // Where it cannot be told whose they are, they still hold.
  const owned = await (await import("./authorship.ts")).ownershipOf(places, inProject).catch(() => undefined);
  const { inert } = await import("../recall/compose.ts");
  return bans.map((ban) => {
    const rule = ruleOf.get(ban)!;
    return rule.scope === "global" || owned?.get(rule) === "all"
      ? ban
      : { ...ban, rule: inert(rule.rule), fromRepository: true };
  });
}

/** What a rule forbids in a form that code can check, and what is wrong with the rest. */
export function bansOf(rule: SavedRule, home: string): { bans: Ban[]; faults: string[] } {
  const [bans, faults]: [Ban[], string[]] = [[], []];
  // A teammate's clock may be ahead, and a ban from the future would be neither checked nor liftable.
  const time = timeOf(rule) > Date.now() ? 0 : timeOf(rule);
  for (const field of BAN_FIELDS) {
    const action = ACTIONS.find((each) => field.endsWith(each))!;
    const value = rule[field] ?? [];
    for (const each of typeof value === "string" ? value.split(SEPARATOR) : [value].flat()) {
      const target = typeof each === "string" ? each.trim() : undefined;
      const fault = target === undefined ? "it is not text" : target && faultOf({ action, target });
      if (fault) faults.push(`${field} ${clip(JSON.stringify(each), 60)} is skipped: ${fault}`);
      else if (target) bans.push({ action, target: target.replace(/^~(?=\/)/, () => home), rule: rule.rule, time });
    }
  }
  return { bans, faults };
}
