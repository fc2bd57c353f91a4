/** What any code may know of a host without loading its implementation. */
export interface HostFacts {
  title: string;
  /** Its config folder: the variable that moves it, and its name in the home folder. */
  folderVariable: string;
  folder: string;
  /** Set for hooks, where the host names the project. */
  projectVariable?: string;
  /** Set for the commands that the model runs. */
  sessionVariable: string;
  /** What a user types before a command's name. */
  commandSign: string;
  /** The file in which users give its model their own instructions. */
  instructions: string;
  /** Found in the first 200 bytes of its transcripts, and of no other host's. The default host's have none. */
  transcriptMark: string;
}

export type HostName = "claude" | "codex";

export const HOSTS: Record<HostName, HostFacts> = {
  claude: {
    title: "Claude Code",
    folderVariable: "CLAUDE_CONFIG_DIR",
    folder: ".claude",
    projectVariable: "CLAUDE_PROJECT_DIR",
    sessionVariable: "CLAUDE_CODE_SESSION_ID",
    commandSign: "/",
    instructions: "CLAUDE.md",
    transcriptMark: "",
  },
  codex: {
    title: "Codex",
    folderVariable: "CODEX_HOME",
    folder: ".codex",
    sessionVariable: "CODEX_SESSION_ID",
    commandSign: "$",
    instructions: "AGENTS.md",
    transcriptMark: '"session_meta"',
  },
};

export const HOST_NAMES = Object.keys(HOSTS) as HostName[];

/** For a message about any of them. */
export const HOST_TITLES = HOST_NAMES.map((name) => HOSTS[name].title).join(" or ");

/** The host of every hook entry, record and command line that names none. */
export const DEFAULT_HOST: HostName = "claude";

export function hostNamed(name: unknown): HostName | undefined {
  return HOST_NAMES.find((known) => known === name);
}

/** Kasidit's texts write a command as `/kasi…`. This gives it as the host's users type it, and leaves paths alone. */
export function spellCommands(text: string, host: HostName): string {
  const sign = HOSTS[host].commandSign;
  return sign === "/" ? text : text.replace(/(?<![^\s`"'(\[|])\/(?=kasi(?:-[a-z*-]+)?(?![\w/-]|\.\w))/g, () => sign);
}
