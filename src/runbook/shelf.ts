import { dirname } from "pathe";
import type { Places } from "../host/places.ts";
import { checkoutsOf } from "../memory/paths.ts";
import { listFolder, MEGABYTE, readText, replaceFile } from "../store/files.ts";
import { NOTES_FOLDER, notesPath } from "../store/project.ts";

const FOLDER = "knowledge/runbooks";
const MAX_NAME = 60;
export const RUNBOOKS = `${NOTES_FOLDER}/${FOLDER}`;

/** "Deploy to staging" is `deploy-to-staging`. */
export function nameOf(words: string): string {
  const name = words.trim().replace(/^["']|["']$/g, "").toLowerCase().replace(/\.md$/, "").replace(/\s+/g, "-");
  if (name.length <= MAX_NAME && /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u.test(name)) return name;
  throw new Error(`a runbook's name is up to ${MAX_NAME} letters, digits, ".", "_" and "-", such as deploy-staging`);
}

/** Each runbook of the project, with the request that it answered. */
export function listRunbooks(places: Places): { name: string; request?: string }[] {
  const pages = new Map(
    checkoutsOf(places).flatMap((folder) => {
      const path = notesPath(folder, FOLDER);
      return filesIn(path).map((file) => [file.slice(0, -".md".length), `${path}/${file}`] as const);
    }),
  );
  return [...pages].map(([name, path]) => ({ name, request: /^> (.+)/m.exec(readText(path, MEGABYTE) ?? "")?.[1] }));
}

/** Returns the file's path from the project's root. */
export function saveRunbook({ project }: Places, name: string, page: string, replaces: boolean): string {
  const existing = filesIn(notesPath(project, FOLDER)).find((file) => file.toLowerCase() === `${name}.md`);
  const file = existing ?? `${name}.md`;
  if (existing && !replaces) throw new Error(`${RUNBOOKS}/${file} exists: choose another name, or add --force`);
  const path = notesPath(project, FOLDER, file);
  Deno.mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, page);
  return `${RUNBOOKS}/${file}`;
}

function filesIn(folder: string): string[] {
  return listFolder(folder).filter(({ name, isFile }) => isFile && /\.md$/i.test(name)).map(({ name }) => name);
}
