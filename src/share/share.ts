import { basename } from "pathe";
import { git } from "../checks/git.ts";
import { findCopy, missing } from "../gravity/find.ts";
import type { Places } from "../host/places.ts";
import { type MemoryAnswer, MemoryUsageError, parseType } from "../inventory/selection.ts";
import { storeProblems, storeSummary } from "../inventory/summary.ts";
import { currentItems, isOvertaken } from "../memory/current.ts";
import { addItems, mergeByLines } from "../memory/edit.ts";
import {
  factStore,
  idOf,
  type Item,
  masked,
  patternStore,
  plain,
  projectOf,
  readItems,
  ruleStores,
  sharedStores,
  type Store,
  timeOf,
} from "../memory/stores.ts";
import { statIfExists } from "../store/files.ts";
import { NOTES_FOLDER } from "../store/project.ts";
import { clip, count } from "../store/text.ts";

const USAGE = "use TYPE NAME for one item, or --all; TYPE is fact or pattern";
const SHOWN_LENGTH = 200;

export interface Request {
  words: string[];
  all: boolean;
  /** How the user calls this command, for the hints. */
  command: string;
  /** The most items to list. */
  most?: number;
}

/** One type's records: the user's own for this project, and the file that the team gets them from. */
interface Offer {
  store: Store<Item>;
  target: Store<Item>;
  own: Item[];
  /** Of `own`, what the team lacks and nothing newer has replaced. */
  unshared: Item[];
}

/** `kasidit share`. With nothing named it only lists: what is committed cannot be taken back. */
export async function shareCommand(
  places: Places,
  { words, all, command, most = Infinity }: Request,
): Promise<MemoryAnswer> {
  const [type, name] = [typeOf(words[0]), words.slice(1).join(" ").replace(/^["'“](.*)["'”]$/s, "$1")];
  if (name && all) throw new MemoryUsageError(`"--all" takes no name: ${USAGE}`);
  const stores: Store<Item>[] = [factStore(places.center), patternStore(places.center)];
  const offers = stores.filter((store) => !type || store.type === type).map((store) => offerOf(places, store));
  if (name) offers[0]!.unshared = named(offers[0]!, name);
  const isWriting = all || name !== "";
  if (isWriting) { for (const offer of offers) await write(offer); }

  const items = offers.flatMap(({ store, target, unshared }) =>
    unshared.map((item) => ({
      type: store.type,
      id: idOf(store, item),
      text: store.textOf(masked(item)),
      path: target.path,
    }))
  );
  const files = [...offers.map(({ target }) => target.path), ruleStores(places, "project").at(-1)!.path]
    .filter(statIfExists);
  if (isWriting && files[0]) mergeByLines(files[0]);
  const warnings = [
    ...await ignored(places, files),
    ...storeProblems(storeSummary(places)).filter((line) => /memory\.jsonl|patterns\.jsonl|\.kasidit\//.test(line)),
  ];
  const amounts = offers.flatMap(({ store, unshared }) => unshared.length ? count(unshared.length, store.type) : []);
  const lines = !items.length ? [nothingToShare(offers, name)] : [
    isWriting ? `shared ${amounts.join(", ")}` : `not shared yet: ${amounts.join(", ")}`,
    ...items.slice(0, most).map(({ type, id, text }) =>
      `  ${id}  ${type}: ${clip(text.replace(/\s+/g, " "), SHOWN_LENGTH)}`
    ),
    ...items.length > most ? [`  and ${items.length - most} more`] : [],
    isWriting
      ? "Commit .kasidit/ to give this to your team."
      : `To write them to .kasidit/: ${command} --all, or ${command} TYPE ID`,
  ];
  return {
    text: [...lines, ...warnings.map((warning) => `warning: ${warning}`)].join("\n"),
    data: { shared: isWriting ? items : [], unshared: isWriting ? [] : items, warnings },
  };
}

function typeOf(word?: string): "fact" | "pattern" | undefined {
  const type = parseType(word);
  if (word === undefined || type === "fact" || type === "pattern") return type as "fact" | "pattern" | undefined;
  if (!/^(?:rule|checklist|knowledge)s?$/i.test(word)) throw new MemoryUsageError(`unknown type "${word}": ${USAGE}`);
  throw new MemoryUsageError(
    "a project's rules, checklists and knowledge are in .kasidit/ already; `kasidit pull` copies one of your own there",
  );
}

function offerOf(places: Places, store: Store<Item>): Offer {
  const project = projectOf(places);
  // The checkout in use, so that a worktree's branch can carry them.
  const target = sharedStores(places, store).at(-1)!;
  const own = readItems(store).filter((item) => item.project === project).reverse();
  const team = readItems(target);
  const textOf = (item: Item): string => plain(store.textOf(masked(item)));
  const shared = new Map(currentItems(store, team).map((item) => [textOf(item), item]));
  const current = new Set(currentItems(store, [...own, ...team]));
  const unshared = own.filter((item) => {
    const copy = shared.get(textOf(item));
    return current.has(item) && (!copy || (timeOf(item) > timeOf(copy) && isOvertaken(places, store, copy)));
  });
  return { store, target, own, unshared: unshared.reverse() };
}

/** The item that the user named, unless the team has it already. */
function named({ store, target, own, unshared }: Offer, name: string): Item[] {
  const copies = own.map((item) => ({
    name: store.nameOf(item),
    id: idOf(store, item),
    path: store.path,
    read: String,
  }));
  const copy = findCopy(copies, store.type, name);
  if (!copy) throw missing(store.type, name, "this project", copies);
  const isIt = (item: Item): boolean => idOf(store, item) === copy.id;
  const text = plain(store.textOf(masked(own.find(isIt)!)));
  if (unshared.some(isIt) || readItems(target).some((item) => plain(store.textOf(item)) === text)) {
    return unshared.filter(isIt);
  }
  throw new Error(`cannot share the ${store.type} "${clip(copy.name, 60)}": a newer one has taken its place`);
}

async function write({ target, unshared }: Offer): Promise<void> {
  if (!unshared.length) return;
  await addItems(target, unshared.map((item) => ({ ...masked(item), project: undefined })), { renews: () => true });
}

function nothingToShare(offers: Offer[], name: string): string {
  const types = offers.map(({ store }) => store.type).join(" or ");
  if (name) return `that ${types} is shared already`;
  return offers.some(({ own }) => own.length)
    ? `nothing to share: .kasidit/ has every current ${types} of this project`
    : `nothing to share: no ${types} is recorded for this project`;
}

async function ignored(places: Places, files: string[]): Promise<string[]> {
  // A git that is slow or missing costs only the warning.
  const listed = files.length ? await git(places.project, ["check-ignore", "--", ...files]).catch(() => "") : "";
  return files.filter((path) => listed?.includes(`/${basename(path)}`))
    .map((path) =>
      `git ignores ${NOTES_FOLDER}/${
        basename(path)
      }, so it will not reach your team; \`git check-ignore -v\` names the rule`
    );
}
