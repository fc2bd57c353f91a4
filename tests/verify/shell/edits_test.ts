import assert from "node:assert/strict";
import { analyseRun } from "../../../src/verify/commands/analyse.ts";
import { effects } from "./samples.ts";

/** Paths from the project, with `-` before a deleted one. */
async function edits(...run: Parameters<typeof effects>) {
  return (await effects(...run)).filter((effect) => effect.type === "edit")
    .map(({ path, deleted }) => (deleted ? "-" : "") + (path.replace(/^\/project\/?/, "") || "."));
}

Deno.test("the files that a command changes are named", async () => {
  const cases: [string, string[]][] = [
    ["sed -i 's/a/b/' a.ts b.ts", ["a.ts", "b.ts"]],
    ["sed -i '' -e 's/a/b/' -e 's/c/d/' a.ts", ["a.ts"]],
    ["sed -Ei.bak 's/a/b/' 'my file.ts'", ["my file.ts"]],
    ["perl -0pi -e 's/a/b/' ตะกร้า.ts", ["ตะกร้า.ts"]],
    ["perl -i -pe 's/a/b/' a.ts", ["a.ts"]],
    ["echo x >> a.ts 2>/dev/null", ["a.ts"]],
    ["cat > a.ts <<'EOF'\nrm b.ts > c.ts\nEOF\nrm -f d.ts", ["a.ts", "-d.ts"]],
    ["{ echo a; } > a.ts", ["a.ts"]],
    ["echo x | sudo tee -a a.ts", ["a.ts"]],
    ["mv a.ts b.ts", ["-a.ts", "b.ts"]],
    ["cp /tmp/a.ts src", ["src/a.ts"]],
    ["git mv a.ts src/", ["-a.ts", "src/a.ts"]],
    ["git rm -r old", ["-old"]],
    ["git checkout HEAD -- a.ts; git restore -s main b.ts", ["a.ts", "b.ts"]],
    ["git apply fix.diff; patch -p1 < fix.diff", [".", "."]],
    ["git apply <<EOF\n--- a/a.ts\n+++ b/a.ts\nEOF", ["a.ts"]],
    ["find src -name '*.ts' -exec sed -i s/a/b/ {} +", ["src/**/*.ts"]],
    ["grep -rl a . | xargs sed -i s/a/b/", ["**/*"]],
    ["grep -rl a docs --include='*.md' | xargs sed -i s/a/b/", ["docs/**/*.md"]],
    ["git ls-files '*.md' | xargs sed -i s/a/b/", ["**/*.md"]],
    ["cd src && rm ../a.ts; (cd lib; rm b.ts); rm c.ts", ["-a.ts", "-src/lib/b.ts", "-src/c.ts"]],
    ['D=src; for f in a b; do sed -i s/a/b/ "$D/${f}.ts"; done', ["src/a.ts", "src/b.ts"]],
    ["python3 - <<'EOF'\np = 'a.py'\ns = open(p).read()\nopen(p, 'w').write(s)\np = 'b.py'\nEOF", ["a.py"]],
    [`node -e "fs.writeFileSync('a.js', '')"`, ["a.js"]],
  ];
  for (const [command, expected] of cases) assert.deepEqual(await edits(command), expected, command);
});

Deno.test("what changes no file, or none that can be named, is no edit", async () => {
  const commands = [
    "sed -n 1,5p a.ts",
    "perl -Mstrict -e 1 a.ts",
    "ls 2>&1 >/dev/null",
    "echo 'a > b.ts'",
    "echo x >&2",
    "git checkout main",
    "git checkout -b fix/a.ts",
    "git restore --staged a.ts",
    "git rm --cached a.ts",
    "git apply --check fix.diff",
    "npx prettier --write .",
    'rm "$FILE"',
    'cd "$(mktemp -d)" && echo x > a.ts',
    "docker exec app rm a.ts",

    "[[ b > a.ts ]]",
    "echo $((2 > 1))",
    "((n > 1))",
    "git stash; sed -i s/a/b/ a.ts; git stash pop",
  ];
  for (const command of commands) assert.deepEqual(await edits(command), [], command);
});

Deno.test("an edit that failed or never ran is no edit", async () => {
  assert.deepEqual(
    await edits("sed -i s/a/ a.ts", "sed: -e expression #1, char 4: unterminated `s' command", "failed"),
    [],
  );
  assert.deepEqual(await edits("npm test && rm a.ts", "boom", "failed"), []);
  assert.deepEqual(await edits("git apply fix.diff", "error: patch failed: a.ts:1", "failed"), []);
  assert.deepEqual(await edits("sed -i s/a/b/ a.ts && npm test", "boom", "failed"), ["a.ts"]);
});

Deno.test("a program that rewrites a file is not taken for a check", async () => {
  assert.deepEqual((await effects(`python -c "open('a.py', 'w')"`)).map(({ type }) => type), ["edit"]);
});

Deno.test("home and Windows folders resolve from the run's own folder", async () => {
  const edit = async (command: string, cwd: string) =>
    (await analyseRun({ command, cwd, output: "", status: "ok" }, { checks: {} })).map(({ path }) => path);
  assert.deepEqual(await edit("echo > ~/a.ts", "/Users/me/shop"), ["/Users/me/a.ts"]);
  assert.deepEqual(await edit("echo > src/a.ts", "C:\\shop"), ["C:/shop/src/a.ts"]);
});

Deno.test("an edit tells how it was made, and whether it puts a file back", async () => {
  const cases: [string, string][] = [
    ["git checkout -b fix && sed -i s/a/b/ a.ts", "in-place"],
    ["echo x >> a.ts; echo x > a.ts", "append, overwrite"],
    ["git checkout -- a.ts; git show HEAD:a.ts > a.ts", "git restored, overwrite restored"],
    ["cp a.ts a.ts.bak; cp a.ts.bak a.ts", "copy, copy restored"],
    ["rm -f a.ts", "remove forced"],
    ["mv a.ts b.ts", "move /project/b.ts, move"],
  ];
  for (const [command, expected] of cases) {
    const told = (await effects(command)).filter(({ type }) => type === "edit").map((
      { how, restored, forced, movedTo },
    ) => [how, restored && "restored", forced && "forced", movedTo].filter(Boolean).join(" "));
    assert.equal(told.join(", "), expected, command);
  }
  assert.equal((await effects("ls; cat > a.ts <<E\nit.skip\nE\nls"))[0].text.trim(), "cat\nit.skip");
});
