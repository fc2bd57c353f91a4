import type { CheckKind } from "../commands/effect.ts";
import { pattern } from "../patterns.ts";
import { kindsOfTools } from "./check_names.ts";

/** Every language borrows these words. */
const WORD_FOR: Partial<Record<CheckKind, string>> = {
  test: "tests",
  build: "build",
  lint: "lint",
  types: "typecheck",
};
const TASK_NAMES: [CheckKind, RegExp][] = [
  ["types", /^(?:tsc|type-?check|check[:-]types)(?::|$)/],
  ["lint", /^(?:lint|vet|clippy)(?::|$)/],
  ["test", /^(?:--)?test(?::|$)/],
  ["build", /^(?:build|compile)(?::|$)/],
];
/** What narrows a test command: an option that filters, a path or a word after the runner, or the task's name. */
const TARGET = pattern`
  [ ](?:--filter|--package|--project|-run|-[pkt])[ =](?![\d-])(\S{1,80})
  | (\S{0,80}\w[/.]\w\S{0,80})(?: -\S{1,20}){0,3}$|\b\w{0,4}test (?!run$)(\w\S{0,80})$
  |\btest:(?!ci\b|all\b|run\b|cov)([\w-]{1,40})`;
/** Output, a piece of source, or a command that only names a tool. */
const NO_COMMAND = /\b(?:pass|passed|passing|green|clean|ok|install|add|init)\b|[({]|^git /;

/**
 * A sentence as the run forms read it: in lower case, a table row as "cell: cell", a command as the checks it runs,
 * and other code marked with `§`.
 */
export function plainSentence(sentence: string): string {
  return sentence.toLowerCase().replace(/`([^`]{1,300})`/g, (_, code: string) => wordsFor(code))
    .replace(/\]\([^()\s]{1,400}\)/g, "]")
    .replace(/^\| ?| ?\|$|(?<![\w§])[*_]|[*_](?!\w)|(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/ ?\| ?/g, ": ")
    .replace(/\bmake (?=(?:test|build|lint) (?:passe[sd]|succeed|is ))/, "")
    .replace(/^\[high\]:? |^\[x\] (?=\w+ \w)/, "");
}

function wordsFor(code: string): string {
  const checks = NO_COMMAND.test(code) ? [] : code.split(/ ?(?:&&|;) ?/).flatMap(checkRunBy);
  return checks.length ? checks.join(" and ") : code.includes(" ") ? "§code" : `§${code}`;
}

function checkRunBy(command: string): string[] {
  const words = command.split(" ").slice(0, 6);
  const byTask = TASK_NAMES.find(([, name]) => words.some((word) => name.test(word)))?.[0];
  const kind = kindsOfTools(words)[0] ?? byTask ?? (command === "make" ? "build" : undefined);
  if (kind !== "test") return kind ? [WORD_FOR[kind] ?? kind] : [];
  const target = TARGET.exec(command)?.slice(1).find(Boolean);
  return [target ? `§${target} tests` : "tests"];
}
