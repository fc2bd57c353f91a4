import assert from "node:assert/strict";
import * as fc from "fast-check";
import { evidenceOf } from "../../src/checks/evidence.ts";
import { evidenceMarkdown } from "../../src/checks/evidence_markdown.ts";

const MARKUP = ["`", "``", "|", "\\", " ", "a", "ก", "<img src=x>", "<!--", "@octocat", "#12", "**", "[a](b)", "&lt;"];
const WRITTEN_OUT = { "\n": "\\n", "\r": "\\r", "\x1b[31m": "\\u001b[31m", "\x9b": "\\u009b", "\u202e": "\\u202e" };
/** As CommonMark reads one: it ends at the next run of just as many backticks. */
const CODE_SPAN = /(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g;

const pageWith = (text) =>
  evidenceMarkdown({
    git: true,
    base: { ref: text, commit: "1a2b3c4" },
    files: [{ path: text, from: text, change: "renamed", committed: true }],
    checks: { test: { state: "failed", command: text, details: text, time: null } },
    session: { id: text, chosen: "named" },
    findings: [text],
  });

/** What a reader sees, line by line and cell by cell. Outside code spans, only Kasidit's own words may stand. */
function rendered(page) {
  const inline = (text) => {
    assert.doesNotMatch(text.replace(CODE_SPAN, "").replace(/^#+ |\*\*failed\*\*/, ""), /[^\w .,:|-]/, text);
    return text.replace(
      CODE_SPAN,
      (_, __, content) => /[^ ]/.test(content) ? content.replace(/^ (.*) $/, "$1") : content,
    );
  };
  return page.split("\n").map((line) => {
    if (!line.startsWith("|")) return [inline(line)];
    assert.ok(!line.includes("\\\\|"), "some renderers end a cell here");
    return line.split(/(?<!\\)\|/).map((cell) => inline(cell.replaceAll("\\|", "|")));
  });
}

Deno.test("any name, command or finding is shown as the text that it is", () => {
  const pieces = fc.array(fc.constantFrom(...MARKUP, ...Object.keys(WRITTEN_OUT)), { minLength: 1, maxLength: 12 });
  const plain = rendered(pageWith("NAME"));
  const property = fc.property(pieces, (parts) => {
    const shown = parts.map((part) => WRITTEN_OUT[part] ?? part).join("");
    const expected = plain.map((cells) => cells.map((cell) => cell.replaceAll("NAME", () => shown)));
    assert.deepEqual(rendered(pageWith(parts.join(""))), expected);
  });
  fc.assert(property, { seed: 12, numRuns: 1000 });
});

Deno.test("the home folder becomes ~, and a path that only resembles it stays", () => {
  const shown = (text) => evidenceOf({ home: "/srv", checks: [], findings: [text] }).findings[0];
  assert.equal(shown("cc -I/srv/a A=/srv:/srv/b file:///srv/c '/srv'"), "cc -I~/a A=~:~/b file://~/c '~'");
  const others = "src/srv/a app/[id]/srv/b /srv2 /srv.old /srv-x";
  assert.equal(shown(others), others);
});
