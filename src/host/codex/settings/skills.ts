// Where Kasidit's skills go. Many users link the clients' skill folders together, and Claude Code would then run a skill
// that was written for Codex in the place of its own command of that name.
import { join } from "pathe";
import { folderOfHost, type Places } from "../../places.ts";
import { isSamePlace } from "../../setup/file.ts";
import { type Diagnosis, warning } from "../../setup/diagnosis.ts";

/** Those that Codex reads, the usual one first. */
export function skillFolders({ home }: Places): [string, string] {
  return [join(home, ".agents/skills"), join(folderOfHost("codex"), "skills")];
}

export function chooseSkillFolder(places: Places): string {
  const folders = skillFolders(places);
  return folders.find((folder) => !isReadByClaude(folder, places)) ?? folders[0];
}

export function checkSkillFolder(places: Places): Diagnosis[] {
  if (!isReadByClaude(chooseSkillFolder(places), places)) return [];
  const [usual, own] = skillFolders(places);
  const message = `Claude Code reads "${usual}" too, and takes the skills for Codex in the place of its commands`;
  return [warning("commands", message, `make "${own}" a folder of its own, and run \`kasidit install --host codex\``)];
}

function isReadByClaude(folder: string, { base }: Places): boolean {
  return isSamePlace(folder, join(base, "skills"));
}
