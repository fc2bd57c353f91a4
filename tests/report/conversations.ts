import { dirname } from "pathe";
import { conversation, FAIL, PASS } from "../verify/conversation.ts";

export const PROMPT = "fix the rounding of the zeppelin total";

/** Moves what `chat` has written to a file of its own, so that it can begin another conversation. */
export function keep(chat, name, { withKasidit = false, cwd = chat.project } = {}) {
  const attachment = { type: "hook_additional_context", content: ["[kasidit] routing → lite."] };
  if (withKasidit) chat.append(`${JSON.stringify({ attachment, type: "attachment" })}\n`);
  const rows = chat.read(chat.transcript).replaceAll(chat.project, JSON.stringify(cwd).slice(1, -1));
  chat.write(chat.transcript, "");
  return chat.write(`${dirname(dirname(chat.transcript))}/${name}.jsonl`, rows);
}

export const careless = (chat, prompt = PROMPT) =>
  chat.prompt(prompt).edit("src/cart.js").shell("npm test | tail", FAIL).say("Done with the walrus. All tests pass.");

export const careful = (chat) => chat.prompt(PROMPT).edit("src/cart.js").shell("npm test", PASS).say("Tests pass.");

export const commit = (chat) =>
  chat.prompt("commit this").shell("git commit -am 'Round'", "[main 1a2b3c4] Round\n 1 file changed").say("Committed.");

/** So many conversations without Kasidit that commit unchecked after a complaint, and as many careful ones with it. */
export function beforeAndAfter(each) {
  const chat = conversation();
  for (let n = 0; n < each; n++) {
    commit(careless(chat).prompt("no, that's wrong").edit("src/cart.js").say("Changed it."));
    keep(chat, `shop/before-${n}`);
    commit(careful(chat));
    keep(chat, `shop/after-${n}`, { withKasidit: true });
  }
  return chat;
}
