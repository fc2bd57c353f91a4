import { isAbsolute, relative } from "pathe";
import type { MissionOutcome } from "../history/record.ts";
import { parseOutcome } from "../history/routes.ts";
import type { Places } from "../host/places.ts";
import { isOvertaken } from "../memory/current.ts";
import { addItems } from "../memory/edit.ts";
import { enrolProject } from "../memory/identity.ts";
import {
  bansIn,
  describeBans,
  type Fact,
  factStore,
  type Item,
  type Pattern,
  patternStore,
  plain,
  projectOf,
  readItems,
  ruleStores,
  type SavedRule,
  type Store,
} from "../memory/stores.ts";
import { storeIndex } from "../recall/index_cache.ts";
import { markAsOwn } from "../standing/authorship.ts";
import { bansOf } from "../standing/read.ts";
import { logError } from "../store/error_log.ts";
import { messageOf } from "../store/errors.ts";
import { timestamp } from "../store/json.ts";
import { isInside } from "../store/project.ts";
import { maskSecrets } from "../store/secrets.ts";
import { clip, count } from "../store/text.ts";
import { type EmitLine, emitLinesOf, fieldsOf, MAX_EMIT_LENGTH } from "./lines.ts";

const MAX_SHOWN = 8;
const SHOWN_LENGTH = 300;
/** Markdown hides a comment, and a line that looks like a link's definition. */
const MAY_HIDE = /<!--|\[kasidit-\w+\]:/i;
/** What is left of a line's template where the model filled nothing in. */
const PLACEHOLDER = /^(?:[.…]*|<[^<>]*>)$/;

const LIST_OF = { memory: "facts", pattern: "patterns", rule: "rules" } as const;

interface Emitted {
  logged?: MissionOutcome;
  facts: Fact[];
  patterns: Pattern[];
  rules: SavedRule[];
}

/** Stores the lines' items and says what was new, without repeating what is `onScreen`. A malformed line is logged. */
export async function saveEmitLines(
  places: Places,
  lines: EmitLine[],
  now: number,
  onScreen = "",
): Promise<{ logged?: MissionOutcome; saved: string[] }> {
  const project = lines.some(({ tag }) => tag === "memory" || tag === "pattern") ? enrolProject(places) : "";
  const emitted: Emitted = { facts: [], patterns: [], rules: [] };
  const visible = new Set(MAY_HIDE.test(onScreen) ? [] : emitLinesOf(onScreen).map(({ body }) => body));
  const seen = new Set<Item>();
  for (const line of lines) {
    const fault = collect(emitted, line, { ts: timestamp(now), project, checkout: places.project });
    const list = line.tag === "log" ? [] : emitted[LIST_OF[line.tag]];
    if (!fault && visible.has(line.body)) { for (const item of list.slice(-1)) seen.add(item); }
    if (fault) logError(places.center, "record", `skipped a [kasidit-${line.tag}] line: ${fault}`);
  }
  const receipts: string[] = [];
  const save = async <T extends Item>(noun: string, open: () => Store<T>, items: T[]): Promise<string[]> => {
    if (!items.length) return [];
    try {
      const store = open();
      const added = await addItems(store, withoutBareRepeats(store, items), {
        unlessGlobal: true,
        renews: (old) => isOvertaken(places, store, old),
      });
      // Now, while nobody waits for it, and not at the next prompt.
      if (store.type !== "rule") storeIndex(store, projectOf(places));
      const unseen = added.filter((item) => !seen.has(item) || store.textOf(item).includes("[secret]"));
      const counted = added.length - unseen.length;
      if (counted > 0) receipts.push(`[kasidit] saved ${counted > 1 ? count(counted, noun) : noun}`);
      return unseen.map((item) => {
        const text = store.textOf(item);
        // What code will enforce is not cut off with the rule's words.
        const bans = store.type === "rule" ? text.slice(store.nameOf(item).length) : "";
        const words = clip(text.slice(0, text.length - bans.length), SHOWN_LENGTH);
        return `[kasidit] saved ${noun}: ${words}${bans && ` ${clip(bans.trim(), SHOWN_LENGTH)}`}`;
      });
    } catch (error) {
      logError(places.center, "record", error);
      return [`[kasidit] could not save a ${noun}: ${messageOf(error)}`];
    }
  };
  const saved = [
    ...await save("fact", () => factStore(places.center), emitted.facts),
    ...await save("pattern", () => patternStore(places.center), emitted.patterns),
  ];
  for (const scope of ["project", "global"] as const) {
    const rules = emitted.rules.filter((rule) => rule.scope === scope);
    // A rule outlasts and outranks a fact, so it is never among those that are only counted.
    saved.unshift(...await save(`${scope} rule`, () => ruleStores(places, scope)[0], rules));
    if (scope === "project" && rules.length) {
      await markAsOwn(places, rules).catch((error) => logError(places.center, "record", error));
    }
  }
  const hidden = saved.splice(MAX_SHOWN).length;
  if (hidden) saved.push(`[kasidit] saved ${hidden} more: see /kasi-memory list`);
  const faults = emitted.rules.flatMap((rule) => bansOf(rule, places.home).faults);
  saved.push(...faults.slice(0, MAX_SHOWN).map((fault) => `[kasidit] ${fault}`));
  return { logged: emitted.logged, saved: [...receipts, ...saved] };
}

/** A rule that is said again without its bans keeps them. */
function withoutBareRepeats<T extends Item>(store: Store<T>, items: T[]): T[] {
  if (store.type !== "rule") return items;
  const banning = readItems(store).filter((item) => store.textOf(item) !== store.nameOf(item));
  return items.filter((item) => !banning.some((old) => plain(store.nameOf(old)) === plain(store.textOf(item))));
}

/** Adds a line's content to `emitted`, or gives the reason why it cannot be used. */
function collect(
  emitted: Emitted,
  { tag, body }: EmitLine,
  { ts, project, checkout }: { ts: string; project: string; checkout: string },
): string | undefined {
  if (body.length > MAX_EMIT_LENGTH) return `longer than the limit of ${MAX_EMIT_LENGTH} characters`;
  const fields = Object.entries(fieldsOf(body)).filter(([, value]) => !PLACEHOLDER.test(value));
  const { outcome, fact, name, file, note, rule, scope = "project", ...others } = Object.fromEntries(
    fields.map(([key, value]) => [key, maskSecrets(value)]),
  );
  if (tag === "log") {
    const logged = parseOutcome(/^[a-z]+(?![\w|/])/i.exec(outcome ?? "")?.[0]);
    if (!logged) return "it needs outcome=pass, fail or partial";
    emitted.logged = logged;
  } else if (tag === "memory") {
    if (!fact) return 'it needs fact="…"';
    emitted.facts.push({ ts, fact, project });
  } else if (tag === "pattern") {
    if (!name || !(file || note)) return 'it needs name=… with file=… or note="…"';
    const inProject = file && isAbsolute(file) && isInside(checkout, file);
    emitted.patterns.push({ ts, name, file: inProject ? relative(checkout, file) : file, note, project });
  } else {
    const known = (["project", "global"] as const).find((candidate) => candidate === scope.toLowerCase());
    const bans = bansIn(others);
    const words = rule ?? describeBans(bans);
    if (!words || !known) return 'it needs rule="…", and scope=project or global';
    emitted.rules.push({ ts, scope: known, rule: words, ...bans });
  }
}
