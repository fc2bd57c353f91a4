/** The conversations that one host has kept. Only commands use this, so every host's is loaded. */
export interface Archive {
  /** The folders that hold transcripts, under the host's config folder. With `project`, at least those that hold its. */
  folders(hostFolder: string, project?: string): string[];
  transcriptOf(hostFolder: string, sessionId: string): string | undefined;
  /** The folder in which a conversation began, as the transcript writes it. */
  startingFolder(transcript: string): string | undefined;
  /** An agent's transcript is read with the conversation that started the agent. */
  isOfAgent(transcript: string): boolean;
  lastModel(transcript: string): string | undefined;
  /** Whether a hook printed `text` anywhere in a conversation. A prompt or a tool that quotes it does not count. */
  holdsHookOutput(transcript: string, text: string): boolean;
  /** Of the text of a `prompt` event: the user stopped the turn. */
  isInterrupt(text: string): boolean;
  /** Of the same: a command that the host carries out itself, with no hook. */
  isHostCommand(text: string): boolean;
}
