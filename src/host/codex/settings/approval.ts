// Codex runs a hook only once the user has approved it, and notes that in config.toml by the hook's position and hash.
import { createHash } from "node:crypto";
import { join, normalize } from "pathe";
import type { JsonObject } from "../../../store/json.ts";
import { mainCheckout, realPath } from "../../../store/project.ts";
import { type HookEntry, kasiditEntries } from "../../setup/entries.ts";
import { objectAt, type ScopedSettings } from "../../setup/file.ts";
import { type Diagnosis, fault, ok } from "../../setup/diagnosis.ts";
import type { SettingsSurvey } from "../../setup/setup.ts";
import { readConfig } from "./config.ts";

export const SESSION_END_SECONDS = 3;
const DEFAULT_SECONDS = 600;
const MATCHLESS_EVENTS = ["UserPromptSubmit", "Stop"];

const PROBLEMS = {
  new: ["not approved", "approve"],
  changed: ["changed since you approved them", "approve"],
  off: ["turned off", "turn on"],
};

export function checkApproval({ places, installed }: SettingsSurvey): Diagnosis[] {
  const states = Object.entries(objectAt(readConfig(), "hooks", "state"));
  return installed.flatMap((file) => {
    const paths = approvedPaths(file, places.project);
    const entries = kasiditEntries(file.content);
    const problemOf = (entry: HookEntry): string | undefined => {
      const place = `:${snakeCase(entry.event)}:${entry.group}:${entry.index}`;
      const isIts = (key: string): boolean =>
        key.endsWith(place) && paths.includes(realPath(normalize(key.slice(0, -place.length))));
      const { enabled, trusted_hash: hash } = objectAt(states.find(([key]) => isIts(key))?.[1]);
      return enabled === false ? "off" : !hash ? "new" : hash === hashOf(entry) ? undefined : "changed";
    };
    const findings = Object.entries(PROBLEMS).flatMap(([problem, [state, action]]) => {
      const { length } = entries.filter((entry) => problemOf(entry) === problem);
      const message = `Codex skips ${length} of the ${entries.length} hooks in "${file.path}": ${state}`;
      return length > 0 ? fault("approval", message, `type /hooks in Codex, and ${action} Kasidit's`) : [];
    });
    return findings.length > 0 ? findings : ok("approval", `you approved all ${entries.length} in "${file.path}"`);
  });
}

/** A git worktree's hooks may go by the main checkout's file. */
function approvedPaths({ path, scope }: ScopedSettings, project: string): string[] {
  return [path, ...scope === "project" ? [join(mainCheckout(project), ".codex/hooks.json")] : []].map(realPath);
}

/** Of the entry with Codex's defaults and limits applied, as JSON with sorted keys. */
function hashOf({ event, matcher, value }: HookEntry): string {
  const hook = value as JsonObject;
  const seconds = Math.max(
    1,
    typeof hook.timeout === "number" ? hook.timeout : event === "SessionEnd" ? 1 : DEFAULT_SECONDS,
  );
  const identity = {
    event_name: snakeCase(event),
    hooks: [{
      additionalContextLimit: hook.additionalContextLimit ?? undefined,
      async: hook.async ?? false,
      command: (Deno.build.os === "windows" && hook.commandWindows) || hook.command,
      statusMessage: hook.statusMessage ?? undefined,
      timeout: event === "SessionEnd" ? Math.min(seconds, SESSION_END_SECONDS) : seconds,
      type: "command",
    }],
    matcher: (!MATCHLESS_EVENTS.includes(event) && matcher) || undefined,
  };
  return `sha256:${createHash("sha256").update(JSON.stringify(identity)).digest("hex")}`;
}

function snakeCase(event: string): string {
  return event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
}
