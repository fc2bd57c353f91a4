import { readEnding } from "../../../src/host/claude/transcript/ending.ts";
import { host as codex } from "../../../src/host/codex/host.ts";
import { recordTurn } from "../../../src/emit/record.ts";
import { auditTranscript } from "../../../src/verify/audit.ts";
import { removeIfExists } from "../../../src/store/files.ts";
import { CURRENT, header, linesOf, OLDER } from "../../host/codex_rows.ts";
import { samples } from "../../verify/shell/samples.ts";
import { fixture, put } from "./files.ts";
import { REQUESTS } from "./prompts.ts";

const RUNS = samples();
const ROWS = fixture("transcripts/session.jsonl").split("\n").filter((line) => line.includes('"message":'))
  .filter((line) => line.length < 3000);

const SHELL_LINES = [
  "cd src && FOO=1 timeout 60 npx vitest run -t 'a b' 2>&1 | tail -n 20; echo \"exit: ${PIPESTATUS[0]} $?\"",
  "for f in a b; do (bash -c \"pytest $f -k 'x or y'\" || true) > out.log; done; if [ -f a ]; then make test; fi &",
  "cat > a.test.js <<'EOF'\nit.skip()\nEOF\nsed -i 's/a/b/' src/{a,b}.js; rm -rf tests/*.py; mv a b; X=$(ls `pwd`); cat $X",
  "python3 -c \"open('a.py', 'w').write('x')\"; sed -n '1,20p' src/cart.js | grep -rn total; git diff; gh run view 1",
  'git add -A && git commit -m "fix" && git push; docker compose exec -T app sh -c "uv run pytest"; xargs -n1 cat',
];

const CLAIMS = [
  "All 12 unit tests pass, the build succeeded and lint is clean. I haven't run `tsc`, but it should work if you try.",
  "## Findings\n- **[high]** `src/cart.js:1-4` leaks (see [a](src/a.js#L3), line 4)\n| a | [high] | b.js:2 |\n```\nok\n```",
  'ทดสอบผ่านทั้งหมดแล้วครับ build ผ่าน ยังไม่ได้รัน lint. I delegated it to 3 agents, committed and pushed. "Tests: ✅ 3/3"',
];

const EMIT_LINES = [
  '[kasidit-log] kind=bug-fix mode=lite turns=2 outcome=pass\n- [kasidit-memory] fact="it is \\"so\\"", scope=project',
  "[kasidit-pattern] name=a file=src/cart.js note='b c'\n```\nx\n```\n1. [kasidit-rule]: scope=global rule=“no tabs”",
];

const say = (text) => ({
  type: "assistant",
  message: { id: "m", role: "assistant", content: [{ type: "text", text }] },
});
const ask = (content) => ({ type: "user", message: { role: "user", content } });
const use = (name, input, content = "") => [
  {
    type: "assistant",
    message: { id: name, role: "assistant", content: [{ type: "tool_use", id: name, name, input }] },
  },
  ask([{ type: "tool_result", tool_use_id: name, content }]),
];

function transcript({ home, project }, ...rows) {
  const lines = rows.flat().map((row, uuid) => `${JSON.stringify({ ...row, uuid: String(uuid), cwd: project })}\n`);
  return put(`${home}/session.jsonl`, lines.join(""));
}

const audit = (path, { project }) => auditTranscript(path, { project, level: "ultra", checks: {} });
const turn = (places, ...rows) => audit(transcript(places, ask("fix it"), ...rows, say(CLAIMS[0])), places);
const record = (transcriptPath, places) => recordTurn(places, { transcriptPath, since: 0, now: 0 });

export const CONVERSATION = {
  "transcripts": {
    samples: ROWS.map((_, index) => `${ROWS.slice(index, index + 3).join("\n")}\n`),
    isJson: true,
    async parse(text, places) {
      const path = put(`${places.home}/session.jsonl`, text);
      return [await audit(path, places), await record(path, places), readEnding(path)?.message];
    },
  },
  "Codex transcripts": {
    samples: [OLDER, CURRENT].flatMap((rows) => linesOf(rows).map((_, at, lines) => lines.slice(at, at + 4).join(""))),
    isJson: true,
    async parse(text, places) {
      const path = put(`${places.home}/session.jsonl`, linesOf([header()])[0] + text);
      return [await audit(path, places), await record(path, places), (await codex.readEnding(path))?.message];
    },
  },
  "shell lines": {
    samples: SHELL_LINES,
    parse: (command, places) => turn(places, use("Bash", { command }, "src/cart.js:1:a\n3 passed in 0.1s")),
  },
  "runner commands and output": {
    samples: [
      ...RUNS.map(({ command, output }) => `${command} 2>&1 | cat\n${output}`),
      "git diff\ndiff --git a/a.js b/a.js\n--- a/a.js\n+++ b/a.js\n@@ -1,2 +1,2 @@\n-a\n+b",
      "grep -rn total src\nsrc/cart.js:1:total\nsrc/cart.js-2-b",
    ],
    parse(text, places) {
      const [command] = text.split("\n", 1);
      return turn(places, use("Bash", { command }, text.slice(command.length + 1)));
    },
  },
  "edits and searches": {
    samples: [
      'it.skip("a", () => {\n  expect(a).toBe(1); // b\n});\n@pytest.mark.skip\ndef test_a():\n  assert a\nsrc/a.js:1:b',
    ],
    parse: (text, places) =>
      turn(
        places,
        use("Grep", { pattern: "a", output_mode: "content" }, text),
        use("Edit", { file_path: `${places.project}/a.test.js`, old_string: text, new_string: text.slice(9) }),
        use("Read", { file_path: text }, text),
      ),
  },
  "claims and labels": {
    samples: CLAIMS,
    parse: (text, places) => turn(places, use("Bash", { command: "pytest tests/cart" }, "3 passed in 0.1s"), say(text)),
  },
  "what a prompt reports or permits": { samples: REQUESTS, parse: (text, places) => turn(places, ask(text)) },
  "emit lines": {
    samples: EMIT_LINES,
    parse(text, places) {
      for (const folder of [places.center, `${places.project}/.kasidit`]) removeIfExists(folder);
      return record(transcript(places, say(text)), places);
    },
  },
};
