import { timestamp } from "../store/json.ts";
import { realPath } from "../store/project.ts";
import { maskSecrets } from "../store/secrets.ts";
import type { ChangedFile, Changes } from "./evidence_files.ts";
import type { CheckResult } from "./results.ts";
import type { CheckStanding, CheckState } from "./standing.ts";

export interface CheckEvidence {
  state: CheckState;
  command: string;
  time: string | null;
  /** How the last run ended, which a `stale` state does not tell. */
  outcome?: CheckResult["outcome"];
  by?: CheckResult["by"];
  /** The command of that run, where the model worded it differently. */
  ran?: string;
  details?: string;
}

export interface EvidenceSession {
  id: string;
  chosen: "named" | "current" | "latest";
}

/** What `--json` prints. All of its text is fit to publish. */
export interface Evidence {
  git: boolean;
  base: NonNullable<Changes["base"]> | null;
  files: ChangedFile[];
  checks: Record<string, CheckEvidence>;
  session: EvidenceSession | null;
  findings: string[];
}

export interface EvidenceSources {
  home: string;
  changes?: Changes;
  checks: CheckStanding[];
  session?: EvidenceSession;
  findings: string[];
}

export function evidenceOf({ home, changes, checks, session, findings }: EvidenceSources): Evidence {
  const redact = redactor(home);
  return {
    git: changes !== undefined,
    base: changes?.base ? { ...changes.base, ref: redact(changes.base.ref) } : null,
    files: changes?.files.map((file) => ({ ...file, path: redact(file.path), from: file.from && redact(file.from) })) ??
      [],
    checks: Object.fromEntries(checks.map(({ kind, state, command, result }) => [kind, {
      state,
      command: redact(command),
      time: result ? timestamp(result.time) : null,
      outcome: result?.outcome,
      by: result?.by,
      ran: result && result.command !== maskSecrets(command) ? redact(result.command) : undefined,
      details: result?.details && redact(result.details),
    }])),
    session: session ? { ...session, id: redact(session.id) } : null,
    findings: findings.map((message) => redact(message.replace(/^\[kasidit-verify\] /, ""))),
  };
}

/** Masks secrets, and writes `~` for the home folder: in `-I/root/x` too, but not in `src/root/x` or `/rooted`. */
function redactor(home: string): (text: string) => string {
  const spellings = [realPath(home), home].sort((first, second) => second.length - first.length)
    .map((path) => path.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("/", String.raw`[/\\]`));
  const start = String.raw`(?:(?<![\w.)\]])|(?<=\s-\w{1,12}))`;
  const pattern = new RegExp(String.raw`${start}(?:${spellings.join("|")})(?![\w-]|\.\w)`, "g");
  return (text) => maskSecrets(home === "/" ? text : text.replace(pattern, "~"));
}
