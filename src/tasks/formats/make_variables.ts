import { wordsOf } from "../values.ts";

/** Values that are expanded at each use. */
export type Variables = Map<string, string>;

// Expanded text holds private-use characters for what make would know and a reader cannot.
/** Stands for `$`, so that it is not expanded again. */
const DOLLAR = "\ue000";
/** Surrounds the name of a variable that only the environment or the command line could set. */
const UNSET = "\ue001";
/** Precedes the shell text that stands for a value which only running something would give. */
const COMPUTED = "\ue002";
const UNSET_NAME = /\ue001([^\ue001]*)\ue001/g;

const MAX_DEPTH = 40;
/** Characters that one expansion may read and write. A few lines of variables can ask for gigabytes. */
const MAX_WORK = 200_000;

export function expand(text: string, variable: (name: string) => string | undefined): string {
  let work = 0;

  function expandText(text: string, args: string[], depth: number): string {
    if ((work += text.length + 1) > MAX_WORK || depth > MAX_DEPTH) return computed("VALUE");
    let [result, offset] = ["", 0];
    for (let start; (start = text.indexOf("$", offset)) >= 0;) {
      const next = text[start + 1] ?? "";
      const isBracketed = next === "(" || next === "{";
      const end = isBracketed ? closing(text, start + 1) : start + 1;
      result += text.slice(offset, start);
      result += next === "$" ? DOLLAR : reference(isBracketed ? text.slice(start + 2, end) : next, args, depth + 1);
      offset = end + 1;
    }
    return result + text.slice(offset);
  }

  function reference(inner: string, args: string[], depth: number): string {
    const again = (text = ""): string => expandText(text, args, depth);
    const [, action, rest = ""] = /^([a-z-]+)[ \t]([^]*)/.exec(inner) ?? [];
    if (!action) {
      const name = again(inner);
      if (!/^[^:\ue002]*$/.test(name)) return computed("VALUE");
      const value = /^\d$/.test(name) ? args[Number(name)] ?? "" : variable(name);
      return value === undefined ? UNSET + name.replace(/\W/g, "_") + UNSET : again(value);
    }
    if (action === "shell") return `${COMPUTED}${DOLLAR}(${again(rest)})`;
    if (action === "strip" || action === "abspath" || action === "realpath") return again(rest).trim();
    if (action === "info" || action === "warning" || action === "error") return "";
    const parts = splitArguments(rest);
    if (action === "call") {
      const values = parts.map(again);
      return expandText(variable(values[0]?.trim() ?? "") ?? computed("CALL"), values, depth);
    }
    const first = known(again(parts[0]));
    if (action === "if" && first !== undefined) return again(parts[first ? 1 : 2]);
    if (action === "or" && first !== undefined && parts.length === 2) return first || again(parts[1]);
    return computed(action.toUpperCase().replaceAll("-", "_"));
  }

  return expandText(text, [], 0);
}

/** Expanded text as it is when nothing is set from outside; undefined where part of it is computed. */
export function known(expanded: string): string | undefined {
  return expanded.includes(COMPUTED) ? undefined : expanded.replace(UNSET_NAME, "").trim();
}

export function knownWords(expanded: string): string[] {
  return wordsOf(expanded.split(COMPUTED, 1)[0]?.replace(UNSET_NAME, "") ?? "");
}

/** An unset variable that is a whole argument is left out, as make does. Any other is left to the shell. */
export function asShell(expanded: string): string {
  return expanded.replace(/[ \t]\ue001\w*\ue001(?=\s|$)/g, "").replace(UNSET_NAME, "$${$1}")
    .replaceAll(COMPUTED, "").replaceAll(DOLLAR, "$");
}

/** Splits at the commas that are outside brackets. */
export function splitArguments(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === "(" || text[index] === "{") index = closing(text, index);
    else if (text[index] === ",") parts.push(text.slice(start, (start = index + 1) - 1));
  }
  return [...parts, text.slice(start)];
}

/** Where the bracket at `start` is closed; else the end of the text. */
export function closing(text: string, start: number): number {
  const [open, close] = text[start] === "(" ? "()" : "{}";
  for (let [index, depth] = [start, 0]; index < text.length; index++) {
    if (text[index] === open) depth++;
    else if (text[index] === close && --depth === 0) return index;
  }
  return text.length;
}

function computed(name: string): string {
  return `${COMPUTED}${DOLLAR}{${name}}`;
}
