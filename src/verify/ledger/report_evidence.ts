import type { Entry } from "./entry.ts";
import { withFigures } from "./figures.ts";
import { withHashedWords } from "./hashed_words.ts";
import type { Ledger } from "./ledger.ts";
import type { ReportEvidence } from "./rule_evidence.ts";

const MAX_EDITED = 150;
const MOVES_GROUND =
  /\bgit (?:-C \S+ )?(?:pull|merge|rebase|switch|cherry-pick|reset --hard|worktree add|checkout (?!-b|-- ))|\bgh pr checkout|\b(?:npm|pnpm|yarn|bun|pip3?|uv|bundle|composer|cargo|go) (?:i|ci|install|update|upgrade|sync|get)\b/;
const REWRITES_FILES =
  /fmt|format|prettier|fix\b|--write|\bgen(?:erate)?\b|codegen|\bgit (?:diff|log|show|apply|stash)| (?:add|version|tidy|-u)\b/;
const BAD_SURROUNDINGS =
  /\bE(?:CONNRE\w+|ADDRINUSE|NOSPC|NOTFOUND|AI_AGAIN|TIMEDOUT)\b|connection refused|no space left|already in use|timed out|TimeoutExpired|rate limit/i;
const CUT = /<persisted-output>|\b(?:lines|characters) truncated|\d\d:\d\d:\d\d[.,]\d/;
const LONGEST_READ = 60_000;

export function recordReportEvidence(ledger: Ledger, entry: Entry): void {
  const { step, turn } = ledger;
  const note = (facts: ReportEvidence): void => void (ledger.reports = { ...ledger.reports, ...facts });
  if (entry.type === "edit") {
    const name = entry.path.slice(entry.path.lastIndexOf("/") + 1).toLowerCase();
    note({ edited: withHashedWords(ledger.reports?.edited ?? "", [name], MAX_EDITED) });
    if (entry.shell && !/^[^*?{$]+\.\w+$/.test(name)) note({ unseenEditTurn: turn });
  } else if (entry.type === "unread-result" && entry.kinds.includes("trial")) {
    note({ unseenEditTurn: turn });
  } else if (entry.type === "unread-result" && entry.kinds.includes("test") && entry.kinds.includes("push")) {
    // Only an agent without a transcript can have done anything at all.
    note({ unseenEditTurn: turn, unseenFiguresTurn: turn, otherCause: step });
  } else if (entry.type === "run" && entry.run.outcome !== "passed") {
    if (ledger.stashed !== undefined || /\bgit stash\b/.test(entry.line)) note({ otherCause: step });
  } else if (entry.type === "output" || entry.type === "prompt") {
    const text = entry.text.slice(0, LONGEST_READ);
    const figures = withFigures(ledger.reports?.figures, text);
    if (figures) note({ figures });
    if (entry.type === "prompt") return;
    if (
      text.length === LONGEST_READ || CUT.test(text) ||
      (!text && /^\S+\.(?:png|jpe?g|log|out\w*|txt|json|csv)$/.test(entry.source))
    ) {
      note({ unseenFiguresTurn: turn });
    }
    if (MOVES_GROUND.test(entry.source)) note({ otherCause: step, unseenEditTurn: turn });
    else if (REWRITES_FILES.test(entry.source) && entry.source.includes(" ")) note({ unseenEditTurn: turn });
    const last = ledger.runs.at(-1);
    if (last?.outcome === "failed" && last.time === entry.time && BAD_SURROUNDINGS.test(text)) {
      note({ otherCause: step });
    }
  }
}
