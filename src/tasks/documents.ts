import { isObject, type JsonObject, parseObject } from "../store/json.ts";
import type { TaskProject } from "./project.ts";

/** A JSON, TOML or YAML file, by its ending; undefined where it is missing or broken. Loads only the parser it needs. */
export function readDocument(project: TaskProject, file: string | undefined): Promise<JsonObject | undefined> {
  return project.once(`document ${file}`, async () => {
    const text = file && project.text(file);
    if (!file || text === undefined) return undefined;
    const value = await parse(text, file);
    return isObject(value) ? value : undefined;
  });
}

async function parse(text: string, file: string): Promise<unknown> {
  if (/\.jsonc?$/.test(file)) return parseObject(text) ?? (await import("../store/jsonc.ts")).parseJsonc(text, file);
  if (/(?:\.toml|\/\.cargo\/config)$/.test(file)) return (await import("smol-toml")).parse(text);
  // The check for repeated keys takes quadratic time, and so does quoting the line of each error.
  return (await import("yaml")).parse(text, { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" });
}
