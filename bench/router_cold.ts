// Times the first reading of a prompt in a fresh process with no code cache, as a hook pays it:
// deno run -A bench/router_cold.ts
import { type PromptContext, readPrompt } from "../src/mission/read_prompt.ts";

const RUNS = 41;
const PROMPTS = {
  short: "fix the login bug in src/auth.ts",
  long: "When I open an invoice from the search results and then press back, the search box is empty again and I " +
    'have to type "everything" a second time. It should remember what I typed, see SearchBox.tsx.',
  Thai: "ช่วยแก้บั๊กหน้าล็อกอินให้หน่อยครับ กดแล้วไม่ไปไหน",
  pasted: "why does this fail\nTypeError: x is undefined\n    at total (cart.js:1:2)\nplease fix",
};

const CONTEXT: PromptContext = {
  mission: {
    level: "lite",
    work: "fix",
    topic: Array.from({ length: 80 }, (_, index) => index),
    turns: 2,
    edited: true,
    committed: false,
  },
  lastTurn: { edited: 2, message: "I changed the offset in the helper, and the tests pass. ".repeat(20) },
};

function deno(...args: string[]): string {
  const { success, stdout } = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
  if (!success) throw new Error(`Cannot run "deno ${args.join(" ")}": it failed`);
  return new TextDecoder().decode(stdout);
}

const [prompt] = Deno.args;
if (prompt) {
  const start = performance.now();
  readPrompt({ type: "words", text: prompt }, CONTEXT);
  console.log(String(performance.now() - start));
} else {
  const bundle = Deno.makeTempFileSync({ suffix: ".js" });
  deno("bundle", "--quiet", "--minify", "--output", bundle, "bench/router_cold.ts");
  console.log("| Prompt | Characters | Fastest | Median |\n| --- | --- | --- | --- |");
  for (const [name, text] of Object.entries(PROMPTS)) {
    const times = Array.from(
      { length: RUNS },
      () => Number(deno("run", "--no-config", "--no-code-cache", bundle, text)),
    ).sort((a, b) => a - b);
    console.log(`| ${name} | ${text.length} | ${times[0]!.toFixed(1)} ms | ${times[RUNS >> 1]!.toFixed(1)} ms |`);
  }
  Deno.removeSync(bundle);
}
