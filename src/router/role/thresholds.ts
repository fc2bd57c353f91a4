/** The numbers that were fitted to model-labelled conversations. A margin is one level's lead, in log-odds. */
export const THRESHOLDS = {
  /** A prompt that is worded as a request is work, unless `off` leads `lite` by this much. */
  offMargin: 2,
  /** The lead over `lite` that `full` needs in a follow-up, a question or the report of a fault, */
  raiseMargin: 2,
  /** after a "yes", */
  assentMargin: 4,
  /** and in a command that orders nothing in words. */
  commandMargin: 1,
  /** `ultra` that leads `lite` by this much more gives `full` too. */
  stakesMargin: 3,
  /** The lead that `ultra` needs in a conversation's first prompt, and later, when risks come up in passing. */
  ultraMargin: 0.25,
  ultraMarginLater: 3,
  /** In at most this many words, a risk may be told without the usual names for one. */
  briefRequest: 40,
  /** A plan of this many characters is heavy work. */
  heavyPlan: 3500,
  /** So is a mission that has changed this many source files, */
  spreadFiles: 7,
  /** and one that has been talked over for this many prompts with nothing changed. */
  designTurns: 3,
  /** A request is other work if it names this many things, of which the mission knows no more than the share. */
  namedForOtherWork: 3,
  knownShare: 0.25,
  /** After such a pause, work that was done counts as handed over. */
  pauseMinutes: 60,
};
