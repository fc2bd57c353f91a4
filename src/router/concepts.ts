// The concepts of corpus/vocabulary/concepts.txt that code gives a role to. The model learns the rest by itself.

/** What comes before the verb of an order. */
export const LEAD_INS = ["filler", "polite", "conjunction"];

/** Concepts that mean something only by their position. */
export const POSITIONAL = [
  ...LEAD_INS,
  "article",
  "auxiliary",
  "glue",
  "contrast",
  "negation",
  "negation-after",
  "label",
  "label-before",
];

/** Verbs: at the start of a clause they give an order. */
export const ACTIONS = [
  "fix",
  "add",
  "build",
  "change",
  "remove",
  "move",
  "refactor",
  "tidy",
  "migrate",
  "upgrade",
  "review",
  "check",
  "audit",
  "plan",
  "explore",
  "explain",
  "git",
  "run",
  "security",
  "crypto",
  "reach",
  "perf",
  "docs",
  "test",
  "ui",
];

/** Signs of risk. One alone is often innocent; several rarely are. */
export const STAKES = [
  "security",
  "vulnerability",
  "attack",
  "exposure",
  "stranger",
  "auth",
  "permission",
  "secret",
  "crypto",
  "compliance",
  "personal",
  "audit",
];

/** The risks that a long prompt must name to be about one. */
export const PLAIN_STAKES = ["security", "vulnerability", "auth", "permission", "secret", "audit", "migration"];

/** Heavy subjects, which people also name in passing: to turn them down, or as the title of a page or a document. */
export const HEAVY = [...STAKES, "refactor", "migrate", "migration", "review", "architecture", "perf"];

/** Work that a negation turns down. "Don't log the password" turns nothing down: it is the request. */
export const DECLINABLE = [
  "refactor",
  "migrate",
  "migration",
  "audit",
  "security",
  "review",
  "architecture",
  "perf",
  "wide",
  "kasidit",
];

/** Words that could be said of any task. A request made of nothing else does not say what to do. */
export const GENERAL = [...POSITIONAL, "this", "vague", "request", "should", "speaker", "listener", "chat", "broken"];

/** Words that mark a question, chat or a chore, and an edit. */
export const ASKING = ["what", "why", "explain"];
export const NOT_WORK = ["whether", "chat", "git", "run"];
export const EDITING = ["fix", "add", "build", "change", "remove", "refactor", "migrate"];
