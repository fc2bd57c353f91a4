import { wordsOf } from "../ledger/hashed_words.ts";
import type { Entry } from "../ledger/entry.ts";
import type { RuleContext } from "../rules/rule.ts";
import { holdsTests } from "../source.ts";
import { beforeInlineTests } from "./removed_names.ts";
import { isSkip, mayHoldTests, type Weakening } from "./test_edits.ts";
import { codeLines, namesOf, skipOf, testsIn, without } from "./test_text.ts";
import { entriesOf, oncePer } from "./turn.ts";

const gainsOf = oncePer(({ edit, shell }: Entry<"edit">) => {
  const [old, now] = [testsIn(edit?.removed ?? ""), testsIn(edit?.added ?? shell?.text ?? "")];
  return {
    newNames: without(namesOf(now), namesOf(old)),
    newLines: without(now.flatMap(({ lines }) => lines), old.flatMap(({ lines }) => lines)),
    mayUnskip: !!shell || old.filter(skipOf).length > now.filter(skipOf).length,
  };
});

const removedTermsOf = oncePer(({ edit }: Entry<"edit">) => {
  const kept = new Set(termsOf(edit?.added ?? ""));
  return termsOf(beforeInlineTests(edit?.removed ?? "")).filter((term) => !kept.has(term));
});

/** Whether another edit of the turn gives back what this one took, in the same file or elsewhere. */
export function isPutBack(
  { how, test, assertions }: Weakening,
  path: string,
  step: number,
  context: RuleContext,
): boolean {
  const others = entriesOf(context, "edit").filter((other) => other.step !== step && mayHoldTests(other.path));
  return others.some((other) => {
    const { newNames, newLines, mayUnskip } = gainsOf(other);
    const isLater = other.path === path && other.step > step;
    if (isSkip(how)) return isLater && mayUnskip;
    if (how === "deleted" || how === "emptied" || how === "cut") return isLater || newNames.length > 0;
    // A test that the turn itself wrote is not moved by having been written.
    if (other.path === path && !isLater) {
      return !newNames.includes(test) && newNames.some((name) => isAlike(name, test));
    }
    if (how === "removed" && (newNames.some((name) => isAlike(name, test)) || isLater && newNames.length > 0)) {
      return true;
    }
    return assertions.length > 0 && without(assertions, newLines).length <= assertions.length / 2;
  });
}

/** Whether the turn took out of the code a word or a text that the lost lines were about. */
export function followsCode({ text }: Weakening, step: number, failed: boolean, context: RuleContext): boolean {
  // Next to a failing test, a common word in both proves too little.
  const tested = new Set(termsOf(text).filter((term) => !failed || /^"|[a-z][A-Z_]/.test(term)));
  return entriesOf(context, "edit").some((other) => {
    const { path, isSource, edit, shell } = other;
    if (other.step === step || holdsTests(path) || !isSource || shell?.how === "move") return false;
    if (!edit?.removed || !text) return !failed && (!!shell || !!edit?.removed);
    return removedTermsOf(other).some((term) => tested.has(term));
  });
}

function termsOf(code: string): string[] {
  const text = codeLines(code).join("\n");
  return [...new Set([...text.match(/\w{4,80}/g) ?? [], ...text.match(/"[^"\n]{4,80}"/g) ?? []])];
}

function isAlike(name: string, other: string): boolean {
  const [words, otherWords] = [name, other].map((each) => wordsOf(each).filter((word) => word !== "test")) as [
    string[],
    string[],
  ];
  return name === other || without(otherWords, words).length < otherWords.length / 2;
}
