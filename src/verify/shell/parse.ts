import { type Gate, moveTo, type Pipeline, type Place, type Step } from "./step.ts";
import { type Redirect, type Token, tokenize } from "./tokens.ts";
import { assign, expand, type ShellVariables } from "./variables.ts";
import { among, entry, hasOption, programName, skipOptions } from "./words.ts";
import { unwrap } from "./wrappers.ts";

export interface ShellLine {
  steps: Step[];
  /** The pipeline whose exit status the host saw. */
  last?: Pipeline;
}

interface Parser {
  tokens: Token[];
  at: number;
  steps: Step[];
  variables: ShellVariables;
}

/** What a subshell inherits and cannot hand back. */
interface Shell {
  place: Place;
  pipefail: boolean;
  errexit: boolean;
  captured: boolean;
  conditional: boolean;
  depth: number;
}

export const MAX_STEPS = 100;
const MAX_DEPTH = 16;
const MAX_WORDS = 500;
const CLOSERS: Record<string, string> = {
  "(": ")",
  "{": "}",
  if: "fi",
  for: "done",
  while: "done",
  until: "done",
  case: "esac",
};

/** Flattens a shell line into its simple commands, each knowing where it ran and what it waited for. */
export function parseLine(command: string, cwd: string): ShellLine {
  const parser: Parser = {
    tokens: tokenize(command),
    at: 0,
    steps: [],
    variables: new Map([["PWD", [cwd]], ["HOME", ["~"]]]),
  };
  const shell = {
    place: { cwd, guessed: false },
    pipefail: false,
    errexit: false,
    captured: false,
    conditional: false,
    depth: 0,
  };
  const last = parseList(parser, shell, undefined);
  return { steps: parser.steps, last: parser.steps.length < MAX_STEPS ? last : undefined };
}

function parseList(parser: Parser, shell: Shell, outer: Gate | undefined, closer?: string): Pipeline | undefined {
  let last: Pipeline | undefined;
  let branch = outer;
  let gate = outer;
  while (parser.at < parser.tokens.length && parser.steps.length < MAX_STEPS && shell.depth < MAX_DEPTH) {
    const text = peek(parser);
    if (text !== closer && !among("&& || ; \n & ) | |& then do else elif", text)) {
      const start = parser.steps.length;
      last = parsePipeline(parser, shell, gate, last);
      if (peek(parser) === "&") {
        for (const step of parser.steps.slice(start)) step.background = true;
        last = { deciders: [], gate };
      }
      gate = shell.errexit && !closer ? { after: last, on: "ok" } : branch;
      continue;
    }
    parser.at++;
    if (text === closer) break;
    if (last && (text === "&&" || text === "||")) gate = { after: last, on: text === "&&" ? "ok" : "failed" };
    else if (last && text === "then") gate = branch = { after: last, on: "ok" };
    else if (branch && (text === "else" || text === "elif")) gate = branch = { after: branch.after, on: "failed" };
  }
  return last;
}

function parsePipeline(parser: Parser, shell: Shell, gate?: Gate, previous?: Pipeline): Pipeline {
  const negated = peek(parser) === "!";
  if (negated || (peek(parser) === "time" && peek(parser, 1) === "(")) parser.at++;
  const start = parser.steps.length;
  let pipeline = parseCommand(parser, shell, gate, previous);
  const { first } = pipeline;
  while ((peek(parser) === "|" || peek(parser) === "|&") && parser.steps.length < MAX_STEPS) {
    do parser.at++; while (peek(parser) === "\n");
    const upstream = parser.steps.slice(start);
    const next = parseCommand(parser, { ...shell }, gate, previous);
    if (next.first) {
      next.first.piped = true;
      for (const step of upstream) step.pipedTo.push(next.first);
    }
    pipeline = shell.pipefail ? { ...pipeline, deciders: [...pipeline.deciders, ...next.deciders] } : next;
  }
  return negated ? { deciders: [], gate } : { ...pipeline, first };
}

function parseCommand(parser: Parser, shell: Shell, gate?: Gate, previous?: Pipeline): Pipeline {
  const opener = peek(parser);
  const closer = entry(CLOSERS, opener);
  if (!closer) return parseSimple(parser, shell, gate, previous);
  parser.at++;
  if (opener === "for" || opener === "case") {
    const [variable = "", , ...values] = readWords(parser, shell, gate).words;
    if (opener === "for") parser.variables.set(variable, values);
  }
  const start = parser.steps.length;
  const isGroup = opener === "(" || opener === "{";
  const inner = { ...shell, conditional: shell.conditional || !!gate || !isGroup, depth: shell.depth + 1 };
  const last = parseList(parser, inner, gate, closer);
  if (opener !== "(") shell.place = inner.place;
  const { redirects } = readWords(parser, shell, gate);
  for (const step of parser.steps.slice(start)) step.redirects.push(...redirects);
  return asGroup(isGroup ? last : undefined, gate);
}

function parseSimple(parser: Parser, shell: Shell, gate?: Gate, previous?: Pipeline): Pipeline {
  const { words: written, redirects } = readWords(parser, shell, gate);
  assign(parser.variables, written);
  const { words: [program = "", ...args], folder, contained } = unwrap(written);
  const name = programName(program);
  let place = folder ? moveTo(folder, shell.place) : shell.place;
  if (contained) place = { ...place, guessed: true };
  const [operand] = skipOptions(args, "-o");
  if (among("bash sh zsh dash", name) && operand && hasOption(args.slice(0, args.indexOf(operand)), "c")) {
    const start = parser.steps.length;
    const conditional = shell.conditional || shell.errexit || !!gate;
    const inner = {
      ...shell,
      place,
      conditional,
      pipefail: args.includes("pipefail"),
      errexit: false,
      depth: shell.depth + 1,
    };
    const last = parseList({ ...parser, tokens: tokenize(operand), at: 0 }, inner, gate);
    for (const step of parser.steps.slice(start)) step.redirects.push(...redirects);
    return asGroup(last, gate);
  }
  if (name === "cd" || name === "pushd" || name === "popd") shell.place = moveTo(operand ?? "", shell.place);
  if (name === "set" && args[0]?.startsWith("-")) {
    shell.pipefail ||= args.includes("pipefail");
    shell.errexit ||= hasOption(args, "e");
  } else if (name === "set" && args[0] === "+e") shell.errexit = false;

  const step: Step = {
    written,
    name,
    args,
    program,
    place,
    redirects,
    pipedTo: [],
    piped: false,
    gate,
    previous,
    conditional: shell.conditional || shell.errexit,
    background: false,
    captured: shell.captured,
  };
  parser.steps.push(step);
  return { first: step, deciders: name ? [step] : [], gate };
}

/** A group's status is its last pipeline's only if nothing but `&&` leads there, as in `a && (b && c)`. */
function asGroup(last: Pipeline | undefined, gate: Gate | undefined): Pipeline {
  let inner = last?.gate;
  while (inner !== gate && inner?.on === "ok") inner = inner.after.gate;
  return last && inner === gate && gate?.on !== "failed" ? last : { deciders: [], gate };
}

function readWords(parser: Parser, shell: Shell, gate?: Gate): { words: string[]; redirects: Redirect[] } {
  const words: string[] = [];
  const redirects: Redirect[] = [];
  for (let token; (token = parser.tokens[parser.at]) && token.type !== "operator"; parser.at++) {
    if (words.length + redirects.length >= MAX_WORDS) continue;
    if (token.type === "redirect") {
      redirects.push({ ...token, target: expand(parser.variables, token.target)[0] ?? "" });
      continue;
    }
    for (const tokens of token.substitutions) {
      parseList({ ...parser, tokens, at: 0 }, { ...shell, captured: true, depth: shell.depth + 1 }, gate);
    }
    words.push(...expand(parser.variables, token.text));
  }
  return { words, redirects };
}

function peek(parser: Parser, ahead = 0): string {
  const token = parser.tokens[parser.at + ahead];
  return token && token.type !== "redirect" ? token.text : "";
}
