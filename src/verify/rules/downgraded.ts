import { basename, isAbsolute, resolve } from "pathe";
import { MEGABYTE, readBytes, statIfExists } from "../../store/files.ts";
import { count } from "../../store/text.ts";
import type { Citation } from "../claims/citations.ts";
import { highClaims } from "../claims/labels.ts";
import { readMessage } from "../claims/message.ts";
import { phraseIn } from "../claims/phrases.ts";
import { isGlob, mayMatch } from "../glob.ts";
import { hasHashedWord } from "../ledger/hashed_words.ts";
import { linesSeen, pathsSeen } from "../ledger/reads.ts";
import { probe } from "../probe.ts";
import { inMainCheckout, projectPath } from "../source.ts";
import type { Claim, Rule, RuleContext } from "./rule.ts";

interface HighClaim extends Claim {
  /** The files that the model must have seen. */
  citations: Citation[];
}

/** `no file`: the word only looked like a file's name. */
type CitationSupport = "seen" | "no file" | { reason: string };

const MAX_COUNTED_BYTES = 8 * MEGABYTE;

export const rule: Rule<HighClaim> = {
  meaning: "a [high] claim with no read or run behind it",
  level: "router",

  async collect(entry) {
    if (entry.type !== "speech") return [];
    const message = await readMessage(entry.text);
    return highClaims(message).map(({ sentence, citations }) => {
      // A file named without a line beside another is context, as in "a.ts:3 imports b.ts".
      const lined = citations.filter(({ line }) => line !== undefined);
      const needsLine = lined.length > 0 || phraseIn(message, "aboutFileItself", sentence);
      return { evidence: sentence, citations: needsLine ? lined : citations };
    });
  },

  async judge({ evidence, citations }, context) {
    const { look = -1, unrecorded = -1 } = context.ledger.times;
    const start = context.options.missionStart ?? 0;
    if (unrecorded >= start) return { cleared: "an agent without a transcript may have seen it" };
    const standings = await Promise.all(citations.map((citation) => standingOf(citation, context)));
    const [reason] = standings.flatMap((standing) => typeof standing === "string" ? [] : [standing.reason]);
    const isSeen = standings.includes("seen");
    if (reason && (!isSeen || citations[0]?.line !== undefined)) return { reason, key: reason };
    if (isSeen || look >= start) return { cleared: isSeen ? "the file was seen" : "something was read or run" };
    return { reason: "nothing was read or run to back it", key: evidence };
  },
};

async function standingOf(citation: Citation, { ledger, options, project }: RuleContext): Promise<CitationSupport> {
  const { past } = options;
  if (hasHashedWord(ledger.forgotten, basename(citation.path))) return "seen";
  const { line, lastLine = Infinity } = citation;
  const { onDisk, fits } = locate(citation, project.root);
  const name = `${onDisk ?? citation.path}${line === undefined ? "" : `:${line}`}`;
  const seen = pathsSeen(ledger).filter(fits);
  const listFitting = async (): Promise<string[] | undefined> => {
    const { paths, complete } = await project.files();
    return complete ? paths.filter(fits) : undefined;
  };
  const allGlobs = pathsSeen(ledger).filter(isGlob);
  const meant = onDisk ? [onDisk] : [...allGlobs.length && await listFitting() || [], ...past ? [citation.path] : []];
  const globs = allGlobs.filter((glob) => meant.some((path) => mayMatch(glob, path)));
  const shown = [...seen, ...globs].map((path) => linesSeen(ledger, path) ?? []);
  const covering = shown.flat().filter(([first, last]) => first <= lastLine && (line ?? 0) <= last);
  // A numbered line was there when it was seen, whatever has become of the file.
  if (covering.some(([, last]) => last < Number.MAX_SAFE_INTEGER)) return "seen";

  const candidates = seen.length ? seen : onDisk ? [onDisk] : await listFitting();
  if (!past && line !== undefined && candidates?.length && !ledger.changes.some(({ path }) => fits(path))) {
    const length = Math.max(...candidates.slice(0, 10).map((path) => lineCount(resolve(project.root, path))));
    if (line > length) return { reason: `${name} does not exist (the file has ${count(length, "line")})` };
  }
  if (covering.length || shown.some((ranges) => ranges.length === 0)) return "seen";
  if (!candidates?.length && line === undefined && !citation.path.includes("/")) return "no file";
  return { reason: `${name} ${past || candidates?.length !== 0 ? "was never read" : "does not exist"}` };
}

/** A path that is right as it stands means that file. A bare name, or the end of a path, may mean any that it fits. */
function locate(
  { path, alternatives }: Citation,
  project: string,
): { onDisk?: string; fits: (path: string) => boolean } {
  const readings = [path, ...alternatives].sort((a, b) => b.length - a.length)
    .map((each) => isAbsolute(each) ? projectPath(project, each) : each.replace(/^(?:\.{2,3}\/|…\/|~\/)+/, ""));
  const onDisk = readings.find((each) => probe(() => statIfExists(resolve(project, each)))?.isFile);
  if (onDisk?.includes("/")) return { onDisk, fits: (other) => inMainCheckout(other) === inMainCheckout(onDisk) };
  const endsAlike = (other: string, reading: string): boolean =>
    `/${other}`.endsWith(`/${reading}`) || `${project}/${other}`.endsWith(`/${reading}`);
  return { onDisk, fits: (other) => readings.some((reading) => endsAlike(other, reading)) };
}

function lineCount(path: string): number {
  const bytes = probe(() => readBytes(path, MAX_COUNTED_BYTES));
  return bytes ? new TextDecoder().decode(bytes).replace(/\n$/, "").split("\n").length : Infinity;
}
