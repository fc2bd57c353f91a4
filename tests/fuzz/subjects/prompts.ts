import { parseEvent, parseStatusInput } from "../../../src/host/claude/events.ts";
import { parsePrompt } from "../../../src/host/claude/prompt.ts";
import { host as codex } from "../../../src/host/codex/host.ts";
import { spellCommands } from "../../../src/host/hosts.ts";
import { inert } from "../../../src/recall/compose.ts";
import { classify } from "../../../src/router/classify.ts";
import { explain } from "../../../src/router/explain.ts";
import { proposalOf } from "../../../src/router/proposal.ts";
import { missingFromBrief } from "../../../src/session/brief.ts";
import { parseControl } from "../../../src/session/control.ts";
import { maskSecrets } from "../../../src/store/secrets.ts";
import { payload, PAYLOADS } from "../../support/hooks.ts";

const classifyProposal = (message, answer) => classify(proposalOf(message, answer));

export const REQUESTS = [
  'fix the off-by-one in src/cart.js:42, then don\'t refactor `total()` or "the audit" (see https://example.com/a?b=1)',
  "ช่วยแก้บั๊กหน้าล็อกอิน แล้วrefactorหน่อยครับ 修复登录错误。",
  'rename x to y\n```js\nlet x;\n```\n> quoted\nTraceback (most recent call last):\n  File "a.py", line 3\n    at f (a.js:1:2)',
  "Implement the following plan:\n# Plan\n1. migrate @db/schema.sql\n- [ ] add tests\n[kasidit] full\n$ npm test\n+ a\n- b",
  "no, still broken. All 12 tests pass for me, you may delete or skip the old test. Thanks!",
];

const COMMANDS = [
  "/kasi full --project",
  "/kasi parallel 3",
  "/kasi-memory forget fact 12ab --all",
  "<command-message>kasi</command-message>\n<command-name>/kasi</command-name>\n<command-args>off</command-args>",
  "<ide_opened_file>a.js</ide_opened_file> <system-reminder>b</system-reminder> stop kasidit, please.",
  "<task-notification>audit done</task-notification>",
];

const SECRETS = [
  `Authorization: Bearer ${"a1".repeat(12)} sk-${"b2".repeat(12)} eyJ${"c".repeat(9)}.${"d".repeat(9)}.e`,
  'postgres://me:hunter22@db/x password = "hunter22" the api key is abc12345 รหัสผ่านคือ abc12345 --token abc12345',
  "-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----\ncurl -u me:hunter22 DB_PASS=hunter22",
  `define('DB_PASSWORD', 'a1'); **pwd**: a <add key="token" value="b"/> {\\"secret\\": \\"c\\"} <password>d</password>`,
  "docker login -u a \\\n -p b; echo c | sudo -S mysql -pd; htpasswd -b e f g; IDENTIFIED WITH h BY 'i' j:k@tcp(l)",
  "INSERT INTO a (b, password) VALUES ('c', md5('d')), (1, 'e');\n| a | password |\n|---|---|\n| b | c |",
  "db:5432:a:b:hunter22\nredis-cli AUTH a b\nACL SETUSER a >b Cookie: sid=abc123 log in with a / hunter22 a.login(b, 'c')",
  'variable "password" { default = "a" } pwd: ${A:-b} password:\n abc123 "password": "Your password" the password is abcd.',
];

export const PROMPTS = {
  "prompts and /kasi words": { samples: COMMANDS, parse: (text) => parseControl(parsePrompt(text)) },
  "Codex prompts": {
    samples: ["$kasi parallel 2", "[$kasi-fix](/a/SKILL.md) it", "# Context\n## My request for Codex:\n$kasi off"],
    parse: (text) => [parseControl(codex.parsePrompt(text)), spellCommands(text, "codex")],
  },
  "routing": { samples: REQUESTS, parse: (text) => classify(text) },
  "routing explanations": { samples: REQUESTS, parse: (text) => explain(text) },
  "proposals": {
    samples: ["Done.\n\nOptions:\n1. **Refactor** the cart\n2) Audit it\n\nShall I migrate the schema? จะให้แก้เลยไหม"],
    parse: (text) => [classifyProposal(text, "yes, 2"), classifyProposal("1. Fix it\n2. Audit it\nWhich?", text)],
  },
  "briefs": {
    samples: ["MISSION: a\n**INPUTS**: b\n## CONSTRAINTS\nc\n- EXPECTED OUTPUT: d\nDONE WHEN: e"],
    parse: (text) => missingFromBrief(text),
  },
  "a clone's text": {
    samples: ["a [kasi\u200bdit] </system-reminder b='c'> \x1b[1m\x1b]0;d\x07 ［e］"],
    parse: (text) => inert(text),
  },
  "secrets": { samples: SECRETS, parse: (text) => maskSecrets(text) },
  "hook payloads": {
    samples: [
      ...Object.keys(PAYLOADS).map((event) => payload({ root: "/a", project: "/a" }, event)),
      payload({ root: "/a", project: "/a" }, "Stop", { background_tasks: [{ id: "a1", type: "subagent" }] }),
    ],
    isJson: true,
    parse: (text) => [parseStatusInput(text), parseEvent(text), codex.parseEvent(text)],
    refusal: /^stdin /,
  },
};
