import { hookArguments, hookSession, payload } from "../tests/support/hooks.ts";
import { type Box, EXECUTABLE, sandbox } from "../tests/support/sandbox.ts";
import { PROMPT, writeStores } from "./fixtures.ts";
import { percentile, ratio, runTrial, table } from "./measure.ts";

interface Case {
  box: Box;
  prompt: string;
  /** What happens before each prompt, outside the timed part. */
  before?: (round: number) => unknown;
  wall: number[];
  cpu: number[];
}

const [RECORDS, FACTS, WARM_UPS] = [100_000, 5000, 2];
const ENGLISH = { prompt: PROMPT, fact: "page numbers in the pagination helper start at one" };
const THAI = { prompt: "ช่วยแก้บั๊กการปัดเศษในใบกำกับภาษีให้หน่อย", fact: "ใบกำกับภาษีต้องปัดเศษสองตำแหน่ง" };
const THAI_WORDS = "ตะกร้า คิว รายงาน ราคา อีเมล สมาชิก คลังสินค้า รูปภาพ การค้นหา บัญชี ขนส่ง".split(" ");

/** Prints the hook's reply, then its wall and CPU milliseconds. */
const STOPWATCH = `import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:])
wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
print(wall * 1000, (used.ru_utime + used.ru_stime) * 1000)`;

/** The prompt hook with large stores, one fact of which it sends, against the same prompt with none. */
export async function storesReport(rounds: number): Promise<string> {
  using boxes = new DisposableStack();
  const bare = ({ prompt }: typeof ENGLISH): Case => ({ box: boxes.use(sandbox()), prompt, wall: [], cpu: [] });
  const stocked = (language: typeof ENGLISH, before?: (box: Box, fact: string) => unknown): Case => {
    const made = bare(language);
    writeStores(made.box, RECORDS, language === THAI ? 0 : FACTS);
    addFacts(made.box, [...language === THAI ? thaiFacts() : [], language.fact]);
    return { ...made, before: (round) => before?.(made.box, `worker w${round} drains its queue at night`) };
  };
  const [english, thai] = [bare(ENGLISH), bare(THAI)];
  const rows: [string, Case, Case][] = [
    ["English", stocked(ENGLISH), english],
    ["Thai", stocked(THAI), thai],
    ["English, just after the model saved a fact", stocked(ENGLISH, saveFact), english],
    [
      "English, just after another program added a fact",
      stocked(ENGLISH, (box, fact) => addFacts(box, [fact])),
      english,
    ],
  ];
  for (let round = 0; round < WARM_UPS + rounds; round++) {
    for (const none of [english, thai]) await time(none, round);
    for (const [name, full] of rows) {
      if (!(await time(full, round)).includes("- fact: ")) throw new Error(`no fact was sent in the case "${name}"`);
    }
  }
  const median = (times: number[]): number => percentile(times.slice(WARM_UPS), 0.5);
  return table(
    ["Prompt hook with 100,000 records and 5,000 facts, against none", "Wall time", "CPU time"],
    rows.map((
      [name, full, none],
    ) => [name, ...(["wall", "cpu"] as const).map((clock) => ratio(median(full[clock]), median(none[clock])))]),
  );
}

async function time({ box, prompt, before, wall, cpu }: Case, round: number): Promise<string> {
  await before?.(round);
  box.write(`${box.center}/session-s1.json`, "{}");
  const command = ["python3", "-c", STOPWATCH, EXECUTABLE, ...hookArguments("UserPromptSubmit")];
  const output = await runTrial({ box, command, stdin: payload(box, "UserPromptSubmit", { prompt }) });
  const [, wallTime, cpuTime] = /([\d.]+) ([\d.]+)\n$/.exec(output)!;
  wall.push(Number(wallTime));
  cpu.push(Number(cpuTime));
  return output;
}

async function saveFact(box: Box, fact: string): Promise<void> {
  await hookSession(box).stop(`[kasidit-memory] fact="${fact}"`);
  if (!box.read(`${box.center}/memory.jsonl`).includes(fact)) throw new Error("the stop hook saved no fact");
}

function addFacts(box: Box, facts: string[]): void {
  const lines = facts.map((fact) => `${JSON.stringify({ ts: "2026-01-01T00:00:00Z", fact, project: box.project })}\n`);
  box.write(`${box.center}/memory.jsonl`, lines.join(""), { append: true });
}

function thaiFacts(): string[] {
  const word = (index: number): string => THAI_WORDS[index % THAI_WORDS.length]!;
  return Array.from(
    { length: FACTS },
    (_, index) => `บริการ${word(index)} ${index} อ่านค่าของ${word(index >> 4)}ตอนเริ่มทำงาน`,
  );
}
