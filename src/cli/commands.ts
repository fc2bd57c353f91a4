import { ITEM_TYPES } from "../gravity/item.ts";
import { DEFAULT_HOST, HOST_NAMES, HOST_TITLES, HOSTS } from "../host/hosts.ts";
import { CHECK_KINDS } from "../mode/config.ts";
import { LEVELS } from "../mode/levels.ts";
import { RULE_TOPICS } from "../mode/topics.ts";
import type { Command, Flag } from "./command.ts";

const json: Flag = { summary: "print JSON" };
const session: Flag = { summary: "the session to use; inside a conversation, its own", value: "ID" };
const scope: Flag = { summary: "whose settings to edit (default: user)", value: ["user", "project", "local"] };
const host: Flag = {
  summary: "only this client (default: each that you installed for)",
  value: HOST_NAMES,
};
const since: Flag = { summary: "only from this date on, or this far back (7d, 12h)", value: "WHEN" };
const force: Flag = { summary: "overwrite a copy that was edited, or copy a file that seems to hold a secret" };

/** The one table behind parsing, `--help` and shell completions. */
export const COMMANDS: Record<string, Command> = {
  install: {
    summary: "put the executable in place and register the hooks, commands and agents",
    flags: {
      mode: { summary: "the global level", value: ["router", "lite", "full"] },
      scope,
      host: { ...host, summary: `the client to set up (default: ${DEFAULT_HOST})` },
      statusline: { summary: "also set the status line, unless you have your own" },
      "dry-run": { summary: "show what would change, as a diff" },
    },
    load: () => import("./install.ts"),
  },
  uninstall: {
    summary: "undo the install; your data stays",
    flags: {
      scope: { ...scope, summary: "only these settings (default: all but a project's shared ones)" },
      host,
      purge: { summary: "also delete the center: config, memory and logs" },
    },
    load: () => import("./uninstall.ts"),
  },
  doctor: {
    summary: "check the set-up and name a cure for each fault",
    flags: { host, json },
    load: () => import("./doctor.ts"),
  },
  update: { summary: "replace the executable with the latest release", load: () => import("./update.ts") },
  status: {
    summary: "show the level and its source, the mission and the stores",
    flags: { session, json },
    load: () => import("./status.ts"),
  },
  statusline: {
    summary: `print the line for ${HOSTS[DEFAULT_HOST].title}'s status bar`,
    load: () => import("./statusline.ts"),
  },
  mode: {
    summary: "set the level for a session, the project or everywhere",
    usage: "LEVEL",
    arity: [1, 1],
    completes: LEVELS,
    flags: {
      session,
      project: { summary: "write .kasidit/config.json (the default outside a conversation)" },
      global: { summary: "write the global config" },
    },
    load: () => import("./mode.ts"),
  },
  route: {
    summary: "show how a prompt would be routed; changes nothing",
    usage: "PROMPT",
    arity: [0, Infinity],
    flags: {
      explain: { summary: "show which words counted and which were set aside" },
      batch: { summary: 'route {"prompt": …} lines from stdin, one JSON line each' },
      json,
    },
    load: () => import("./route.ts"),
  },
  rules: {
    summary: "print the rules of a level or topic",
    usage: "LEVEL|TOPIC",
    arity: [1, 1],
    completes: Object.keys(RULE_TOPICS),
    flags: { json },
    load: () => import("./rules.ts"),
  },
  check: {
    summary: "run the project's tests, lint, type check and build, and record how each stands",
    usage: "[KIND...]",
    arity: [0, Infinity],
    completes: CHECK_KINDS,
    flags: {
      list: { summary: "show each check and where it was found; runs nothing" },
      force: { summary: "run even what has passed on this very tree" },
      timeout: { summary: "end a command after this long (default: 1800)", value: "SECONDS" },
      json,
    },
    load: () => import("./check.ts"),
  },
  evidence: {
    summary: "print Markdown for a pull request: the checks, open findings and files changed",
    flags: {
      base: { summary: "the branch to compare with (default: the default branch)", value: "REF" },
      session: { ...session, summary: "whose findings to show (default: the current session, else the latest)" },
      json,
    },
    load: () => import("./evidence.ts"),
  },
  audit: {
    summary: "check the claims in past conversations, by default this project's",
    usage: "[TRANSCRIPT...]",
    arity: [0, Infinity],
    completes: "files",
    flags: {
      all: { summary: "also apply the rules that are often wrong" },
      explain: { summary: "show each run, edit and claim that was seen, and what was made of it" },
      turn: { summary: "only this turn", value: "N" },
      level: { summary: "judge at this level, whatever the project's config says", value: ["lite", "full", "ultra"] },
      since,
      json,
    },
    load: () => import("./audit.ts"),
  },
  missions: {
    summary: "list the missions of past conversations, by default this project's",
    usage: "[TRANSCRIPT...]",
    arity: [0, Infinity],
    completes: "files",
    flags: { since, json },
    load: () => import("./missions.ts"),
  },
  memory: {
    summary: "show, correct, forget, export or import what was recorded",
    usage: "stats | list [TYPE] | forget [TYPE] NAME | outcome pass|fail | export | import FILE",
    arity: [1, Infinity],
    completes: ["stats", "list", "forget", "outcome", "export", "import"],
    flags: {
      kind: { summary: "only the missions of this kind", value: "KIND" },
      all: { summary: "list: every project; forget: everything of that type" },
      json,
    },
    load: () => import("./memory.ts"),
  },
  report: {
    summary: "write an HTML page that shows whether Kasidit pays off",
    flags: {
      out: { summary: "where to write it (default: kasidit-report.html)", value: "FILE" },
      project: { summary: "only the conversations of this project (. for here); records hold no path", value: "DIR" },
      since,
      prompts: { summary: "quote each finding's message and its mission's first prompt" },
      "records-only": { summary: "read no past conversation" },
      json,
    },
    load: () => import("./report.ts"),
  },
  init: {
    summary: "set a project up: scaffold, checklists and ignore rules",
    flags: { checks: { summary: "only write the checks that were found to the project's config" }, json },
    load: () => import("./init.ts"),
  },
  scaffold: {
    summary: "write the project's notes in .kasidit/, keeping your edits",
    flags: { json },
    load: () => import("./scaffold.ts"),
  },
  search: {
    summary: "search the project's and the center's knowledge",
    usage: "QUERY",
    arity: [1, Infinity],
    flags: { limit: { summary: "the most results to show (default: 10)", value: "N" }, json },
    load: () => import("./search.ts"),
  },
  show: {
    summary: "print an item from the project or, failing that, the center",
    usage: "TYPE NAME",
    arity: [2, Infinity],
    completes: ITEM_TYPES,
    flags: { json },
    load: () => import("./show.ts"),
  },
  promote: {
    summary: "copy an item from the project to the center",
    usage: "TYPE NAME",
    arity: [2, Infinity],
    completes: ITEM_TYPES,
    flags: { force, json },
    load: () => import("./promote.ts"),
  },
  pull: {
    summary: "copy an item from the center to the project",
    usage: "TYPE NAME",
    arity: [2, Infinity],
    completes: ITEM_TYPES,
    flags: { force, json },
    load: () => import("./pull.ts"),
  },
  sync: { summary: "compare the project's items with the center's", flags: { json }, load: () => import("./sync.ts") },
  share: {
    summary: "write this project's facts and patterns to .kasidit/ for the team; alone, list them",
    usage: "[TYPE NAME]",
    arity: [0, Infinity],
    completes: ["fact", "pattern"],
    flags: { all: { summary: "everything that is not shared yet, or all of one TYPE" }, json },
    load: () => import("./share.ts"),
  },
  completions: {
    summary: "print a shell's completion script",
    usage: "bash|zsh|fish",
    arity: [1, 1],
    completes: ["bash", "zsh", "fish"],
    load: async () => {
      const { printCompletions } = await import("./completions.ts");
      return { run: (call) => printCompletions(call, COMMANDS) };
    },
  },
  hook: {
    summary: `run hooks on the event on stdin; ${HOST_TITLES} calls this`,
    usage: "[--host HOST] NAME...",
  },
};
