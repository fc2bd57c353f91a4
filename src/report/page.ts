import { dateName } from "./format.ts";
import { Markup, markup } from "./html.ts";
import styles from "./page.css" with { type: "text" };
import { sectionsOf } from "./sections.ts";
import type { Summary } from "./summary.ts";

/** One file that needs nothing else. Its policy forbids every script and request, as a second guard after escaping. */
export function renderPage(summary: Summary, meanings = new Map<string, string>()): string {
  const caveat = markup`<p>Nothing is recorded at <code>off</code>, so this page cannot compare Kasidit with working
    without it. Likely ranges are 95% Wilson intervals, and a partial outcome does not count as a pass.</p>`;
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
  <header><h1>Kasidit report</h1><p>All projects, as of ${dateName(summary.generated)} (UTC)</p></header>
  <main>${sectionsOf(summary, meanings)}</main>
  <footer>${
    summary.overall.missions > 0 && caveat
  }<p>The records behind this page hold no prompts, code or paths.</p></footer>
</body>
</html>
`.source;
}
