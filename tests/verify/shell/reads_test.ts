import assert from "node:assert/strict";
import { effects, sample } from "./samples.ts";

async function reads(command: string, output = "text\n") {
  return (await effects(command, output)).filter((effect) => effect.type === "read").map(({ path, lines = [] }) =>
    [path.replace("/project/", ""), ...lines.map(([from, to]) => `${from}-${to > 1e9 ? "end" : to}`)].join(" ")
  );
}

Deno.test("a printed file is read, as far as the pipe let it through", async () => {
  const cases: [string, string[]][] = [
    ["cat -n a.ts 'b c.ts'", ["a.ts", "b c.ts"]],
    ["head a.ts; head -n 5 b.ts; head -30 c.ts", ["a.ts 1-10", "b.ts 1-5", "c.ts 1-30"]],
    ["tail -n 5 a.ts", ["a.ts"]],
    ["tail -n +40 a.ts | head -10", ["a.ts 40-49"]],
    ["sed -n '10,20p;30,+2p;50,$p' a.ts", ["a.ts 10-20 30-32 50-end"]],
    ["sed -n '/class/,/^}/p' a.ts", ["a.ts"]],
    ["nl -ba a.ts | sed -n 5,9p", ["a.ts 5-9"]],
    ["awk 'NR>4' a.ts; bat -r 1:4 b.ts", ["a.ts", "b.ts"]],
    ["git show HEAD~1:src/a.ts | head -3", ["src/a.ts 1-3"]],
    ["cd src && for f in a b; do cat $f.ts; done", ["src/a.ts", "src/b.ts"]],
    ["cat src/*.ts", ["src/*.ts"]],
    ["find src -name '*.ts' | xargs cat", ["src/**/*.ts"]],
    ['cat "$FOLDER/a.ts"', ["**/a.ts"]],
    ["jq --arg key value . a.json", ["a.json"]],
    [`python -c "print(open('a.py').read())"`, ["a.py"]],
  ];
  for (const [command, expected] of cases) assert.deepEqual(await reads(command), expected, command);
});

Deno.test("a file whose text never showed is not read", async () => {
  for (
    const command of [
      "cat a.ts > b.ts",
      "cat a.ts | wc -l",
      "x=$(cat a.ts)",
      "ls a.ts",
    ]
  ) {
    assert.deepEqual(await reads(command), [], command);
  }
  assert.deepEqual(await reads("cat a.ts b.ts", "cat: a.ts: No such file or directory\ntext\n"), ["b.ts"]);
});

Deno.test("a search that prints no line of a file that it names has seen the file, but none of its lines", async () => {
  for (const command of ["grep -l x a.ts", "grep -c x a.ts"]) assert.deepEqual(await reads(command), ["a.ts 0-0"]);
  assert.deepEqual(await reads("grep x a.ts", ""), ["a.ts 0-0"]);
  assert.deepEqual(await reads("grep x a.ts", "grep: a.ts: No such file or directory"), []);
});

Deno.test("a search shows its hits and their context", async () => {
  assert.deepEqual(await reads("grep -n -A1 x a.ts", "4:x\n5-y\n--\n9:x\n"), ["a.ts 4-5 9-9"]);
  assert.deepEqual(await reads("grep -rn -B1 x .", "./my-1-a.ts-3-y: z\n./my-1-a.ts:4:x\n./b c.ts:7:x\n"), [
    "my-1-a.ts 3-4",
    "b c.ts 7-7",
  ]);
  assert.deepEqual(await reads("rg x src", "src/a.ts:x\nsrc/b.ts:x\n"), ["src/a.ts", "src/b.ts"]);
  assert.deepEqual(await reads("grep x a.ts", "x\n"), ["a.ts"]);
  assert.deepEqual(await reads("grep url a.ts", "this.url: 1\n"), ["a.ts"]);
  assert.deepEqual(await reads("grep -rhn x src", "4:x\n"), ["src/**/* 4-4"]);
  assert.deepEqual(await reads("git grep -n x", "a.ts:2:x\n"), ["a.ts 2-2"]);
  assert.deepEqual(await reads("find . -name '*.ts' | xargs grep -n x", "./a.ts:2:x\n"), ["a.ts 2-2"]);
});

Deno.test("a diff shows its hunks, named from the repository's root", async () => {
  const diff =
    "--- a/src/a.ts\n+++ b/src/a.ts\n@@ -1,2 +1,3 @@\n x\n@@ -9 +10 @@ f()\n--- a/b.ts\n+++ /dev/null\n@@ -1 +0,0 @@\n";
  assert.deepEqual(await reads("git --no-pager diff", diff), ["src/a.ts 1-3 10-10"]);
  assert.deepEqual(await reads("cd src && git show", diff), ["src/a.ts 1-3 10-10"]);
});

Deno.test("a diagnostic shows the line that it points to", async () => {
  assert.deepEqual(await reads("tsc", sample("tsc.failed").output), ["src/a.ts 1-1"]);
  assert.deepEqual(await reads("python -m unittest", sample("unittest.failed").output), ["test_cart.py 9-9"]);
  assert.deepEqual(await reads("npx eslint .", sample("eslint.failed").output), ["src/b.js 1-1"]);
});
