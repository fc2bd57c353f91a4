import { displayPath, type Places } from "../host/places.ts";
import { messageOf } from "../store/errors.ts";
import { type JsonLine, readEntries } from "../store/jsonl.ts";
import { count } from "../store/text.ts";
import { damageOf } from "../memory/damage.ts";
import { findingOf } from "../memory/findings.ts";
import { centerFile } from "../memory/paths.ts";
import { routeOf } from "../history/routes.ts";
import {
  appliesTo,
  factStore,
  type Item,
  patternStore,
  plain,
  projectOf,
  ruleStores,
  sharedStores,
  type Store,
} from "../memory/stores.ts";

/** What a line of each store must hold. */
const FIELDS = {
  mission: '"kind", "mode_used" (lite, full or ultra) and "outcome" (pass, fail or partial)',
  finding: '"type"',
  fact: '"fact"',
  pattern: '"name"',
  rule: '"rule"',
};

/** Lines of a file that hold no record of its store. They are skipped, and never removed. */
export interface Unreadable {
  path: string;
  lines: number;
  firstLine: number;
  /** What a line must hold. */
  needs: string;
  /** What happened to the file, where that shows. */
  cause?: string;
}

export interface StoreSummary {
  missions: number;
  /** What can be recalled in this project. */
  facts: number;
  patterns: number;
  rules: number;
  /** Facts, patterns and rules that belong to other projects. */
  elsewhere: number;
  unreadable: Unreadable[];
  /** Why a whole store could not be read. */
  errors: string[];
}

/** Never throws for a store that cannot be read: that is part of the summary. */
export function storeSummary(places: Places): StoreSummary {
  const summary: StoreSummary = {
    missions: 0,
    facts: 0,
    patterns: 0,
    rules: 0,
    elsewhere: 0,
    unreadable: [],
    errors: [],
  };
  const project = projectOf(places);
  const scan = (path: string, type: keyof typeof FIELDS, take: (entry: JsonLine) => boolean): void => {
    const faulty: number[] = [];
    let cause: string | undefined;
    for (const entry of readEntries(path)) {
      const isTaken = take(entry);
      // A record with a few wrong bytes is still read, but its words are not the user's.
      const damage = !isTaken || !entry.record || entry.text.includes("\ufffd") ? damageOf(entry.text) : undefined;
      if (!isTaken || damage) faulty.push(entry.line);
      cause ??= damage;
    }
    if (faulty[0]) {
      summary.unreadable.push({
        path: displayPath(path, places),
        lines: faulty.length,
        firstLine: faulty[0],
        needs: FIELDS[type],
        ...cause && { cause },
      });
    }
  };
  const counted = new Set<string>();
  const scanItems = <T extends Item>(store: Store<T>): void =>
    scan(store.path, store.type, (entry) => {
      const item = store.parse(entry);
      const key = item && store.type !== "rule" && `${store.type} ${item.project} ${plain(store.textOf(item))}`;
      const isCopy = key && store.isShared && counted.has(key);
      if (key) counted.add(key);
      if (item && !isCopy) summary[appliesTo(item, project) ? `${store.type}s` as const : "elsewhere"]++;
      return item !== undefined || store.path.endsWith(".md");
    });
  const countMission = ({ record }: JsonLine): boolean => {
    const isMission = routeOf(record) !== undefined;
    if (isMission) summary.missions++;
    return isMission;
  };
  const scans = [
    () => scan(centerFile(places.center, "missions"), "mission", countMission),
    () => scan(centerFile(places.center, "findings"), "finding", ({ record }) => findingOf(record) !== undefined),
    () => scanItems(factStore(places.center)),
    () => scanItems(patternStore(places.center)),
    () => sharedStores(places, factStore(places.center)).forEach(scanItems),
    () => sharedStores(places, patternStore(places.center)).forEach(scanItems),
    () => ruleStores(places, "project").forEach(scanItems),
    () => ruleStores(places, "global").forEach(scanItems),
  ];
  for (const run of scans) {
    try {
      run();
    } catch (error) {
      summary.errors.push(messageOf(error));
    }
  }
  return summary;
}

export function describeStores(summary: StoreSummary): string {
  const counts = (["mission", "fact", "pattern", "rule"] as const).map((noun) => count(summary[`${noun}s`], noun));
  const elsewhere = summary.elsewhere ? ` (${summary.elsewhere} more in other projects)` : "";
  return [`stores: ${counts.join(", ")}${elsewhere}`, ...storeProblems(summary).map((line) => `  ${line}`)].join("\n");
}

export function storeProblems({ unreadable, errors }: StoreSummary): string[] {
  return [
    ...unreadable.map(({ path, lines, firstLine, needs, cause }) =>
      cause
        ? `"${path}", line ${firstLine}: ${cause}`
        : `"${path}": skipped ${count(lines, "unreadable line")}, from line ${firstLine}; ` +
          `each must be one JSON record in UTF-8, with ${needs}`
    ),
    ...new Set(errors),
  ];
}
