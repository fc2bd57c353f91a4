import { storedName, whole } from "./format.ts";
import { type Markup, markup } from "./html.ts";
import { inlineBar } from "./inline_charts.ts";
import type { Summary } from "./summary.ts";

const MAX_TYPES = 20;

export function totalOf(findings: Summary["findings"]): number {
  return findings.reduce((sum, { count }) => sum + count, 0);
}

/** A bar for each type of finding, the commonest first. */
export function findingsTable(findings: Summary["findings"], meanings: Map<string, string>): Markup {
  const shown = findings.slice(0, MAX_TYPES);
  if (findings.length > MAX_TYPES) shown.push({ type: "other types", count: totalOf(findings.slice(MAX_TYPES)) });
  const largest = Math.max(...shown.map(({ count }) => count));
  const rows = shown.map(({ type, count }) =>
    markup`<tr>
      <th scope="row">${storedName(type)} <small>${meanings.get(type) ?? ""}</small></th>
      <td><div class="figure"><span>${whole(count)}</span>${inlineBar(count, largest)}</div></td>
    </tr>`
  );
  return markup`<table class="findings" aria-label="Verifier findings by type">
    <thead><tr><th scope="col">type</th><th scope="col">findings</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
