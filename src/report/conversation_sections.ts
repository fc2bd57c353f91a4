import { HOST_TITLES } from "../host/hosts.ts";
import { baselineTable, comparisonTable, FIGURES } from "./comparison_table.ts";
import { COMPARED, type ConversationMeasures, FEW_CONVERSATIONS, isFew } from "./conversation_measures.ts";
import type { ConversationSummary } from "./conversation_summary.ts";
import { findingsList } from "./findings_list.ts";
import { compact, counted, percent, projectName, whole } from "./format.ts";
import { groupsTable } from "./groups_table.ts";
import { type Content, type Markup, markup } from "./html.ts";
import { FEW_MISSIONS } from "./measures.ts";
import { section, tiles } from "./section.ts";

/** What past conversations show. None of it needs a record, so it is there on the first day. */
export function conversationSections(summary: ConversationSummary, meanings: Map<string, string>): Content {
  const { overall, projects, works } = summary;
  const projectLead = markup`For one project alone, run <code>kasidit report --project DIR</code>.`;
  return [
    overview(summary),
    overall.missions > 0 && comparison(summary),
    findings(summary, meanings),
    works.length > 0 &&
    section("works", "Where the work goes", "By what each mission asked for.", groupsTable("work", works, String)),
    projects.length > 1 &&
    section("projects", "By project", projectLead, groupsTable("project", projects, projectName)),
  ];
}

/** What the conversations allow one to say, and no more. */
function headlineOf(summary: ConversationSummary): string {
  const { overall, without_kasidit, with_kasidit, differences, findings } = summary;
  if (isFew(without_kasidit) || isFew(with_kasidit)) {
    const { amount, of } = overall.unchecked_commits;
    const found = findings.length ? counted(findings.length, "finding") : "No findings";
    const commits = amount ? `, and ${whole(amount)} of ${counted(of, "commit")} went unchecked` : "";
    return `${found} in ${counted(overall.conversations, "past conversation")}${commits}.`;
  }
  const changes = ([["lower", "fewer"], ["higher", "more"]] as const).flatMap(([difference, word]) => {
    const names = COMPARED.filter((name) => differences[name] === difference).map((name) => FIGURES[name].title);
    return names.length ? `${word} ${new Intl.ListFormat("en-GB").format(names).toLowerCase()}` : [];
  });
  return changes.length
    ? `Missions with Kasidit had ${changes.join(", but ")}.`
    : "No clear difference between conversations with Kasidit and without.";
}

function overview(summary: ConversationSummary): Markup {
  const { overall: { conversations, missions, unchecked_commits: commits, tokens }, with_kasidit, findings } = summary;
  const types = new Set(findings.map(({ type }) => type)).size;
  const caution = Object.values(summary.differences).some((each) => each === "lower" || each === "higher")
    ? "That does not show that Kasidit is the cause. "
    : "";
  const lead = caution + `Read from the transcripts that ${HOST_TITLES} keeps on this machine. ` +
    "A mission is one piece of work, from your request to its last follow-up.";
  const figures = tiles([
    { name: "Conversations", figure: whole(conversations), note: `${whole(with_kasidit.conversations)} with Kasidit` },
    { name: "Missions", figure: whole(missions), note: tokens.of > 0 && `${compact(tokens.value)} tokens each` },
    {
      name: "Unchecked commits",
      figure: percent(commits.value),
      note: commits.of ? `${whole(commits.amount)} of ${whole(commits.of)}` : "no commits",
    },
    { name: "Findings", figure: whole(findings.length), note: types > 0 && `of ${counted(types, "type")}` },
  ]);
  return section("conversations", headlineOf(summary), lead, figures);
}

function comparison(summary: ConversationSummary): Markup {
  const { without_kasidit: without, with_kasidit: withIt } = summary;
  const size = ({ missions, conversations }: ConversationMeasures): string =>
    `${counted(missions, "mission")} in ${counted(conversations, "conversation")}`;
  const needs = `A comparison needs ${FEW_MISSIONS} missions in ${FEW_CONVERSATIONS} conversations on each side.`;
  const warning = markup`<p class="warning"><b>This is no experiment.</b> You chose when to use Kasidit, and the work,
    the models and your habits change too. A difference does not show that Kasidit caused it.</p>`;
  const [title, lead] = !withIt.missions
    ? [
      "Your baseline, without Kasidit",
      `${size(without)}. Once you work with Kasidit, its figures appear beside these.`,
    ]
    : !without.missions
    ? ["With Kasidit", `${size(withIt)}. No transcript holds a mission without Kasidit to set beside them.`]
    : [
      "Without Kasidit, and with it",
      `Without: ${size(without)}. With: ${size(withIt)}. ${isFew(without) || isFew(withIt) ? needs : ""}`,
    ];
  const later =
    markup`<p class="note">Even with both sides, this is no experiment: it cannot show what caused a difference.</p>`;
  const isPair = without.missions > 0 && withIt.missions > 0;
  const body = isPair ? [warning, comparisonTable(summary)] : [baselineTable(summary.overall), later];
  return section("comparison", title, lead, body);
}

function findings({ findings }: ConversationSummary, meanings: Map<string, string>): Markup {
  const lead = findings.length
    ? "Where the model's words did not match what it had read and run. Open a type, and run a command to see " +
      "that turn: the verifier can be wrong."
    : "None. The verifier reports claims that the model's reads and runs do not back.";
  return section("found", "Findings, turn by turn", lead, findings.length > 0 && findingsList(findings, meanings));
}
