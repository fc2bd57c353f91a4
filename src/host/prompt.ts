/** `name` is in lower case, without the sign that the host types before it. `text` opens with that sign. */
export type SlashCommand = { type: "command"; name: string; args: string; text: string };

export type Prompt =
  /** Sent by the host or another agent: not the user's request, and not a turn. */
  | { type: "injected" }
  | SlashCommand
  | { type: "words"; text: string };

export type TypedPrompt = Exclude<Prompt, { type: "injected" }>;
