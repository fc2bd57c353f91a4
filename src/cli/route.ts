import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { spellCommands } from "../host/hosts.ts";
import { loadHost } from "../host/load.ts";
import type { Places } from "../host/places.ts";
import { isOwnCommand } from "../mission/escalation.ts";
import { readPrompt } from "../mission/read_prompt.ts";
import { routeOf } from "../mission/routing.ts";
import type { Level } from "../mode/levels.ts";
import { isFamiliar } from "../recall/familiar.ts";
import { explain } from "../router/explain.ts";
import { gatherBackground } from "../session/background.ts";
import { parseControl } from "../session/control.ts";
import { parseObject } from "../store/json.ts";
import { clip, columns } from "../store/text.ts";
import { type CommandLine, UsageError } from "./command.ts";
import { print, printJson, warn } from "./output.ts";
import { commandPlaces } from "./places.ts";

interface DryRun {
  work: string;
  scope: string;
  stack: string | null;
  novelty: "familiar-area" | "new-area";
  kind: string;
  /** The recommended level. */
  mode: Level;
  applied: Level;
  line: string;
}

export async function run({ words, switches }: CommandLine): Promise<number> {
  const batch = switches.has("batch");
  if (batch === words.length > 0) {
    throw new UsageError(batch ? "--batch reads its prompts from stdin" : "missing PROMPT");
  }
  const places = commandPlaces();
  if (batch) return await routeLines(places);
  const text = words.join(" ");
  const route = await dryRun(places, text);
  const prompt = (await loadHost(places.host)).parsePrompt(text);
  const reasons = switches.has("explain") ? explain(prompt.type === "injected" ? "" : prompt.text) : undefined;
  if (switches.has("json")) {
    printJson({ ...route, ...(reasons && { counted: reasons.counted, set_aside: reasons.setAside }) });
  } else print([route.line, ...(reasons ? describeReasons(route, reasons) : [])].join("\n"));
  return 0;
}

async function dryRun(places: Places, text: string): Promise<DryRun> {
  const parsed = (await loadHost(places.host)).parsePrompt(text);
  const prompt = parseControl(parsed) ? { type: "injected" } as const : parsed;
  const request = readPrompt(prompt, {});
  const background = await gatherBackground(places, request, !isOwnCommand(prompt));
  const { work, kind, recommended, routed, lines } = routeOf(request, background);
  const novelty = await isFamiliar(places, request.request) ? "familiar-area" : "new-area";
  return {
    work,
    scope: request.scope,
    stack: background.stack ?? null,
    novelty,
    kind,
    mode: recommended,
    applied: routed,
    line: spellCommands(lines.join("\n"), places.host),
  };
}

/** One output line for each input line that is not blank, so that the two can be paired. */
async function routeLines(places: Places): Promise<number> {
  let [number, failed] = [0, false];
  for await (const line of createInterface({ input: stdin })) {
    number++;
    if (!line.trim()) continue;
    const prompt = parseObject(line.trim())?.prompt;
    const error = `line ${number}: expected a JSON object with a "prompt" string`;
    console.log(JSON.stringify(typeof prompt === "string" ? await dryRun(places, prompt) : { error }));
    if (typeof prompt === "string") continue;
    warn(error);
    failed = true;
  }
  return failed ? 1 : 0;
}

function describeReasons(
  { work, scope, stack, novelty }: DryRun,
  { counted, setAside }: ReturnType<typeof explain>,
): string[] {
  const quote = (text: string): string => JSON.stringify(clip(text, 50));
  const section = (title: string, rows: string[][]): string[] => (rows.length > 0 ? [title, columns(rows, "  ")] : []);
  return [
    `work=${work} scope=${scope} stack=${stack ?? "-"} novelty=${novelty}`,
    ...section("counted:", counted.map(({ text, toward, weight }) => [quote(text), `→ ${toward}`, weight.toFixed(1)])),
    ...section("set aside:", setAside.map(({ text, reason }) => [quote(text), reason])),
  ];
}
