import type { HookEvent } from "../src/host/events.ts";
import { loadHost } from "../src/host/load.ts";
import { DEFAULT_HOST } from "../src/host/hosts.ts";
import type { Host } from "../src/host/interface.ts";
import { locatePlaces, type Places, withSessionProject } from "../src/host/places.ts";
import { mergeReplies, plainReply, type Reply } from "../src/host/reply.ts";
import { readPayloadText } from "../src/host/stdin.ts";
import { readLayers } from "../src/mode/resolve.ts";
import { apply } from "../src/session/apply.ts";
import type { Conversation } from "../src/session/conversation.ts";
import { decideArrival } from "../src/session/core/arrival.ts";
import { withSession } from "../src/session/store.ts";
import { logError, logFault, takeFaults } from "../src/store/error_log.ts";
import { messageOf } from "../src/store/errors.ts";
import { mainCheckout } from "../src/store/project.ts";
import type { Hook } from "./hook.ts";
import { hook as log } from "./log.ts";
import { hook as record } from "./record.ts";

/** Each module costs time to load, so only the two tiny ones are always there. */
const HOOKS: Record<string, () => { hook: Hook } | Promise<{ hook: Hook }>> = {
  session: () => import("./session.ts"),
  route: () => import("./route.ts"),
  log: () => ({ hook: log }),
  verify: () => import("./verify.ts"),
  record: () => ({ hook: record }),
  agents: () => import("./agents.ts"),
  gate: () => import("./gate.ts"),
  "drift-check": () => import("./drift_check.ts"),
  "update-check": () => import("./update_check.ts"),
};

/** Takes `[--host NAME] HOOK...`, runs the hooks on the event on stdin and prints their one reply. Never throws. */
export async function runHooks(words: string[]): Promise<void> {
  const [hostName = "", ...names] = words[0] === "--host" ? words.slice(1) : [DEFAULT_HOST, ...words];
  let host: Host | undefined;
  let event: HookEvent | undefined;
  try {
    host = await loadHost(hostName);
    const payload = await readPayloadText();
    event = host.parseEvent(payload);
    if (!event) return;
    print(host, event, await respond(names, host, event, locatePlaces(event.cwd, host.name), payload.length));
  } catch (error) {
    await reportFailure(names, host, event, error);
  }
}

function respond(names: string[], host: Host, event: HookEvent, found: Places, size: number): Promise<Reply> {
  return withSession(found.center, event.sessionId, async (open) => {
    const { lastEvent, project, slots } = open.session;
    const taken = {
      id: `${event.name} ${event.promptId} ${size}`,
      by: `${Deno.execPath()} ${Deno.env.get("KASIDIT_SCOPE") ?? ""}`,
    };
    // The host runs identical entries once, but not the different entries of two scopes.
    if (lastEvent?.id === taken.id && lastEvent.by !== taken.by) return {};
    const places = withSessionProject(found, open.session);
    const checkout = places.project === project ? open.session.checkout : mainCheckout(places.project);
    const { transcriptPath } = event;
    const conversation = Object.assign(open, {
      places,
      layers: await readLayers(places),
      now: Date.now(),
      transcriptPath,
    });
    const running = slots.running.length > 0 ? await host.stillRunning?.(transcriptPath, slots.running) : undefined;
    const model = event.model || (event.type === "stop" ? await host.lastModel?.(transcriptPath) : undefined);
    await apply(
      conversation,
      decideArrival(conversation, { event, host: host.name, project: places.project, checkout, model, running, taken }),
    );
    let reply: Reply = {};
    for (const name of names) {
      reply = mergeReplies(reply, await runHook(name, event, conversation, host));
      // A turn that is sent back is not over, so later hooks wait for its next stop.
      if (reply.sendBack) break;
    }
    const faults = takeFaults();
    // An answer stands alone on the screen.
    if (faults.length === 0 || reply.answer) return reply;
    const { decideFaults } = await import("../src/session/core/faults.ts");
    return mergeReplies(reply, await apply(conversation, decideFaults(conversation, event, faults)));
  });
}

async function runHook(name: string, event: HookEvent, conversation: Conversation, host: Host): Promise<Reply> {
  const { center } = conversation.places;
  try {
    if (Object.hasOwn(HOOKS, name)) return await (await HOOKS[name]!()).hook(event, conversation, host);
    logError(center, `hook ${name}`, `unknown hook: use ${Object.keys(HOOKS).join(", ")}`);
  } catch (error) {
    logFault(center, `the ${name} hook`, error);
  }
  return {};
}

function print(host: Host, event: HookEvent, reply: Reply): void {
  const output = host.formatReply(event, plainReply(reply));
  if (output) console.log(output);
}

/** Quiet on every prompt, but said once at session start: a user should know that Kasidit is not working. */
async function reportFailure(
  names: string[],
  host: Host | undefined,
  event: HookEvent | undefined,
  error: unknown,
): Promise<void> {
  try {
    logError(locatePlaces().center, `hook ${names.join(" ")}`, error);
    // A command that a hook answers would otherwise reach the model.
    if (host && event?.type === "prompt" && (await import("../src/session/control.ts")).parseControl(event.prompt)) {
      print(host, event, { answer: `kasidit: ${messageOf(error)}` });
    }
    if (!host || event?.type !== "session-start") return;
    print(host, event, { notices: [`[kasidit] not working: ${messageOf(error)}. Run: kasidit doctor`] });
  } catch {
    console.error(`kasidit: ${messageOf(error)}`);
  }
}
