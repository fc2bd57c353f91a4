import { relative } from "pathe";
import type { Places } from "../host/places.ts";
import { inert } from "../recall/compose.ts";
import { timestamp } from "../store/json.ts";
import { isInside } from "../store/project.ts";
import { maskSecrets } from "../store/secrets.ts";
import { clip } from "../store/text.ts";
import type { RunbookCommand } from "./commands.ts";

const MAX_REQUEST = 300;

export interface Runbook {
  name: string;
  /** The user's words, by which recall finds it. */
  request: string;
  commands: RunbookCommand[];
  time: number;
}

/** Markdown without secrets, and without the paths of the machine that it was made on. */
export function pageOf({ name, request, commands, time }: Runbook, places: Pick<Places, "project" | "home">): string {
  const lines = commands.map((command) => lineOf(command, places));
  const block = [...lines.some((line) => line.includes("$PROJECT")) ? ["PROJECT=$PWD"] : [], ...lines].join("\n");
  const fence = "`".repeat(Math.max(2, ...(block.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const asked = clip(inert(maskSecrets(withoutPlaces(request, places))).trim(), MAX_REQUEST);
  return [
    `# ${name}`,
    ...asked ? [`> ${asked}`] : [],
    `Ran on ${timestamp(time).slice(0, 10)}. Each command starts in the project's root.`,
    `${fence}sh\n${block}\n${fence}\n`,
  ].join("\n\n");
}

function lineOf({ line, cwd, inBackground }: RunbookCommand, places: Pick<Places, "project" | "home">): string {
  const { project } = places;
  const [opening = "", target] = /^cd ["']?(\/[^\s"';&|$]*)["']? ?(?:&&|;|\n)\s*/.exec(line) ?? [];
  const folder = target ?? cwd;
  const rest = line.slice(opening.length);
  const moves = /(?:^|[\s(])cd /.test(rest);
  const steps = isInside(project, folder) ? relative(project, folder) : undefined;
  const root = steps === undefined ? undefined : relative(folder, project) || ".";
  // After a `cd` of its own, the line is no longer in the folder that relative paths would start from.
  const text = maskSecrets(withoutPlaces(rest, places, moves ? undefined : root));
  const into = steps ?? withoutPlaces(folder, places);
  const close = text.includes("\n") || text.includes("#") ? "\n)" : ")";
  const entering = into && `cd ${/^[\w./~$-]+$/.test(into) ? into : `"${into}"`} && `;
  const placed = entering || moves ? `(${entering}${text}${close}` : text;
  return inBackground ? `# in the background:\n${placed}` : placed;
}

function withoutPlaces(text: string, { project, home }: Pick<Places, "project" | "home">, root = "$PROJECT"): string {
  const replace = (within: string, path: string, by: string): string =>
    within.split(path).reduce((done, next) => done + (/^[\w.-]/.test(next) ? path : by) + next);
  return replace(replace(text, project, root), home, "$HOME");
}
