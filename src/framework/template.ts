import brief from "../../framework/parts/brief.md" with { type: "text" };
import calling from "../../framework/parts/calling.md" with { type: "text" };
import dispatch from "../../framework/parts/dispatch.md" with { type: "text" };
import editing from "../../framework/parts/editing.md" with { type: "text" };
import labels from "../../framework/parts/labels.md" with { type: "text" };
import quoting from "../../framework/parts/quoting.md" with { type: "text" };
import unanswered from "../../framework/parts/unanswered.md" with { type: "text" };

/** Passages that several templates share, each written there as `{{name}}`. */
const PARTS: Record<string, string> = { brief, calling, dispatch, editing, labels, quoting, unanswered };

/** Fills in the shared passages, in a host's `own` wording where it has one. */
export function withParts(template: string, own: Record<string, string> = {}): string {
  return template
    .replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => (own[name] ?? PARTS[name])?.trimEnd() ?? placeholder)
    .replaceAll("\r\n", "\n");
}
