import { counted, dateName, projectName } from "./format.ts";
import { conversationSections } from "./conversation_sections.ts";
import type { ConversationSummary } from "./conversation_summary.ts";
import { type Content, Markup, markup } from "./html.ts";
import styles from "./page.css" with { type: "text" };
import { recordSections } from "./record_sections.ts";
import type { Summary } from "./summary.ts";

/** All that the page shows, and what `--json` prints. */
export interface ReportData extends Summary {
  filter?: { since: string | null; project: string | null };
  /** Absent where they were not read. */
  conversations?: ConversationSummary;
}

/** One file that needs nothing else. Its policy forbids every script and request, as a second guard after escaping. */
export function renderPage(report: ReportData, meanings = new Map<string, string>()): string {
  const { filter, conversations, generated, overall, findings } = report;
  const past = conversations?.overall.conversations ? conversations : undefined;
  const scope = [
    filter?.project ? projectName(filter.project) : "All projects",
    filter?.since ? `, from ${dateName(filter.since)} to ` : ", as of ",
    `${dateName(generated)} (UTC)`,
  ];
  const hasRecords = overall.missions > 0 || findings.length > 0;
  const recordsLabel = markup`<p class="part"><b>What Kasidit recorded while it ran</b>${
    !!filter?.project && ", in all projects: a record holds no path, so it cannot be filtered by project"
  }</p>`;
  return markup`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
  <title>Kasidit report</title>
  <style>${new Markup(styles)}</style>
</head>
<body>
  <header><h1>Kasidit report</h1><p>${scope}</p></header>
  <main>${!!past && conversationSections(past, meanings)}${hasRecords && !!(past || filter?.project) && recordsLabel}${
    recordSections(report, meanings, !!filter?.since)
  }</main>
  <footer>${footnotes(report)}</footer>
</body>
</html>
`.source;
}

function footnotes({ overall, conversations }: ReportData): Content {
  const read = conversations?.overall.conversations ?? 0;
  const unreadable = conversations?.errors.length ?? 0;
  const quotes = conversations?.findings.some(({ message }) => message);
  const notes = [
    !!conversations && !read && "No past conversation was found to read.",
    unreadable > 0 && `Skipped as unreadable: ${counted(unreadable, "file")}. The command names each as it runs.`,
    read > 0 && "Every conversation is replayed by today's rules, with Kasidit or without. Likely ranges are 95% " +
      "intervals that allow for missions of one conversation being alike.",
    overall.missions > 0 && "A pass rate's range is its 95% Wilson interval, and a partial outcome is not a pass.",
    quotes
      ? "This page quotes your prompts and the model's words. Read it before you share it."
      : `This page holds no prompts, code or words of the model${
        read ? ", but it names projects and transcripts" : ""
      }.`,
  ];
  return notes.map((note) => note && markup`<p>${note}</p>`);
}
