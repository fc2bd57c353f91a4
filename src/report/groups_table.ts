import type { NamedMeasures } from "./conversation_summary.ts";
import { compact, leftOutNote, whole } from "./format.ts";
import { type Content, type Markup, markup } from "./html.ts";
import { inlineBar } from "./inline_charts.ts";

const ROWS = { open: 10, most: 100 };
const HEADINGS = ["missions", "unchecked commits", "findings", "tokens in all"];

/** Totals for each project or kind of work. Rows past the first few fold away. */
export function groupsTable(what: string, groups: NamedMeasures[], nameOf: (name: string) => Content): Markup {
  const shown = groups.slice(0, ROWS.most);
  const largest = Math.max(...shown.map(({ tokens }) => tokens.amount));
  const row = ({ name, missions, unchecked_commits: commits, findings, tokens }: NamedMeasures): Markup => {
    const total = tokens.amount || null;
    return markup`<tr>
      <th scope="row">${nameOf(name)}</th>
      <td>${whole(missions)}</td>
      <td>${commits.of ? markup`${whole(commits.amount)}/<wbr>${whole(commits.of)}` : "–"}</td>
      <td>${whole(findings.amount)}</td>
      <td><div class="figure"><span>${compact(total)}</span>${inlineBar(total, largest)}</div></td>
    </tr>`;
  };
  const table = (rows: NamedMeasures[]): Markup =>
    markup`<table class="groups" aria-label="Missions by ${what}">
      <thead><tr>${[what, ...HEADINGS].map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>`;
  const [folded, leftOut] = [shown.slice(ROWS.open), groups.length - shown.length];
  return markup`${table(shown.slice(0, ROWS.open))}${
    folded.length > 0 && markup`<details><summary>${folded.length} more</summary>${table(folded)}</details>`
  }${leftOutNote(leftOut)}`;
}
