import { replaceCode } from "../store/fences.ts";
import { isListItem } from "./output_lines.ts";
import { clipped } from "./pasted.ts";

const OFFER =
  /\b(?:(?:do you |would you )?(?:want|like) me to|(?:shall|should|can|may) (?:i|we)|i (?:can(?! (?:see|tell|confirm)|['’]t)|could|will|would|suggest|recommend|propose|plan to)|i['’](?:ll|d)|we (?:can|could|should)|let me(?! know)|(?:next step|fix|plan) (?:is|would be)(?: to)?)\b|(?:ต้องการ|อยาก)?ให้(?:ผม|ฉัน|เรา)|(?:ผม|ฉัน)(?:จะ|สามารถ)|แนะนำให้|ขอเสนอ/i;
/** An offer that names no work of its own, and so stands for the plan above it. */
const GO_AHEAD =
  /^(?:proceed|go ahead|continue|start|begin|(?:do|apply|implement|make) (?:it|th\w+)|ทำ(?:เลย|ต่อ)|เริ่ม|ดำเนินการ)/i;
const POINTS_BACK = /^(?:fix|patch|address|handle|change) (?:it|this|that|these|them|those)\b/i;
const ASKS_TO_CHOOSE = /\b(?:which|options?|plan|proceed|sounds? good|go ahead)\b|แบบไหน|ข้อไหน|แผน/i;
const OPTION_LABEL = /^[\s#*-]{0,8}(?:option |ข้อ )?(\d{1,2}|[a-e])[.):]/i;
const ORDINALS = [["first", "แรก"], ["second", "สอง"], ["third", "สาม"], ["fourth", "สี่"]];

/** The positions, from 1, of the options that an answer names by number, letter or ordinal. */
function choicesIn(answer: string): number[] {
  const text = answer.slice(0, 200).toLowerCase();
  const labels = text.match(/\b\d{1,2}\b|\b[b-e]\b|\ba\b(?! \w)/g) ?? [];
  const ordinals = ORDINALS.flatMap((names, index) => names.some((name) => text.includes(name)) ? [index + 1] : []);
  return [...labels.map(positionOf), ...ordinals];
}

function positionOf(label: string): number {
  return Number(label) || parseInt(label, 36) - 9;
}

function chosenOptions(lines: readonly string[], answer: string): string[] {
  return choicesIn(answer).flatMap((choice) => {
    const option = lines.findLast((line) => positionOf(OPTION_LABEL.exec(line)?.[1] ?? "") === choice);
    return option ? [option.replace(OPTION_LABEL, "").trim()] : [];
  });
}

/** What an answer accepts in the model's last message, worded as a request. Empty if nothing was proposed. */
export function proposalOf(assistantText: string, answer: string): string {
  const prose = clipped(replaceCode(assistantText, () => ""));
  const lines = prose.replaceAll("**", "").split("\n").filter((line) => line.trim());
  const chosen = chosenOptions(lines, answer);
  if (chosen.length) return chosen.join("\n");

  const sentences = lines.flatMap((line) => line.split(/(?<=[.!?]) /));
  const offers = sentences.flatMap((sentence) => {
    const offer = OFFER.exec(sentence);
    return offer ? [sentence.slice(offer.index + offer[0].length).replaceAll("?", "").trim()] : [];
  });
  const named = offers.filter((offer) => offer && !GO_AHEAD.test(offer));
  const last = offers.at(-1);
  if (last && last === named.at(-1) && !last.endsWith(":")) {
    // "Shall I fix it?" names its work in the sentences before.
    return POINTS_BACK.test(last)
      ? [last, ...sentences.filter((text) => !OFFER.test(text)).slice(-2)].join("\n")
      : last;
  }

  if (last === undefined && !sentences.slice(-2).some((sentence) => ASKS_TO_CHOOSE.test(sentence))) return "";
  const plan = [...named, ...lines.filter(isListItem)];
  return (plan.length ? plan : sentences.slice(0, -1)).join("\n");
}
