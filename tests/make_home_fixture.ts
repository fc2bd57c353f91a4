// Usage: deno task fixture RELEASE [EXECUTABLE]. Installs and uses a release in a throwaway home, and keeps every file
// that it stored there in tests/fixtures/homes/RELEASE.json. The home is left with a conversation still open.
import { ROOT } from "../scripts/process.ts";
import { listFolder } from "../src/store/files.ts";
import { payload } from "./support/hooks.ts";
import { EXECUTABLE } from "./support/sandbox.ts";
import { conversation, FAIL, PASS } from "./verify/conversation.ts";

const [release, executable = EXECUTABLE] = Deno.args;
if (!release) throw new Error("usage: deno task fixture RELEASE [EXECUTABLE]");

const SAVED = `[kasidit-memory] fact="the cart total is in cents"
[kasidit-memory] fact="the cart keeps its coupons in Redis"
[kasidit-pattern] name=cart-total file=src/cart.js note="sums the lines"
[kasidit-rule] scope=project rule="leave the generated prices alone" never_edit="gen/**"
[kasidit-rule] scope=global rule="answer in short sentences"
[kasidit-log] kind=fix-single mode=lite turns=1 outcome=pass`;
/** Locks and the client's own files are not data, and checklists are long copies of the built-in ones. */
const LEFT_OUT = /\/(?:locks|lock|commands|\.?agents|CHECKLISTS|bin|cache)$/;

using chat = conversation({
  "package.json": '{"scripts":{"test":"node --test"}}',
  "src/cart.js": "// Prices the basket.\nexports.total = (a, b) => a + b;\n",
  ".kasidit/config.json": '{"checks":{"lint":["true"]}}',
});
chat.time = Date.now();
const env = { CLAUDE_PROJECT_DIR: chat.project, KASIDIT_LOG_ENABLED: "1" };
const installed = `${chat.home}/.local/bin/kasidit`;

/** An older release lacks some commands, which is no error. */
async function run(program, ...args) {
  const { code, stdout, stderr } = await chat.exec(program, args, { env });
  if (code !== 0) console.error(`kasidit ${args.join(" ")}: ${stderr.trim()}`);
  return stdout;
}

async function fire(event, fields = {}) {
  const { hooks: [{ args }] } = JSON.parse(chat.read(`${chat.claude}/settings.json`)).hooks[event][0];
  await chat.exec(installed, args, {
    env,
    stdin: payload(chat, event, { transcript_path: chat.transcript, ...fields }),
  });
}

async function turn(prompt, output, message) {
  await fire("UserPromptSubmit", { prompt });
  chat.prompt(prompt).edit("src/cart.js").shell("npm test | tail", output).say(message);
  await fire("Stop", { last_assistant_message: message });
}

await chat.git("init", "-q");
await chat.git("remote", "add", "origin", "https://example.com/shop.git");
await run(executable, "install");
await run(installed, "init");
await run(installed, "mode", "router", "--global");
await fire("SessionStart");
await turn("fix the off-by-one error in the cart total", PASS, `The tests pass.\n${SAVED}`);
await fire("UserPromptSubmit", { prompt: "/kasi-runbook cart-fix" });
for (const prompt of ["/kasi full", "/kasi parallel 2"]) await fire("UserPromptSubmit", { prompt });
await turn("add a discount field to the checkout page", FAIL, "All tests pass.");
await run(installed, "check", "lint");
await run(installed, "share", "fact", "coupons");
await run(installed, "promote", "rule", "generated prices");
await run(installed, "install", "--host", "codex");
const exported = await run(installed, "memory", "export");
if (exported) chat.write(`${chat.home}/export.json`, exported);

const files = {};
function keep(path) {
  if (LEFT_OUT.test(path)) return;
  if (Deno.statSync(path).isDirectory) return listFolder(path).forEach(({ name }) => keep(`${path}/${name}`));
  const name = path === chat.transcript ? "s1.jsonl" : path.slice(chat.root.length + 1);
  files[name] = chat.read(path).replaceAll(chat.transcript, "/ROOT/s1.jsonl").replaceAll(chat.root, "/ROOT");
}
[chat.home, chat.path(".kasidit"), chat.path("src"), chat.path("package.json")].forEach(keep);
Deno.mkdirSync(`${ROOT}/tests/fixtures/homes`, { recursive: true });
Deno.writeTextFileSync(`${ROOT}/tests/fixtures/homes/${release}.json`, `${JSON.stringify(files, null, 2)}\n`);
console.log(Object.keys(files).join("\n"));
