import assert from "node:assert/strict";
import { wasRewound } from "../../src/host/claude/transcript/ending.ts";
import { listFolder } from "../../src/store/files.ts";
import { installed, IS_OLDEST } from "../support/client.ts";
import { layersIn } from "../support/hooks.ts";
import { KEYS, openScreen, until } from "../support/screen.ts";

const FIX = "fix the off-by-one error in the pagination helper";
const LOG = "Done.\n[kasidit-log] kind=fix-single mode=lite turns=1 outcome=pass";
// The oldest client's screen has other words.
const test = (name, fn) => Deno.test({ name, fn, ignore: IS_OLDEST });

test("Esc before the first output withdraws the rules, and they come again with the prompt", async () => {
  using box = await installed();
  await using screen = await openScreen(box);
  const answer = Promise.withResolvers();
  await screen.send(FIX, () => answer.promise);
  await screen.press(KEYS.escape);
  await screen.shows("pagination");
  answer.resolve("late");
  const context = await screen.say(FIX);
  assert.deepEqual(layersIn(context), ["lite"]);
  assert.match(context, /routing → lite\. kind=fix-single/);
  assert.deepEqual(layersIn(await screen.say("go on")), ["lite"]);
});

test("after a rewind the rules come back, with the first prompt at which the host has told of it", async () => {
  using box = await installed();
  await using screen = await openScreen(box);
  await screen.say("hello");
  await screen.say(FIX);
  await screen.press(KEYS.escape, KEYS.escape);
  await screen.shows("Rewind");
  await screen.press(KEYS.up, KEYS.enter);
  await screen.shows("Restore conversation");
  await screen.press(KEYS.enter);
  // The host writes its transcript a moment late, and only a scripted model answers sooner than that.
  const answerOnceTold = async () => {
    const folder = `${box.claude}/projects/${listFolder(`${box.claude}/projects`)[0].name}`;
    const isTold = ({ name, isFile }) => isFile && wasRewound(`${folder}/${name}`, 0);
    await until(() => listFolder(folder).some(isTold), () => "a rewind in the transcript");
    return "ok";
  };
  assert.ok(!(await screen.say("fix the rounding error in the pagination helper", answerOnceTold)).includes(FIX));
  assert.deepEqual(layersIn(await screen.say("go on")), ["lite"]);
});

test("the status line agrees with /kasi-status after a turn ends the mission, and after /clear on Opus", async () => {
  using box = await installed({}, ["--statusline"]);
  await using screen = await openScreen(box);
  const status = async (...words) => {
    await screen.press("/kasi-status", KEYS.enter);
    for (const each of words) await screen.shows(each);
  };
  const settings = JSON.parse(box.read(`${box.claude}/settings.json`));
  settings.statusLine.command += ` | tee -a '${box.root}/lines'`;
  box.write(`${box.claude}/settings.json`, JSON.stringify(settings));
  const lineIs = (line) => {
    const last = () => box.exists("../lines") && box.read("../lines").trim().split("\n").at(-1);
    return until(() => last() === line, last);
  };
  await screen.say(FIX);
  await lineIs("kasidit router → lite · fix-single · failed 0/4");
  await screen.say("go on", LOG);
  await lineIs("kasidit router");
  await status("mission: none");
  await screen.press("/clear", KEYS.enter);
  await status("tier: opus,");
  await screen.say(FIX);
  await lineIs("kasidit router → lite · fix-single · failed 0/4");
  await status("counter: 0/4");
});
