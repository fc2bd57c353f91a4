/** The process that keeps one trial alive between shell calls. It takes orders on a socket in the trial's own folder. */
import { join } from "pathe";
import { installed } from "../../tests/support/client.ts";
import { Conversation, type Settings } from "./conversation.ts";
import type { Save } from "./render.ts";
import { parseReplies } from "./replies.ts";

export interface Order {
  verb: string;
  input: string;
}

const ABANDONED_MS = 3_600_000;
/** An agent's shell tool cuts output at about 30,000 characters. */
const MAX_PRINTED = 28_000;

const folder = Deno.args[0]!;
const settings: Settings = JSON.parse(Deno.args[1]!);
using box = await installed({}, Deno.args.slice(2));
box.write(`${box.home}/.gitconfig`, "[user]\nname = trial\nemail = trial@example.com\n");

let saved = 0;
const save: Save = (extension, content) => box.write(join(folder, `${++saved}.${extension}`), content);
const conversation = new Conversation(box, settings, save);

async function obey({ verb, input }: Order): Promise<string> {
  if (verb === "stop") return conversation.summary();
  if (verb === "say") conversation.say(input);
  if (verb === "reply") conversation.reply(parseReplies(input));
  const news = await conversation.news();
  if (news.length <= MAX_PRINTED) return news;
  const cut = news.lastIndexOf("\n", MAX_PRINTED);
  return `${news.slice(0, cut)}\n=== cut here; read the rest before you reply: ${save("txt", news.slice(cut + 1))}`;
}

const giveUpLater = (): ReturnType<typeof setTimeout> => setTimeout(() => server.shutdown(), ABANDONED_MS);
let timer = giveUpLater();
const server = Deno.serve({ path: join(folder, "socket"), onListen() {} }, async (request) => {
  clearTimeout(timer);
  const order: Order = await request.json();
  if (order.verb === "stop") {
    await conversation.close();
    server.shutdown();
  } else timer = giveUpLater();
  return obey(order).then((output) => new Response(output), ({ message }) => new Response(message, { status: 400 }));
});
await server.finished;
await conversation.close();
Deno.removeSync(folder, { recursive: true });
