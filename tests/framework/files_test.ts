import assert from "node:assert/strict";
import { join } from "pathe";
import { ROOT } from "../../scripts/process.ts";
import { COMMANDS } from "../../src/cli/commands.ts";
import * as COMMAND_TEMPLATES from "../../src/framework/commands.ts";
import { frameworkFiles } from "../../src/framework/files.ts";
import { CLAUDE_FORM } from "../../src/host/claude/form.ts";
import { isOwnCommand } from "../../src/mission/escalation.ts";
import { missingFromBrief } from "../../src/session/brief.ts";
import { parseControl } from "../../src/session/control.ts";
import { listFolder } from "../../src/store/files.ts";
import { filesIn } from "../support/checkout.ts";
import { sandbox } from "../support/sandbox.ts";

const EXECUTABLE = "/opt/bin/kasidit";
const FILES = frameworkFiles(CLAUDE_FORM, EXECUTABLE);
const inFolder = (folder) => FILES.filter(({ path }) => path.startsWith(`${folder}/`));
const textOf = (path, files = FILES) => files.find((file) => file.path === path).text;
const bodyOf = (text) => text.slice(text.indexOf("\n---\n"));
const permitted = (text) => [...text.matchAll(/^ {2}- ("Bash.*")$/gm)].map(([, rule]) => JSON.parse(rule).slice(5, -1));

Deno.test("every template is installed, with no placeholder left", () => {
  for (const folder of ["commands", "agents"]) {
    for (const { name } of listFolder(join(ROOT, "framework", folder))) {
      assert.ok(
        FILES.some(({ path }) => path === `${folder}/${name}`),
        `framework/${folder}/${name} is not installed: add a line for it to src/framework/${folder}.ts`,
      );
      assert.doesNotMatch(textOf(`${folder}/${name}`), /\{\{\w+\}\}/, name);
    }
  }
});

Deno.test("a hook answers just the commands whose text says so", () => {
  for (const [name, template] of Object.entries(COMMAND_TEMPLATES)) {
    const saysSo = template.includes("{{unanswered}}");
    assert.ok(
      saysSo === Boolean(parseControl({ type: "command", name, args: "" })),
      saysSo
        ? `no hook answers /${name}: add it to ANSWERS in src/session/control.ts`
        : `a hook answers /${name}: make {{unanswered}} the body of framework/commands/${name}.md`,
    );
  }
});

Deno.test("a command's name starts with kasi, and the code names no command that lacks a template", () => {
  for (const name of Object.keys(COMMAND_TEMPLATES)) {
    assert.ok(
      isOwnCommand({ type: "command", name }),
      `the hooks take /${name} for another tool's: name it kasi-${name}`,
    );
  }
  for (const { path, text } of filesIn("src")) {
    for (const [, name] of text.matchAll(/"(kasi-[a-z-]+)"/g)) {
      assert.ok(name in COMMAND_TEMPLATES, `${path} names /${name}: write framework/commands/${name}.md`);
    }
  }
});

Deno.test("the manual names every slash command", () => {
  const manual = filesIn("docs").filter(({ path }) => path !== "docs/contributing.md").map(({ text }) => text).join();
  for (const name of Object.keys(COMMAND_TEMPLATES)) {
    assert.ok(new RegExp(`\`/${name}[ \`]`).test(manual), `add a row for /${name} to docs/commands.md`);
  }
});

Deno.test("a command costs no context until typed, and the host runs no shell line for it", () => {
  for (const { path, text } of inFolder("commands")) {
    assert.match(
      text,
      /^---\ndescription: .+\n(.+\n)?disable-model-invocation: true\n/,
      `${path}: open it with description, any argument-hint, then "disable-model-invocation: true"`,
    );
    assert.doesNotMatch(text, /(^|\s)!`|```!/, path);
    for (const line of text.split("\n").filter((line) => line.includes("$ARGUMENTS"))) {
      assert.match(line, /^<([\w-]+)>\$ARGUMENTS<\/\1>$/, path);
    }
  }
});

Deno.test("a command is permitted only subcommands that exist and that its text calls", () => {
  for (const { path, text } of inFolder("commands")) {
    for (const rule of permitted(text)) {
      const name = rule.split(" ")[1];
      assert.ok(Object.hasOwn(COMMANDS, name), rule);
      assert.ok(bodyOf(text).includes(`\`${EXECUTABLE} ${name}`), `${path}: ${rule}`);
    }
  }
});

Deno.test("the executable's path survives YAML and the shell, whatever it holds", async () => {
  for (const homeName of ["two words", `o'brien "x"`, "$HOME `id` $& #: [a]", "สมชาย"]) {
    using box = sandbox({}, { homeName });
    const executable = box.write(`${box.home}/kasidit`, `#!/bin/sh\necho "ran $1"\n`, { mode: 0o755 });
    const text = textOf("commands/kasi-scaffold.md", frameworkFiles(CLAUDE_FORM, executable));
    const [line] = permitted(text);
    assert.ok(bodyOf(text).includes(line), homeName);
    assert.equal((await box.exec("/bin/sh", ["-c", line])).stdout, "ran scaffold\n");
  }
});

Deno.test("a command that names an agent also gives the whole dispatch brief", () => {
  const names = inFolder("agents").map(({ path }) => `\`${path.slice("agents/".length, -".md".length)}\``);
  const dispatching = inFolder("commands").filter(({ text }) => names.some((name) => text.includes(name)));
  assert.ok(dispatching.length > 0);
  for (const { path, text } of dispatching) {
    assert.deepEqual(missingFromBrief(text), [], path);
    assert.match(text, /one at\sa time/, path);
  }
});

Deno.test("every agent knows the brief and the labels without any hook", () => {
  for (const { path, text } of inFolder("agents")) {
    assert.deepEqual(missingFromBrief(text), [], path);
    assert.match(text, /\[high\].*\[medium\].*\[low\].*\[unsure\]/, path);
  }
});

Deno.test("a deprecated name is audit-specialist with its focus fixed", () => {
  const focuses = { "code-reviewer": "quality", "security-auditor": "security", "perf-profiler": "perf" };
  for (const [name, focus] of Object.entries(focuses)) {
    const text = textOf(`agents/${name}.md`);
    assert.ok(text.startsWith(`---\nname: ${name}\ndescription: Deprecated`));
    assert.ok(bodyOf(text).startsWith(bodyOf(textOf("agents/audit-specialist.md"))));
    assert.ok(text.endsWith(`your focus is \`--focus=${focus}\`.\n`));
  }
});

Deno.test("whatever may use Bash may use PowerShell, the only shell of Windows without Git Bash", () => {
  assert.match(textOf("agents/bug-hunter.md"), /^tools: .*Bash, PowerShell$/m);
  for (const { path, text } of FILES) {
    const head = text.slice(0, -bodyOf(text).length);
    assert.deepEqual(head.match(/(?<=PowerShell)(\(.*)?/g), head.match(/(?<=Bash)(\(.*)?/g), path);
  }
});
