import assert from "node:assert/strict";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { AGENT_TEMPLATES } from "../../src/framework/agents.ts";
import * as COMMAND_TEMPLATES from "../../src/framework/commands.ts";
import { frameworkFiles } from "../../src/framework/files.ts";
import { codexForm } from "../../src/host/codex/form.ts";
import { splitTemplate } from "../../src/host/setup/form.ts";

const FILES = new Map(frameworkFiles(codexForm("skills"), "/opt/$& x/kasidit").map(({ path, text }) => [path, text]));

Deno.test("every command but the cascade is a skill that stays out of the context until typed", () => {
  for (const name of Object.keys(COMMAND_TEMPLATES).filter((name) => name !== "kasi-cascade")) {
    const front = parseYaml(splitTemplate(FILES.get(`skills/${name}/SKILL.md`)).head);
    assert.equal(front.name, name);
    assert.match(front.description, /^\w.{10,}/);
    assert.deepEqual(parseYaml(FILES.get(`skills/${name}/agents/openai.yaml`)), {
      policy: { allow_implicit_invocation: false },
    });
  }
  assert.match(FILES.get("skills/kasi-check/SKILL.md"), /outside the sandbox/);
  assert.ok(!FILES.has("skills/kasi-cascade/SKILL.md"));
  assert.ok(FILES.get("skills/kasi-scaffold/SKILL.md").includes("`'/opt/$& x/kasidit' scaffold`"));
});

Deno.test("every agent is TOML, and is told to change nothing unless it edits", () => {
  const agents = Object.keys(AGENT_TEMPLATES).map((name) => parseToml(FILES.get(`agents/${name}.toml`)));
  assert.deepEqual(agents.map(({ name }) => name), Object.keys(AGENT_TEMPLATES));
  for (const { name, developer_instructions } of agents) {
    assert.match(developer_instructions, /^You [^]*\n## Return\n/, name);
    assert.notEqual(
      /Change no file\.\n$/.test(developer_instructions),
      /^tools: .*Edit/m.test(AGENT_TEMPLATES[name]),
      name,
    );
  }
});

Deno.test("no text that Codex gets speaks of Claude Code's spelling, tools or models", () => {
  const foreign =
    /[\s`]\/kasi\b|\$ARGUMENTS|\{\{|general-purpose|Claude|Opus|Sonnet|Haiku|Bash|AskUserQuestion|Agent tool|needs no permission/;
  for (const [path, text] of FILES) {
    assert.doesNotMatch(text, foreign, path);
    if (path.endsWith("SKILL.md")) assert.equal(/`agent_type`/.test(text), /DONE WHEN/.test(text), path);
  }
});
