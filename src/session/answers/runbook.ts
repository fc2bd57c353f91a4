import { loadHost } from "../../host/load.ts";
import type { TranscriptEvent } from "../../host/transcript/events.ts";
import { streamEvents } from "../../host/transcript/read.ts";
import { inert } from "../../recall/compose.ts";
import { procedureOf } from "../../runbook/commands.ts";
import { pageOf } from "../../runbook/page.ts";
import { listRunbooks, nameOf, RUNBOOKS, saveRunbook } from "../../runbook/shelf.ts";
import { clip, count } from "../../store/text.ts";
import { openProject } from "../../verify/project.ts";
import { type Conversation, reviewOptionsOf } from "../conversation.ts";

const FORCE = /(?:^|\s)--force(?=\s|$)/i;

export async function answer(conversation: Conversation, args: string): Promise<string> {
  if (!args.trim()) return listing(conversation);
  const { places, now } = conversation;
  const name = nameOf(args.replace(FORCE, ""));
  const { request, events } = await missionEvents(conversation, name);
  const { checks, tasks } = openProject(reviewOptionsOf(conversation));
  const { commands, failed } = await procedureOf(events, { checks, tasks: await tasks() });
  if (commands.length === 0) {
    throw new Error("nothing to save: this mission's commands only failed or looked around, if it ran any");
  }
  const path = saveRunbook(places, name, pageOf({ name, request, commands, time: now }, places), FORCE.test(args));
  const leftOut = failed > 0 ? `, ${count(failed, "failed attempt")} left out` : "";
  return `saved ${path}: ${count(commands.length, "command")}${leftOut}\n  read it before you commit it`;
}

export function listing({ places }: Conversation): string {
  const lines = listRunbooks(places).map(({ name, request }) =>
    `  ${clip(inert(request ? `${name}: ${request}` : name), 110)}`
  );
  if (lines.length === 0) return "no runbooks yet: /kasi-runbook NAME saves the commands of the last mission";
  return [`${count(lines.length, "runbook")} in ${RUNBOOKS}/`, ...lines].join("\n");
}

/** All from the prompt that began the latest mission. Chores begin none, so without one it is the whole conversation. */
async function missionEvents(
  { session, places, transcriptPath }: Conversation,
  name: string,
): Promise<{ request: string; events: TranscriptEvent[] }> {
  const events: TranscriptEvent[] = [];
  for (const event of transcriptPath ? await streamEvents(transcriptPath, undefined) : []) {
    if (event.type === "run" || (event.type === "prompt" && event.from === "user" && !event.agent)) events.push(event);
  }
  const prompts = events.filter((event) => event.type === "prompt");
  const start = session.mission?.startedAt;
  const distance = ({ time }: TranscriptEvent): number => Math.abs(time - (start ?? 0));
  const [opening] = start === undefined
    ? [events.slice(0, events.findIndex(({ type }) => type === "run")).at(-1)]
    : prompts.toSorted((a, b) => distance(a) - distance(b));
  const since = events.slice(opening ? events.indexOf(opening) : 0);
  const host = await loadHost(places.host);
  const requests = since.slice(0, since.findLastIndex(({ type }) => type === "run")).flatMap((event) => {
    const prompt = event.type === "prompt" ? host.parsePrompt(event.text) : undefined;
    return prompt && prompt.type !== "injected" ? prompt.text : [];
  });
  // A chore such as "release it" joins the mission before it, whose first words are about something else.
  const words = name.split(/[._-]/).filter((word) => word.length > 3);
  const named = requests.find((text) => words.some((word) => text.toLowerCase().includes(word)));
  return { request: named ?? requests[0] ?? "", events: since };
}
