import { withoutEscapes } from "../store/text.ts";

export interface Reply {
  /** For the model. */
  context?: string[];
  /** Sends a stopped turn back to the model, with what it must do. */
  sendBack?: string;
  /** For the user. */
  notices?: string[];
  /** Answers a prompt in the model's place. */
  answer?: string;
  /** Why a tool call is refused. */
  denial?: string;
}

export function mergeReplies(first: Reply, second: Reply): Reply {
  return {
    ...first,
    ...second,
    context: [...first.context ?? [], ...second.context ?? []],
    notices: [...first.notices ?? [], ...second.notices ?? []],
  };
}

/** A reply may quote a clone's files, and the host prints it to a terminal. */
export function plainReply({ context, sendBack, notices, answer, denial }: Reply): Reply {
  return {
    context: context?.map(withoutEscapes),
    notices: notices?.map(withoutEscapes),
    sendBack: sendBack && withoutEscapes(sendBack),
    answer: answer && withoutEscapes(answer),
    denial: denial && withoutEscapes(denial),
  };
}
