import { replaceCode } from "../store/fences.ts";

const TAIL = 800;
const QUESTION =
  /\?[*_)"\s]{0,4}$|^(?:please )?(?:tell me|send me|share|paste)\b|(?:ไหม|มั้ย|ไหน|อะไร|ยังไง|อย่างไร|หรือเปล่า|หรือไม่)(?:ดี|บ้าง)?(?:ครับ|คะ)?$/i;
/** These invite a yes or the next task, not a missing fact. */
const INVITATION =
  /\b(?:(?:want|like) me to|(?:shall|can|may) i|(?:anything|what) else|next|work on|like to do|help)\b|ให้(?:ผม|ฉัน|ช่วย)|อะไรอีก|อะไรต่อ/i;
const CHOICE =
  /\?[*_)"]{0,3}(?:\s|$)|^\W{0,4}[2b][.)]|(?:^|\. )[*_]{0,2}(?:which|choose|pick) |\b(?:(?:reply|answer) with|(?:let me know|say) (?:which|whether))\b|ไหม|มั้ย/im;

/** Whether the model's message ends by asking the user for something that it needs to know. */
export function asksUser(message: string): boolean {
  const afterCode = replaceCode(message, () => "\0").slice(-TAIL).split("\0").at(-1)!;
  const sentences = afterCode.split(/\n|(?<=[.!?]) /).map((sentence) => sentence.trim());
  return sentences.some((sentence) => QUESTION.test(sentence) && !INVITATION.test(sentence));
}

/** Whether a command's last message leaves it unfinished: it asks, offers or lists choices, and has no log line. */
export function awaitsAnswer(message: string): boolean {
  if (message.includes("[kasidit-log]")) return false;
  const tail = replaceCode(message, () => "").slice(-TAIL);
  return asksUser(message) || CHOICE.test(tail);
}
