import { listFolder } from "../../../store/files.ts";
import type { AgentFile, TranscriptFormat } from "../../transcript/format.ts";
import { threadEvents } from "./thread.ts";

const AGENT_FILE = /^agent-(?!acompact)(.+)\.jsonl$/;

export const format: TranscriptFormat = {
  threadEvents,
  agentFiles: ({ path }) => agentFilesIn(`${path.replace(/\.jsonl$/, "")}/subagents`),
};

function agentFilesIn(folder: string): AgentFile[] {
  return listFolder(folder).flatMap(({ name, isDirectory }) => {
    const [path, agent] = [`${folder}/${name}`, AGENT_FILE.exec(name)?.[1]];
    return isDirectory ? agentFilesIn(path) : agent ? [{ agent, path }] : [];
  });
}
