import { basename } from "pathe";
import { streamEvents } from "../src/host/transcript/read.ts";
import { startingFolder } from "../src/host/transcript/locate.ts";
import { textBetween } from "../src/host/transcript/lines.ts";
import { hookArguments, payload } from "../tests/support/hooks.ts";
import { sandbox } from "../tests/support/sandbox.ts";
import { runTrial, timeOf, type Trial } from "./measure.ts";

/** A turn that ended in the model's words. `end` is the offset after them. */
interface Turn {
  prompt: string;
  lastMessage: string;
  end: number;
}

/** The milliseconds of one turn's hooks, and of an empty program that ran right after them. */
export interface TurnTimes {
  prompt: number;
  stop: number;
  empty: number;
}

/** Plays a past conversation through the hooks in a throwaway home, as if each turn had just happened. */
export async function* timeTurns(path: string, executable: string, empty: string): AsyncGenerator<TurnTimes> {
  using box = sandbox({ ".git/HEAD": "ref: refs/heads/main\n" });
  const [session, folder] = [basename(path, ".jsonl"), startingFolder(path)];
  const hook = (event: string, fields: object): Trial => ({
    box,
    command: [executable, ...hookArguments(event)],
    stdin: payload(box, event, fields, session),
  });
  await runTrial(hook("SessionStart", {}));
  let written = 0;
  for (const turn of await turnsOf(path)) {
    const prompt = await timeOf(hook("UserPromptSubmit", { prompt: turn.prompt }));
    const rows = textBetween(path, written, written = turn.end)
      .replace(/(?<="timestamp":")[^"]+/g, new Date().toISOString());
    box.write(`${box.root}/${session}.jsonl`, folder ? rows.replaceAll(folder, box.project) : rows, { append: true });
    const stop = await timeOf(hook("Stop", { last_assistant_message: turn.lastMessage }));
    yield { prompt, stop, empty: await timeOf({ box, command: [empty] }) };
  }
}

async function turnsOf(path: string): Promise<Turn[]> {
  const turns: Turn[] = [];
  let open: Partial<Turn> = {};
  let isSpeech = false;
  const close = (): void => void (open.prompt && open.lastMessage && turns.push(open as Turn));
  const onProgress = (offset: number): void => void (isSpeech && (open.end = offset));
  for (const event of await streamEvents(path, undefined, { onProgress })) {
    isSpeech = !event.agent && event.type === "text";
    if (event.agent || event.type === "usage") continue;
    if (event.type === "prompt" && event.from === "user") {
      close();
      open = { prompt: event.text };
    } else if (event.type !== "prompt") open.lastMessage = event.type === "text" ? event.text : undefined;
  }
  close();
  return turns;
}
