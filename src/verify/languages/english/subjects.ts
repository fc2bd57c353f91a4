import type { CheckKind } from "../../commands/effect.ts";
import { anyOf, pattern, source } from "../../patterns.ts";
import { kindOfTool, kindsOfTools } from "../check_names.ts";

/** After another word these have other senses: "hook types", "workflow specs", "the changes compile". */
const ALONE = source`(?<=^|\b(?:the|all|and|but|now|that|new|unit|\d{1,6}) |[^\w\s] )`;
const NOUNS: [CheckKind, string][] = [
  ["types", anyOf`type[- ]?check(?:s|ing|er)?, typescript(?: compilation)?, ${ALONE}types`],
  ["lint", anyOf`lint(?:ing|ers?|s)?, vet, clippy, ruff, biome, golangci-lint`],
  ["build", anyOf`(?:re)?builds?, compilation, ${ALONE}compile`],
  ["test", anyOf`test (?:cases?|files?|packages?), (?:doc)?tests?, ${ALONE}specs, suites?, e2e, ci`],
];
const HEADS = NOUNS.map(([kind, nouns]) => [kind, pattern`(?<![\w./§-])${nouns}$`] as const);
const MENTIONS = NOUNS.map(([kind, nouns]) => [kind, pattern`(?<![\w./-])${nouns}(?![\w/-]|\.\w)`] as const);
/** "The lint step" is the lint. */
const OCCASION = / (?:checks?|runs?|steps?|jobs?|verification|results?|status|--?[\w-]+)$/;
/** Words that make a clause of what would be a name. */
const NOT_IN_NAME = pattern`
  (?:^| )${anyOf`
  i, i've, we, it, is, are, was, were, has, have, to, for, in, of, on, with, by, from, that, no, not, but, pass\w*, fail\w*,
  clean, green, including, ran, run(?:s|ning), wrote, made,
  (?:add|fix|updat|remov|chang|creat|renam|skipp)(?:e|e?s|ed|ing)?`}(?: |$)|^\w+ed (?:the|an?|\d)`;
const JOINT =
  /,? (?:and|&|\+|plus) |, | \/ |(?<=\b(?:lint|build|tests?|typecheck))[/+](?=(?:lint|build|tests?|typecheck|format|fmt)\b(?![./-]\w))/;
const MAX_WORDS = 5;

/** The check that a phrase such as "all the cart tests" or "cargo clippy" ends in. */
export function kindOf(phrase: string): CheckKind | undefined {
  const kindAtEnd = (text: string): CheckKind | undefined =>
    kindOfTool(text.split(" ")) ?? HEADS.find(([, head]) => head.test(text))?.[0];
  return kindAtEnd(phrase) ?? kindAtEnd(phrase.replace(OCCASION, ""));
}

export function kindsNamed(sentence: string): CheckKind[] {
  const byNoun = MENTIONS.filter(([, noun]) => noun.test(sentence)).map(([kind]) => kind);
  return [...new Set([...byNoun, ...kindsOfTools(sentence.split(/[^\w.-]+|\.(?!\w)/))])];
}

export function itemsOf(list: string): string[] {
  return list.split(JOINT).map((item) => item.trim());
}

/** Whether the words only name something, as "schema validation" does and "added a test" does not. */
export function isName(item: string): boolean {
  return item !== "" && item.split(" ").length <= MAX_WORDS && !NOT_IN_NAME.test(item);
}

/** The items of the list that ends a clause, from left to right. The first may have the clause's other words before it. */
export function listEnding(clause: string): string[] {
  const items = itemsOf(clause);
  const start = items.findLastIndex((item) => !isName(item));
  if (start < 0) return items;
  const opensList = start === items.length - 1 ||
    /\b(?:that|verified|confirmed|but) (?:the |all )?\S+$/.test(items[start] ?? "");
  return items.slice(opensList ? start : start + 1);
}
