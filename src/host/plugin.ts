// What the rest of Kasidit needs to know of running as a host's plugin. Only Claude Code has one.
export { isOwnAgent, pluginUpdateCommand, withAgentNames } from "./claude/plugin/names.ts";
