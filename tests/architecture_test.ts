import assert from "node:assert/strict";
import { dirname, join, relative } from "pathe";
import { ROOT } from "../scripts/process.ts";
import { filesIn } from "./support/checkout.ts";

const sources = [...filesIn("hooks"), ...filesIn("src")].filter(({ path }) => path.endsWith(".ts"));

/** The manual's table of folders is the rule: each row may import only from later ones. */
const rows = Deno.readTextFileSync(join(ROOT, "docs/architecture.md")).split("\n")
  .filter((line) => /^\| `(hooks|src)\//.test(line))
  .map((line) => line.split("|")[1].match(/(hooks|src\/\w+)\//g));
const folderOf = (path) => /^(hooks|src\/\w+)\//.exec(path)?.[0];
const rowOf = (folder) => rows.findIndex((row) => row.includes(folder));

Deno.test("imports point one way", () => {
  for (const { path, text } of sources.filter(({ path }) => folderOf(path))) {
    assert.ok(rowOf(folderOf(path)) >= 0, `${path} is in no folder of the manual`);
    for (const [, target] of text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)) {
      const folder = folderOf(relative(ROOT, join(ROOT, dirname(path), target)));
      if (folder && folder !== folderOf(path)) {
        assert.ok(rowOf(folder) > rowOf(folderOf(path)), `${path} imports ${target}`);
      }
    }
  }
});

Deno.test("no file imports itself by way of others, not even for a type or lazily", () => {
  const imports = new Map(sources.map(({ path, text }) => [
    path,
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, target]) => join(dirname(path), target)),
  ]));
  const cleared = new Set();
  function follow(path, trail) {
    assert.ok(!trail.includes(path), [...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (cleared.has(path)) return;
    for (const target of imports.get(path) ?? []) follow(target, [...trail, path]);
    cleared.add(path);
  }
  for (const path of imports.keys()) follow(path, []);
});

Deno.test("missions and the session's core use no disk, environment or clock of their own", () => {
  for (const { path, text } of [...filesIn("src/mission"), ...filesIn("src/session/core")]) {
    assert.doesNotMatch(text, /\bDeno\.|Date\.now|new Date\(\)|\bawait\b|store\/(?:files|jsonl|lock|walk)\.ts/, path);
  }
});

const HOST_WORDS = {
  "a host or its maker": /claude|codex|gemini|anthropic|openai|\bAGENTS\.md/i,
  "a model": /opus|sonnet|haiku|\b(?:astra|luna)\b|\bgpt-/i,
  "a tool":
    /["`](?:Bash|Agent|Task|Read|Edit|Write|Grep)["`(]|\b(?:Bash|Agent|Task) (?:tool|call)|apply_patch|spawn_agent|exec_command/,
  "an event": /\b(?:Session(?:Start|End)|UserPromptSubmit|(?:Pre|Post)ToolUse|Subagent(?:Start|Stop))/,
  "a field":
    /hook_event_name|hookSpecificOutput|systemMessage|additionalContext|toolUseResult|tool_use_id|transcript_path/,
};

Deno.test("no code or rule text outside the host folder knows a host by name", () => {
  const files = [...filesIn("hooks"), ...filesIn("src"), ...filesIn("framework/rules")]
    .filter(({ path }) => !path.startsWith("src/host/") && !path.endsWith("model/trained.txt"));
  const named = files.flatMap(({ path, text }) =>
    Object.entries(HOST_WORDS).flatMap(([what, words]) => {
      const word = words.exec(`${path}\n${text}`)?.[0];
      return word ? [`${path} names ${what}: ${word}`] : [];
    })
  );
  assert.deepEqual(named, []);
});

Deno.test("neither host imports the other", () => {
  for (const [own, other] of [["claude", "codex"], ["codex", "claude"]]) {
    for (const { path, text } of filesIn(`src/host/${own}`)) assert.ok(!text.includes(`../${other}/`), path);
  }
});

Deno.test("a hook loads Codex's code only when it asks for it", () => {
  const loaded = new Set(filesIn("hooks").map(({ path }) => path));
  for (const path of loaded) {
    const text = sources.find((source) => source.path === path)?.text ?? "";
    for (const [, target] of text.matchAll(/^import (?!type )[^;]*?from "(\.[^"]+)"/gm)) {
      loaded.add(join(dirname(path), target));
    }
  }
  assert.ok(loaded.has("src/host/claude/transcript/thread.ts"));
  assert.deepEqual([...loaded].filter((path) => path.startsWith("src/host/codex/")), []);
});

Deno.test("no source exits", () => {
  for (const { path, text } of sources) assert.doesNotMatch(text, /Deno\.exit\(/, path);
});
