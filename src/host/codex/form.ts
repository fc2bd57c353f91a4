// Commands as skills, which are typed as `$NAME`, and agents as TOML.
import { spellCommands } from "../hosts.ts";
import { EXECUTABLE, type Form, type FrameworkFile, splitTemplate } from "../setup/form.ts";
import { UNAVAILABLE } from "./prompt.ts";

const TIER_SENTENCE = /(?<=\.\s+)[A-Z][^.]*\bHaiku\b[^.]*\.\s*/g;

const CALLING = "Run each Kasidit command alone and as written, with no `cd`, pipe or redirect.";
const SANDBOX =
  "Kasidit keeps its data outside the project. If the sandbox denies it a file, ask the user to let that\n" +
  "command run outside the sandbox.\n";
const SPAWNING =
  "Start an agent with `spawn_agent`: its name as `agent_type`, its brief as `message`, and `fork_turns`\n" +
  "set to `none`. Then wait for it with `wait_agent`.\n";
const READING = "Use the shell to read and search files, and for nothing else. Change no file.\n";
const ONLY_WHEN_TYPED = "policy:\n  allow_implicit_invocation: false\n";

/** `skills` is the folder for skills, from the config folder. */
export function codexForm(skills: string): Form {
  return {
    parts: { calling: CALLING },
    render({ kind, name, text }, executable) {
      if (UNAVAILABLE.includes(name)) return [];
      const { head, body } = splitTemplate(reword(text).replaceAll(EXECUTABLE, () => executable));
      return kind === "agent" ? [agent(name, head, body)] : skill(`${skills}/${name}`, name, head, body);
    },
  };
}

function reword(text: string): string {
  const sandbox = text.includes(`\`${EXECUTABLE} `) ? `\n${SANDBOX}` : "";
  return spellCommands(text + sandbox, "codex").replace(TIER_SENTENCE, "").replaceAll("`general-purpose`", "`worker`");
}

/** Codex puts the skill after the user's message, and fills nothing in. */
function skill(folder: string, name: string, head: string, body: string): FrameworkFile[] {
  const hint = field(head, "argument-hint");
  const description = field(head, "description") + (hint && `. Takes ${hint}`);
  const instructions = body.replaceAll("$ARGUMENTS", () => `whatever follows \`$${name}\` in the user's message`) +
    (body.includes("DONE WHEN") ? `\n${SPAWNING}` : "");
  // Other clients read this folder too, and know the last line.
  const front = `name: ${name}\ndescription: ${JSON.stringify(description)}\ndisable-model-invocation: true`;
  const path = `${folder}/SKILL.md`;
  return [
    { path, text: `---\n${front}\n---\n${instructions}` },
    { path: `${folder}/agents/openai.yaml`, text: ONLY_WHEN_TYPED, partOf: path },
  ];
}

/** An agent has its parent's tools and sandbox, whatever its file says, so one that only reads can only be told so. */
function agent(name: string, head: string, body: string): FrameworkFile {
  const onlyReads = !/\bEdit\b/.test(field(head, "tools"));
  const lines = (onlyReads ? `${body}\n${READING}` : body).split("\n").map((line) => JSON.stringify(line).slice(1, -1));
  const settings = [
    `name = "${name}"`,
    `description = ${JSON.stringify(field(head, "description"))}`,
    `developer_instructions = """\n${lines.join("\n")}"""\n`,
  ];
  return { path: `agents/${name}.toml`, text: settings.join("\n") };
}

function field(head: string, key: string): string {
  return new RegExp(`^${key}: "?(.*?)"?$`, "m").exec(head)?.[1] ?? "";
}
