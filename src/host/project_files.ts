// What hosts keep inside a project.

/** A checkout that a host made for an agent, at the start of a path in the project. */
export const AGENT_WORKTREE = /^\.claude\/worktrees\/[^/]+\//;

/** The folder of a host's or an editor's settings, anywhere in a path. */
export const HOST_FOLDER = /(?:^|\/)\.(?:claude|codex|agents|gemini|cursor)(?:\/|$)/;

/** The files in which users give a model standing instructions. */
export const INSTRUCTION_FILES = [
  "CLAUDE.md",
  ".claude/CLAUDE.md",
  "CLAUDE.local.md",
  "AGENTS.md",
  "AGENTS.override.md",
];
