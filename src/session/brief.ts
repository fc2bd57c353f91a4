/** Each heading of the dispatch brief, and what goes under it. */
const BRIEF: Record<string, string> = {
  "MISSION": "the one outcome",
  "INPUTS": "paths, and what is known",
  "CONSTRAINTS": 'the files that it may change, or "change nothing"',
  "EXPECTED OUTPUT": "the shape of its answer",
  "DONE WHEN": "a condition that it can check",
};

/** The parts of the dispatch brief that an agent's prompt lacks. A part may be a Markdown heading or a `NAME:` label. */
export function missingFromBrief(prompt: string): string[] {
  return Object.keys(BRIEF).filter((heading) => {
    const name = heading.replace(" ", "[ _-]");
    const opensLine = new RegExp(`^[ \\t#*_>\\d.-]{0,12}${name}[*_ \\t]{0,6}(?:[:—–-]|\\r?$)`, "im");
    return !opensLine.test(prompt) && !new RegExp(`\\b${name}\\b`).test(prompt);
  });
}

/** Says exactly what to send, so that the second call goes through. */
export function askForBrief(missing: string[]): string {
  return [
    `The dispatch brief lacks ${
      missing.join(", ")
    }, so the agent did not start. Call again with these lines added to ` +
    "its prompt. A few words each are enough, for a read-only look-up too.",
    ...missing.map((heading) => `${heading}: <${BRIEF[heading]}>`),
  ].join("\n");
}
