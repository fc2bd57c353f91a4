import { LEVELS } from "../src/mode/levels.ts";
import { installed, openClient } from "../tests/support/client.ts";
import { textOf } from "../tests/support/model.ts";
import { type Box, sandbox } from "../tests/support/sandbox.ts";
import { table } from "./measure.ts";

/** The characters that each level adds to a first request of the real client, agent descriptions included. */
export async function contextReport(): Promise<string> {
  using bare = sandbox();
  using box = await installed();
  const base = await requestSize(bare);
  const rows: string[][] = [];
  for (const level of LEVELS) {
    await box.run(["mode", level, "--global"]);
    rows.push([`\`${level}\``, (await requestSize(box) - base).toLocaleString("en")]);
  }
  return table(["Level", "Characters added"], rows);
}

async function requestSize(box: Box): Promise<number> {
  await using client = openClient(box);
  const { requests: [request] } = await client.say("hello");
  if (!request) throw new Error("the client sent no request");
  return textOf(request).length + textOf(request.system).length + JSON.stringify(request.tools).length;
}
