// Why Codex would not run a hook that is registered and approved.
import type { Node } from "jsonc-parser";
import { normalize } from "pathe";
import { type JsonObject, parseObject } from "../../../store/json.ts";
import { isInside, mainCheckout, realPath } from "../../../store/project.ts";
import { entriesOf } from "../../setup/entries.ts";
import { objectAt, type SettingsFile, splitMark } from "../../setup/file.ts";
import { type Diagnosis, fault } from "../../setup/diagnosis.ts";
import type { SettingsSurvey } from "../../setup/setup.ts";
import { member, treeOf } from "../../setup/text.ts";
import { configPath, readConfig } from "./config.ts";
import { checkSkillFolder } from "./skills.ts";

const FIELDS = ["description", "hooks"];
const HOOK_TYPES: unknown[] = ["command", "mcp_tool", "prompt", "agent"];

export function obstacles({ places, installed }: SettingsSurvey): Diagnosis[] {
  const findings = installed.flatMap((file) => {
    const [flaw, cure] = flawOf(file) ?? [];
    return cure ? fault("settings", `"${file.path}" has ${flaw}, so Codex runs no hook from it`, cure) : [];
  });
  const config = readConfig();
  const off = ["hooks", "codex_hooks"].find((key) => objectAt(config, "features")[key] === false);
  if (off) findings.push(fault("settings", `"features.${off}" in "${configPath()}" turns every hook off`, "remove it"));
  if (installed[0]?.scope === "project" && !isTrusted(config, places.project)) {
    const message = `Codex does not trust "${places.project}" yet, so it ignores "${installed[0].path}"`;
    findings.push(fault("settings", message, "start Codex there, and trust the folder"));
  }
  return installed.length > 0 ? [...findings, ...checkSkillFolder(places)] : findings;
}

/** Codex reads the file strictly, and skips the whole of it for any of these. */
function flawOf({ content, values }: SettingsFile): [flaw: string, cure: string] | undefined {
  const { mark, text } = splitMark(content);
  if (mark) return ["a byte-order mark", "save it as UTF-8 without one"];
  if (!parseObject(text)) return ["comments or a trailing comma", "remove them"];
  const unknown = Object.keys(values).find((key) => !FIELDS.includes(key));
  if (unknown !== undefined) return [`the unknown field ${JSON.stringify(unknown)}`, "remove it"];
  const root = treeOf(text);
  const twice = repeatedKey(root) ?? repeatedKey(member(root, "hooks"));
  if (twice) return [`${JSON.stringify(twice)} twice`, "merge the two"];
  const odd = entriesOf(content).find(({ value }) => !HOOK_TYPES.includes(objectAt(value).type));
  return odd && [`a ${odd.event} hook whose "type" is none of ${HOOK_TYPES.join(", ")}`, "correct or remove that hook"];
}

function repeatedKey(object: Node | undefined): string | undefined {
  const seen = new Set<string>();
  return object?.children?.map(({ children }) => children?.[0]?.value).find((key) => seen.size === seen.add(key).size);
}

function isTrusted(config: JsonObject, project: string): boolean {
  return Object.entries(objectAt(config, "projects")).some(([folder, settings]) =>
    objectAt(settings).trust_level === "trusted" &&
    [project, mainCheckout(project)].some((path) => isInside(realPath(normalize(folder)), path))
  );
}
