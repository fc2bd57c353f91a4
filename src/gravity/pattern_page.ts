import { type Pattern, plain } from "../memory/stores.ts";
import { maskSecrets } from "../store/secrets.ts";
import { type Generated, isAsGenerated, readGenerated, saveGenerated } from "./generated.ts";
import { versionOf } from "./item.ts";
import { type Section, sectionsOf } from "../store/markdown.ts";
import { editNote, type EditResult } from "./notes.ts";

export const PATTERNS_PAGE = "PATTERNS.md";

const TEMPLATE = `# Patterns

<!-- How this project does things. One "## name" heading a pattern, then where it is and when to use it. -->
`;

/** A pattern as it stands under its heading. With a file, it is the line that recall gives, so the two count as one. */
export function bodyOf({ name, file, note }: Pattern): string {
  return [file && `${name} (${file})`, note].filter(Boolean).join(": ");
}

export function patternOf(name: string, body: string): Pattern {
  const [place, file] = body.startsWith(name) && /^ \((.+?)\)(?:: |$)/.exec(body.slice(name.length)) || [];
  return { name, file, note: (place ? body.slice(name.length + place.length) : body) || undefined };
}

export function isUnedited({ title, body }: Section, generated: Generated): boolean {
  return isAsGenerated(generated, plain(title), body);
}

/** Shows patterns in the project's page. A section that the user changed or removed stays so, unless `overrule`. */
export function writePatterns(project: string, patterns: Pattern[], { overrule = false } = {}): EditResult {
  const generated = readGenerated(project, PATTERNS_PAGE);
  const outcome = editNote(project, PATTERNS_PAGE, (text) => {
    if (text === undefined) generated.clear();
    const lines = (text ?? TEMPLATE).split("\n");
    const sections = new Map(sectionsOf(text ?? "").map((section) => [plain(section.title), section]));
    const replaced: Section[] = [];
    const added: string[] = [];
    for (const [key, pattern] of new Map(patterns.map((pattern) => [plain(titleOf(pattern)), pattern]))) {
      const body = maskSecrets(bodyOf(pattern));
      const section = sections.get(key);
      const isOurs = overrule || (section ? isUnedited(section, generated) : !generated.has(key));
      if (!body || !isOurs) continue;
      if (!section) added.push(`\n## ${titleOf(pattern)}\n\n${body}\n`);
      else if (section.body !== body) replaced.push({ ...section, body });
      generated.set(key, versionOf(body));
    }
    for (const { start, end, body } of replaced.sort((a, b) => b.start - a.start)) {
      lines.splice(start + 1, end - start - 1, "", body);
    }
    if (added.length > 0 && lines.at(-1) !== "") lines.push("");
    return lines.join("\n") + added.join("");
  });
  if (generated.size > 0) saveGenerated(project, PATTERNS_PAGE, generated);
  return outcome;
}

function titleOf({ name }: Pattern): string {
  return maskSecrets(name).replace(/\s+/g, " ");
}
