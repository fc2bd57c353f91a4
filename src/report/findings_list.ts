import type { LocatedFinding } from "./conversation_summary.ts";
import { dateName, leftOutNote, projectName, whole } from "./format.ts";
import { type Markup, markup } from "./html.ts";
import { largestGroups } from "./measures.ts";

const MOST_OF_A_TYPE = 25;
const MOST_UNFOLDED = 8;

/** A fold for each type, the commonest first, that leads to the turns in which it was found. */
export function findingsList(findings: LocatedFinding[], meanings: Map<string, string>): Markup {
  const folds = largestGroups(findings, ({ type }) => type).map(([type, group]) => {
    const leftOut = group.length - MOST_OF_A_TYPE;
    return markup`<details class="found"${findings.length <= MOST_UNFOLDED && " open"}>
      <summary><b>${whole(group.length)}</b> <span>${type}</span> <small>${meanings.get(type) ?? ""}</small></summary>
      <ul>${group.slice(0, MOST_OF_A_TYPE).map(item)}</ul>
      ${leftOutNote(leftOut)}
    </details>`;
  });
  const note = findings.some(({ type }) => type === "unchecked-commit") &&
    markup`<p class="note">An unchecked commit is a finding only in heavy work, so the tables may count more.</p>`;
  return markup`<div class="folds">${folds}</div>${note}`;
}

function item({ time, project, turn, with_kasidit, command, message, prompt }: LocatedFinding): Markup {
  const flags = command.lastIndexOf("--explain");
  return markup`<li>
    <p>${dateName(time)} · ${projectName(project)} · turn ${turn}${with_kasidit && " · with Kasidit"}</p>
    ${!!prompt && markup`<p class="quote"><small>Mission</small> <bdi>${prompt}</bdi></p>`}
    ${
    !!message &&
    markup`<p class="quote"><small>Found</small> <bdi>${message.replace(/^\[\S+\] (?:[\w-]+: )?/, "")}</bdi></p>`
  }
    <code class="command">${command.slice(0, flags)}<span>${command.slice(flags)}</span></code>
  </li>`;
}
