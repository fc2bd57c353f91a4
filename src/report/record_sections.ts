import { HOST_TITLES } from "../host/hosts.ts";
import { findingsTable, totalOf } from "./findings_table.ts";
import { compact, counted, decimal, likelyRange, passedOf, percent, storedName, whole } from "./format.ts";
import { type Content, type Markup, markup } from "./html.ts";
import { FEW_MISSIONS, type Measures } from "./measures.ts";
import { measuresTable } from "./measures_table.ts";
import { section, tiles } from "./section.ts";
import type { Summary } from "./summary.ts";
import { timeChart } from "./time_chart.ts";
import { verdictOf } from "./verdict.ts";

/** What the records show, in order. Without missions, it says how to get some. */
export function recordSections(summary: Summary, meanings: Map<string, string>, isPeriod: boolean): Content {
  const findings = verifier(summary, meanings);
  if (summary.overall.missions === 0) return [gettingStarted(isPeriod), summary.findings.length > 0 && findings];
  return [...[overview, overTime, byLevel, byKind, history].map((part) => part(summary)), findings];
}

function gettingStarted(isPeriod: boolean): Markup {
  const steps = markup`<ol>
    <li>In ${HOST_TITLES}, ask for a piece of work, such as a fix. Any level but <code>off</code> will do.</li>
    <li>Let it end in a check, or say whether it worked. A mission with no known outcome is not recorded.</li>
    <li>Start the next mission or leave the session, then run <code>kasidit report</code> again.</li>
  </ol>
  <p>Done that already? <code>kasidit doctor</code> checks that the hooks run.</p>`;
  const lead =
    "Once Kasidit has recorded some, this part shows how often your missions pass, what they cost at each level, and what history changed.";
  return section("empty", `No missions recorded ${isPeriod ? "in this period" : "yet"}`, lead, steps);
}

function overview(summary: Summary): Markup {
  const { overall, findings } = summary;
  const { headline, detail } = verdictOf(summary);
  const figures = tiles([
    {
      name: "Missions",
      figure: whole(overall.missions),
      note: `${whole(overall.partial)} partial, ${whole(overall.fail)} failed`,
    },
    { name: "Pass rate", figure: percent(overall.pass_rate), note: `likely ${likelyRange(overall)}` },
    {
      name: "Turns per mission",
      figure: decimal(overall.avg_turns),
      note: overall.avg_tokens !== null && `and ${compact(overall.avg_tokens)} tokens`,
    },
    {
      name: "Verifier findings",
      figure: whole(totalOf(findings)),
      note: findings.length > 0 && `of ${counted(findings.length, "type")}`,
    },
  ]);
  return section("overview", headline, detail, figures);
}

function overTime({ timeline }: Summary): Markup {
  const lead = `A band is the range in which the true pass rate likely lies. ` +
    `A hollow dot rests on fewer than ${FEW_MISSIONS} missions.`;
  return section("time", "Over time", lead, [
    timeline.periods.length > 0 && timeChart(timeline),
    timeline.omitted > 0 &&
    markup`<p class="note">Not drawn: ${counted(timeline.omitted, "mission")} with no usable date, or years older.</p>`,
  ]);
}

function byLevel({ levels }: Summary): Markup {
  const lead = "Turns and tokens are averages per mission. Harder work gets heavier levels, so compare within a kind.";
  return section("levels", "By level", lead, measuresTable("Missions by level", [{ rows: levels }]));
}

function byKind({ kinds }: Summary): Markup {
  const groups = kinds.map(({ kind, levels }) => ({ heading: storedName(kind), rows: levels }));
  const lead = "The commonest first. A heavier level pays off where it passes more often, or in fewer turns.";
  return section("kinds", "By kind of work", lead, measuresTable("Missions by kind and level", groups));
}

function history({ history: { lighter, heavier, moves } }: Summary): Markup {
  const title = "What history changed";
  if (moves.length === 0) {
    const lead = "Nothing yet. Under the router, a kind moves up when its level keeps failing, " +
      "and down when a lighter one keeps passing.";
    return section("history", title, lead, false);
  }
  const told = (direction: string, measures: Measures): Content =>
    measures.missions > 0 &&
    `It moved ${counted(measures.missions, "mission")} to a ${direction} level, and ${passedOf(measures)} passed. `;
  const groups = moves.map(({ kind, moved, baseline }) => ({
    heading: markup`${storedName(kind)} <small>${baseline.level} → ${moved.level}</small>`,
    rows: [{ ...baseline, remark: "default" }, { ...moved, remark: "moved" }],
  }));
  const lead = [
    told("lighter", lighter),
    told("heavier", heavier),
    "Compare each move with the same kind at its default level.",
  ];
  return section("history", title, lead, measuresTable("Missions moved by history", groups));
}

function verifier({ findings }: Summary, meanings: Map<string, string>): Markup {
  const lead = findings.length > 0
    ? "Where the model's words did not match what it had read and run."
    : "None recorded. The verifier reports claims that the model's reads and runs do not back.";
  return section("findings", "Verifier findings", lead, findings.length > 0 && findingsTable(findings, meanings));
}
