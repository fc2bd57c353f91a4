import { compact, decimal, leftOutNote, percent, whole } from "./format.ts";
import { type Content, type Markup, markup } from "./html.ts";
import { inlineBar, inlineRate } from "./inline_charts.ts";
import type { LevelMeasures } from "./summary.ts";

const GROUPS = { open: 8, most: 100 };

export interface RowGroup {
  heading?: Content;
  rows: (LevelMeasures & { remark?: string })[];
}

/** Pass rate, turns and tokens for each row. Groups past the first few fold away, and all share one scale. */
export function measuresTable(label: string, groups: RowGroup[]): Markup {
  const shown = groups.slice(0, GROUPS.most);
  const rows = shown.flatMap((group) => group.rows);
  const scale = {
    turns: Math.max(...rows.map(({ avg_turns }) => avg_turns ?? 0)),
    tokens: Math.max(...rows.map(({ avg_tokens }) => avg_tokens ?? 0)),
  };
  const table = (groups: RowGroup[]): Markup =>
    markup`<table class="measures" aria-label="${label}">
      <thead><tr>${
      ["level", "passed", "pass rate", "turns", "tokens"].map((name) => markup`<th scope="col">${name}</th>`)
    }</tr></thead>
      ${groups.map((group) => body(group, scale))}
    </table>`;
  const [folded, leftOut] = [shown.slice(GROUPS.open), groups.length - shown.length];
  return markup`${table(shown.slice(0, GROUPS.open))}${
    folded.length > 0 && markup`<details><summary>${folded.length} more</summary>${table(folded)}</details>`
  }${leftOutNote(leftOut)}`;
}

function body({ heading, rows }: RowGroup, scale: { turns: number; tokens: number }): Markup {
  const cells = rows.map((row) =>
    markup`<tr>
      <th scope="row">${row.level}${row.remark ? markup` <small>${row.remark}</small>` : ""}</th>
      <td>${row.missions ? markup`${whole(row.pass)}/<wbr>${whole(row.missions)}` : "none"}</td>
      <td><div class="figure"><span>${percent(row.pass_rate)}</span>${inlineRate(row)}</div></td>
      <td><div class="figure"><span>${decimal(row.avg_turns)}</span>${inlineBar(row.avg_turns, scale.turns)}</div></td>
      <td><div class="figure"><span>${compact(row.avg_tokens)}</span>${
      inlineBar(row.avg_tokens, scale.tokens)
    }</div></td>
    </tr>`
  );
  return markup`<tbody>${
    heading !== undefined && markup`<tr><th scope="rowgroup" colspan="5">${heading}</th></tr>`
  }${cells}</tbody>`;
}
