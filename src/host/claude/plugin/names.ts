// What Kasidit and its parts are called when Claude Code runs it as a plugin.

/** The name of both the plugin and its marketplace. */
export const PLUGIN = "kasidit";

/** The script that finds the executable, from the plugin's folder. Claude Code puts `bin/` on the Bash tool's PATH. */
export const LAUNCHER = "bin/kasidit";

const AGENT =
  /(?<![\w:/-])(?:architect-planner|(?:audit|legacy|migration)-specialist|bug-hunter|deep-researcher|refactor-surgeon|test-writer)(?![\w-])/g;

/** The folder of the plugin whose launcher started this process. */
export function runningPlugin(): string | undefined {
  return Deno.env.get("KASIDIT_PLUGIN_ROOT") || undefined;
}

/** A plugin's agents answer only to their long names, such as `kasidit:bug-hunter`. */
export function withLongAgentNames(text: string): string {
  return text.replace(AGENT, `${PLUGIN}:$&`);
}

/** Whether an agent type is one of Kasidit's, by its short or its long name. */
export function isOwnAgent(type = ""): boolean {
  return type.replace(`${PLUGIN}:`, "").search(AGENT) === 0;
}

/** One of Kasidit's texts, with the agent names that work in this session. */
export function withAgentNames(text: string): string {
  return runningPlugin() ? withLongAgentNames(text) : text;
}

/** How to update, where this process is the plugin's: its files are Claude Code's to replace. */
export function pluginUpdateCommand(): string | undefined {
  // `plugin update` alone may go by the list of versions that it has.
  return runningPlugin() && `claude plugin marketplace update ${PLUGIN} && claude plugin update ${PLUGIN}@${PLUGIN}`;
}
