import { spawn } from "node:child_process";
import { openSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { basename, join, resolve } from "pathe";
import { fetchClient } from "../../scripts/client.ts";
import { ROOT } from "../../scripts/process.ts";
import { statIfExists } from "../../src/store/files.ts";
import type { Settings } from "./conversation.ts";
import { REPLY_FORM } from "./replies.ts";
import type { Order } from "./server.ts";

const USAGE = `Lets an outside model answer the real Claude Code, with Kasidit installed in a throwaway home.

start PROJECT PROMPT   prints the trial's ID and the first request; the work is done in PROJECT itself
    --brief            leaves out Claude Code's own system prompt and tool schemas
    --model NAME       the model that the client believes it has, such as opus, sonnet or haiku
    --mode LEVEL       the level chosen at install: router, lite or full
reply ID               answers with the JSON on stdin, or a list of such, and prints what is new:
                       ${REPLY_FORM}
say ID PROMPT          types the next prompt
wait ID                goes on waiting for a slow tool
stop ID                ends the trial, and prints its counts and the hooks' notices`;

const PREFIX = "kasidit-trial-";
const socketOf = (id: string): string => join(tmpdir(), PREFIX + id, "socket");

async function start(settings: Settings, mode?: string): Promise<string> {
  if (!statIfExists(settings.project)?.isDirectory) throw new Error(`${settings.project} is not a folder`);
  await fetchClient();
  const folder = Deno.makeTempDirSync({ dir: tmpdir(), prefix: PREFIX });
  const [id, log] = [basename(folder).slice(PREFIX.length), join(folder, "log")];
  const program = ["run", "-A", "--no-check", join(import.meta.dirname!, "server.ts")];
  const args = [...program, folder, JSON.stringify(settings), ...(mode ? ["--mode", mode] : [])];
  const server = spawn(Deno.execPath(), args, {
    cwd: ROOT,
    detached: true,
    stdio: ["ignore", "ignore", openSync(log, "w")],
  });
  while (!statIfExists(socketOf(id))) {
    if (server.exitCode !== null) throw new Error(`the trial did not start:\n${Deno.readTextFileSync(log)}`);
    await sleep(50);
  }
  server.unref();
  return id;
}

async function send(id: string, order: Order): Promise<string> {
  if (!statIfExists(socketOf(id))) throw new Error(`no trial "${id}" is running`);
  using client = Deno.createHttpClient({ proxy: { transport: "unix", path: socketOf(id) } });
  const response = await fetch("http://localhost/", { client, method: "POST", body: JSON.stringify(order) });
  if (!response.ok) throw new Error(await response.text());
  return await response.text();
}

async function run(): Promise<string> {
  const { values: { brief = false, model, mode }, positionals: [verb = "", target, prompt, ...extra] } = parseArgs({
    args: Deno.args,
    allowPositionals: true,
    options: { brief: { type: "boolean" }, model: { type: "string" }, mode: { type: "string" } },
  });
  const verbs = prompt ? ["start", "say"] : ["reply", "wait", "stop"];
  if (!verbs.includes(verb) || !target || extra.length > 0) throw new Error(USAGE);
  if (verb !== "start") {
    return await send(target, {
      verb,
      input: verb === "reply" ? await new Response(Deno.stdin.readable).text() : prompt ?? "",
    });
  }
  const project = resolve(target);
  const id = await start({ project, brief, model }, mode);
  console.log(`=== trial ${id} in ${project}\n`);
  return await send(id, { verb: "say", input: prompt! });
}

try {
  console.log(await run());
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(1);
}
