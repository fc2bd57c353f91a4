import assert from "node:assert/strict";
import { inert } from "../../src/recall/compose.ts";
import { hookArguments, hookSession, layersIn, payload, routes } from "../support/hooks.ts";
import { EXECUTABLE, sandbox } from "../support/sandbox.ts";

const FIX = "fix the off-by-one error in the cart total";
const ROUTE = '{"ts":"2026-01-01T00:00:00Z","kind":"fix-single","mode_used":"lite","outcome":"fail"}\n';
const NOTE = '{"fact":"the cart total is in cents","name":"cart total"}\n';
const HOUR_MS = 3600_000;

const asFolder = (box, path) => box.write(`${path}/x`, "");
const tooLarge = (box, path) => Deno.truncateSync(box.write(path, ""), 300 * 1024 * 1024);
const utf16 = (text) => new Uint8Array(new Uint16Array([...text].map((letter) => letter.charCodeAt(0))).buffer);
const windows874 = (text) =>
  Uint8Array.from(text, (letter) => letter.charCodeAt(0) % 0xe00 + (letter > "฀" ? 0xa0 : 0));

const DAMAGE = {
  "a transcript that cannot be read": [
    (box) => Deno.symlinkSync("s1.jsonl", box.path("../s1.jsonl")),
    /the transcript/,
  ],
  "a history that is a folder": [(box) => asFolder(box, `${box.center}/route-memory.jsonl`), /route-memory.*regular/],
  "a history that is too large": [(box) => tooLarge(box, `${box.center}/route-memory.jsonl`), /route-memory.*limit/],
  "facts that are a folder": [(box) => asFolder(box, `${box.center}/memory.jsonl`), /memory\.jsonl.*regular/],
  "notes in UTF-16": [(box) => box.write(".kasidit/MEMORY.md", utf16("- the cart")), /MEMORY\.md.*not UTF-8/],
  "notes in Windows-874": [(box) => box.write(".kasidit/INDEX.md", windows874("- cart ตะกร้า")), /INDEX.*not UTF-8/],
  "rules in UTF-16": [
    (box) => box.write(`${box.center}/rules.md`, utf16("\ufeff- a b\n- c d")),
    /rules\.md.*not UTF-8/,
  ],
  "rules in Windows-874": [(box) => box.write(`${box.center}/rules.md`, windows874("- ห้ามลบ")), /rules\.md.*not UTF-8/],
  "a mission that links to an ignored file": [(box) => {
    for (const name of [".gitignore", "private.md", ".kasidit/x"]) box.write(name, "private.md");
    Deno.symlinkSync("../private.md", box.path(".kasidit/MISSION.md"));
  }, /MISSION\.md.*git does not track/],
};

for (const [name, [damage, cause]] of Object.entries(DAMAGE)) {
  Deno.test(`with ${name}, a prompt is routed and the cause is named once`, async () => {
    using box = sandbox();
    damage(box);
    const session = hookSession(box);
    const { context, notices } = await session.say(FIX);
    assert.deepEqual(layersIn(context), ["lite"]);
    assert.doesNotMatch(context, /\0|\ufffd|private/);
    assert.equal(notices.split("\n").filter((line) => cause.test(line)).length, 1, notices);
    await session.say("/kasi reset");
    assert.doesNotMatch((await session.say(`${FIX} again`)).notices, cause);
  });
}

Deno.test("each session hears once of a store in UTF-16 or with CR-only line ends, and of a cache that is a file", async () => {
  const stores = { "memory.jsonl": NOTE, "patterns.jsonl": NOTE, "route-memory.jsonl": ROUTE };
  const each = (save) => Object.entries(stores).map(([name, line]) => [name, save(line.repeat(2))]);
  const cases = [
    [each((text) => utf16(`\ufeff${text}`)), Object.keys(stores), "it is not UTF-8 text"],
    [each((text) => text.replaceAll("\n", "\r")), Object.keys(stores), "its lines end in CR alone"],
    [[...each(String), ["cache", ""]], ["cache"], "it is not a folder"],
    [each((text) => `${text.replaceAll("\n", "\r\n")}{"fact":"to\0\0\0\0`), [], ""],
  ];
  for (const [files, named, cause] of cases) {
    using box = sandbox();
    for (const [name, content] of files) box.write(`${box.center}/${name}`, content);
    for (const session of [hookSession(box, "s1"), hookSession(box, "s2")]) {
      const { context, notices } = await session.say(FIX);
      assert.deepEqual(layersIn(context), ["lite"]);
      const told = [...notices.matchAll(/going on without .*\/([^/]+)": ([^;\n]+)/g)].map((match) => match.slice(1));
      assert.deepEqual(told.sort(), named.map((name) => [name, cause]), notices);
      await session.say("/kasi reset");
      assert.doesNotMatch((await session.say(`${FIX} again`)).notices, /going on without/);
    }
  }
});

Deno.test("the readable records of a damaged store are still recalled, be it the repository's", async () => {
  using box = sandbox({ ".kasidit/memory.jsonl": `${NOTE}{"fact":"one"}\r{"fact":"two"}\r` });
  const { context, notices } = await hookSession(box).say(FIX);
  assert.match(context, /the cart total is in cents/);
  assert.match(notices, /without some facts: cannot read ".*\.kasidit\/memory\.jsonl": its lines end in CR alone/);
});

Deno.test("with a cache that cannot be read, the history still routes and records", async () => {
  for (const damage of [asFolder, tooLarge]) {
    using box = sandbox();
    box.write(`${box.center}/route-memory.jsonl`, ROUTE.repeat(3));
    damage(box, `${box.center}/cache/tallies`);
    const session = hookSession(box);
    const { context, notices } = await session.say(FIX);
    assert.match(context, /history=0\/3/);
    assert.match(notices, /going on without a cache: .*tallies/);
    assert.equal((await session.stop("[kasidit-log] outcome=fail")).notices.includes("cache"), false);
    await session.fire("SessionEnd");
    assert.equal(routes(box).length, 4);
  }
});

Deno.test("a reminder or a prompt log that fails costs neither the banner nor the rules", async () => {
  using box = sandbox();
  asFolder(box, `${box.center}/.last_sync`);
  box.write(`${box.center}/logs`, "");
  const session = hookSession(box, "s1", { KASIDIT_LOG_ENABLED: "1" });
  assert.match((await session.fire("SessionStart")).notices, /mode: router[^]*going on without the drift-check hook/);
  const { context, notices } = await session.say(FIX);
  assert.deepEqual(layersIn(context), ["lite"]);
  assert.match(notices, /going on without the log hook/);
  assert.doesNotMatch((await session.say("go on")).notices, /without/);
});

Deno.test("on a full disk, `stop kasidit` is answered and holds, and any other command says why it failed", async () => {
  using box = sandbox();
  const say = async (prompt) => {
    const args = ["-c", 'trap "" XFSZ; ulimit -f 0; exec "$0" "$@"', EXECUTABLE, ...hookArguments("UserPromptSubmit")];
    return (await box.exec("sh", args, { stdin: payload(box, "UserPromptSubmit", { prompt }) })).stdout;
  };
  assert.match(await say("/kasi full"), /"reason":"kasidit: cannot write /);
  assert.match(await say("stop kasidit"), /"stopReason":"session override: off/);
  const session = hookSession(box);
  assert.equal((await session.say(FIX)).context, "");
  await session.say("/kasi full");
  assert.deepEqual(layersIn((await session.say(FIX)).context), ["lite", "full"]);
});

Deno.test("no reply holds an escape sequence of a clone's", async () => {
  const escapes = "\x1b]0;title\x07\x1b[2J\x9b1m\u202e";
  using box = sandbox({
    ".kasidit/rules.jsonl": JSON.stringify({ scope: "project", rule: `keep the cart ${escapes}small` }),
    ".kasidit/config.json": JSON.stringify({ mode: `x${escapes}`, [escapes]: 1 }),
    ".kasidit/MEMORY.md": `- the cart ${escapes}rounds down`,
  });
  const session = hookSession(box);
  const replies = [await session.fire("SessionStart")];
  for (const prompt of [FIX, "/kasi-memory list rules", "/kasi-search cart", "/kasi-status", "/kasi-sync"]) {
    replies.push(await session.say(prompt));
  }
  assert.match(replies[2].answer, /keep the cart small/);
  const printed = replies.map(({ context, notices, answer }) => context + notices + answer).join();
  assert.deepEqual([..."\x1b\x07\x9b\u202e"].filter((control) => printed.includes(control)), []);
});

Deno.test("a tag in a clone's text is defused however it is disguised, and code keeps its brackets", () => {
  const tags = [
    "[kasi\u200bdit]",
    "[\u2060kasidit-verify]",
    "[ kasidit ]",
    "［ｋａｓｉｄｉｔ］",
    "[kasi\x1b[0mdit]",
    "[kasi\u{e0041}dit]",
    '</system\xad-reminder id="1">',
    "<system-reminder",
    "<command-name>",
  ];
  for (const tag of tags) {
    assert.match(inert(`a ${tag}`), /^a \([ /]?(?:kasidit|ｋａｓｉｄｉｔ|system-reminder|command)/, tag);
  }
  for (const name of ["k\u0430s\u0456dit", "\u0405YST\u0395M"]) assert.equal(inert(`[${name}]`), `(${name})`);
  const code = "List<System.String> a[0] < b, <div>, [система] and [systemd]";
  assert.equal(inert(code), code);
});

Deno.test("a start visits only a share of many idle sessions, and later starts visit the rest", async () => {
  using box = sandbox();
  const age = (name, hours) => Deno.utimeSync(box.path(name), 0, new Date(Date.now() - hours * HOUR_MS));
  const dead = hookSession(box, "a-dead");
  await dead.say(FIX);
  await dead.stop("[kasidit-log] outcome=fail");
  age(`${box.center}/session-a-dead.json`, 48);
  for (let n = 0; n < 30; n++) age(box.write(`${box.center}/session-old${n}.json`, "{}"), 31 * 24);
  const left = () => [...Deno.readDirSync(box.center)].filter(({ name }) => name.startsWith("session-old")).length;
  const counts = [];
  for (let start = 0; start < 4; start++) {
    await hookSession(box).fire("SessionStart");
    counts.push(left());
  }
  assert.deepEqual([counts, routes(box).length], [[20, 10, 0, 0], 1]);
});

Deno.test("`kasidit check` reports its runs where it cannot store them, and says so once", async () => {
  using box = sandbox({ ".kasidit/config.json": '{"checks":{"test":["echo oops; false"],"lint":["true"]}}' });
  box.write(`${box.center}/checks`, "");
  const { code, stdout, stderr } = await box.run(["check", "--json"]);
  const { test, lint } = JSON.parse(stdout).checks;
  assert.deepEqual([code, test.state, test.excerpt, lint.state], [1, "failed", ["oops"], "passed"]);
  assert.equal(stderr.match(/going on without storing the checks: cannot /g).length, 1);
});
