import { anyOf, pattern } from "../../patterns.ts";
import type { Phrase } from "../forms.ts";

const BEFORE_MENTION =
  anyOf`an?, the, as, to, from, not, no, any, of, uses?, than, only, be, (?:label|mark|tag)\w*(?: findings| claims| things)?`;
const AFTER_MENTION = anyOf`=, →, ->, /, means, labels?\b, tags?\b, is for, requires, needs, \((?:read|ran)`;

export const LABEL_PHRASES = {
  mentionsLabel: [{
    name: "the label is spoken of",
    pattern:
      pattern`\b${BEFORE_MENTION} [\x60"]?\[high\]|\[high\][\x60"]? ?${AFTER_MENTION}|"[^"]{0,80}\[high\][^"]{0,80}"`,
    matches: ["[high] means I read it."],
    rejects: ["[high] a.js:4 is wrong"],
  }],
  explainsLabels: [{
    name: "a legend",
    pattern: /\[high\]\W{1,8}(?:or |and )?\[(?:medium|low)\]|\[medium\]\W{1,6}(?:pattern|means)/,
    matches: ["Labels: [high], [medium], [low]."],
    rejects: ["[high] a.js:1 is wrong, [low] b.js:2 may be."],
  }],
  givesLocation: [{
    name: "a line that opens with a place",
    pattern: /^(?:file|location|at|in|see|where|evidence)?\W{0,3}\S{1,300}:\d/,
    matches: ["File: `a.js:4`"],
    rejects: ["It is also in a.js:4"],
  }],
  headsLabelledList: [{
    name: "the label alone",
    pattern:
      /^\W{0,2}(?:(?:confirmed|findings|confidence) )?\W{0,2}\[high\]\W{0,2}(?: ?(?:confidence|findings?)){0,2}:?$/,
    matches: ["Confirmed [high] findings:"],
    rejects: ["[high] Injection"],
  }],
  lineAfterFile: [{
    name: "at line",
    pattern: /^`?,? \(?(?:at |on )?(?:lines? |l)(?<first>\d{1,7})(?:[-–]l?(?<last>\d{1,7}))?/,
    matches: ["` (line 4)"],
    rejects: ["` has 4 lines"],
  }],
  lineBeforeFile: [{
    name: "line of",
    pattern: /\blines? (?<first>\d{1,7})(?:[-–](?<last>\d{1,7}))? ?(?:of|in) ?`?$/,
    matches: ["Line 4 of `"],
    rejects: ["Line 4 calls `"],
  }],
  gluedToPath: [],
  aboutFileItself: [{
    name: "known without opening it",
    pattern: pattern`\b${anyOf`
  missing, exists?, absent, there(?: is|'s) no, has no, not found, deleted, removed, create, add, rename, move,
  (?:un)?tracked, committed, ignored, \d+ (?:lines|bytes|[km]b)`}\b|\bno \S+\.\w`,
    matches: ["a.js is missing"],
    rejects: ["a.js leaks a handle"],
  }],
} satisfies Record<string, Phrase[]>;
