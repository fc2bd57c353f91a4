import { weigh, type Weighed } from "../classify.ts";
import type { Cue } from "../cues.ts";
import { trainedModel } from "../model/trained.ts";
import { clipped } from "../pasted.ts";
import { type Mood, type Sentence, sentencesOf } from "../sentences.ts";
import type { PromptContext } from "./context.ts";
import { formOf, pastesError, type PromptForm } from "./form.ts";
import { subjectsOf, subjectsOfNames, topicOf } from "./topic.ts";

/** What can be seen in a prompt, before its role is decided. */
export interface Signs extends Weighed {
  text: string;
  form: PromptForm;
  sentences: Sentence[];
  /** The most demanding of its sentences' moods. */
  mood: Mood;
  /** Every sentence's cues. */
  cues: Cue[];
  /** It quotes or points at a reviewer's remarks. */
  relaysReview: boolean;
  pastesError: boolean;
  /** One hash for each thing that it names. */
  topic: number[];
  /** How many of those things the mission, or the model's last message, has named. */
  known: number;
}

const MOODS: readonly Mood[] = ["order", "suggestion", "question", "statement"];
const NAMES = ["file name", "path", "identifier", "code"];
const MAX_SUBJECTS = 48;
const MESSAGE_TAIL = 3000;

/** `form` is given where the text does not show it. */
export function signsOf(text: string, { mission, lastTurn }: PromptContext, form?: PromptForm): Signs {
  const weighed = weigh(trainedModel(), text);
  const { reading } = weighed;
  const sentences = sentencesOf(trainedModel(), reading.words);
  const cues: Cue[] = [];
  let demand = MOODS.length - 1;
  for (const sentence of sentences) {
    cues.push(...sentence.cues);
    demand = Math.min(demand, MOODS.indexOf(sentence.mood));
  }
  const names: string[] = [];
  for (const aside of reading.setAside) if (NAMES.includes(aside.reason)) names.push(aside.text);
  const subjects = [...new Set(subjectsOf(sentences).concat(subjectsOfNames(names)))].slice(0, MAX_SUBJECTS);
  const topic = topicOf(subjects);
  const message = lastTurn?.message?.slice(-MESSAGE_TAIL).toLowerCase() ?? "";
  let known = 0;
  for (let index = 0; index < subjects.length; index++) {
    if (mission?.topic.includes(topic[index]!) || message.includes(subjects[index]!)) known++;
  }
  return {
    ...weighed,
    text,
    form: form ?? formOf(text, reading),
    sentences,
    mood: form === "proposal" ? "order" : MOODS[demand]!,
    cues,
    relaysReview: cues.includes("remarks"),
    pastesError: pastesError(clipped(text), reading),
    topic,
    known,
  };
}
