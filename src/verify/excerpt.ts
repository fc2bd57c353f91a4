import { maskSecrets } from "../store/secrets.ts";
import { clip } from "../store/text.ts";

/** Text from a transcript, made safe to store and to show on one line. */
export function excerpt(text: string, limit: number): string {
  // deno-lint-ignore no-control-regex
  return clip(maskSecrets(text.slice(0, limit + 1000)).replace(/[\s\x00-\x1f\x7f-\x9f]+/g, " ").trim(), limit);
}
