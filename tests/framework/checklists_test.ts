import assert from "node:assert/strict";
import { BUILT_IN_CHECKLISTS } from "../../src/gravity/checklists.ts";

const ITEM = /^\d+\. \*\*(.+)\*\*\n +- Search: (.+)\n +- Why: .+\n +- False positive if .+$/gm;
const MAX_LENGTH = 4500;

/** For each checklist: an item, a faulty line that its pattern must find, and the mended line, which it must not. */
const SAMPLES = {
  "security-php": ["SQL built from strings", `$db->query("SELECT a WHERE id = $id");`, `$db->prepare("id = ?");`],
  "security-node": ["Mass assignment", "await User.create(req.body);", "await User.create({ name });"],
  "security-python": ["SQL built from strings", `db.execute(f"id = {id}")`, `db.execute("id = %s", [id])`],
  "security-go": ["Unbounded input", "io.ReadAll(r.Body)", "io.ReadAll(io.LimitReader(r.Body, limit))"],
  "security-general": ["Unchecked memory access", "sprintf(out, name);", `snprintf(out, size, "%s", name);`],
  "review-php": ["Loose comparison", "if ($a == $b) {", "if ($a === $b && $c !== $d) {"],
  "review-node": ["Promises that nobody awaits", "rows.forEach(async (row) => {", "for (const row of rows) {"],
  "review-python": ["Defaults made once", "def add(item, items=[]):", "def add(item, items=None):"],
  "review-go": ["Dropped errors", "n, _ := strconv.Atoi(text)", "n, err := strconv.Atoi(text)"],
  "review-general": ["Absent values taken as present", "let user = find(id).unwrap();", "let user = find(id)?;"],
  "perf-php": ["Counting and filtering in PHP", "$query->get()->count();", "$query->count();"],
  "perf-node": ["Blocking calls in a handler", "fs.readFileSync(path);", "await readFile(path);"],
  "perf-python": ["Data frames row by row", "for _, row in frame.iterrows():", "frame.price * frame.amount"],
  "perf-go": ["Compiled on every call", "\tre := regexp.MustCompile(word)", "var re = regexp.MustCompile(word)"],
  "perf-general": ["Filters that cannot use an index", "WHERE name LIKE '%son'", "WHERE name LIKE 'son%'"],
};

/** The patterns are ripgrep's, whose leading `(?i)` is a flag in JavaScript. */
function compile(search) {
  const source = search.slice(1, -1);
  return source.startsWith("(?i)") ? new RegExp(source.slice(4), "i") : new RegExp(source);
}

for (const [name, [title, faulty, mended]] of Object.entries(SAMPLES)) {
  Deno.test(`${name} is short, each item is whole, and its patterns work`, () => {
    const text = BUILT_IN_CHECKLISTS.get(name);
    const searches = new Map([...text.matchAll(ITEM)].map(([, title, search]) => [title, search]));
    assert.equal(searches.size, text.match(/^\d+\. /gm).length);
    assert.ok(searches.size >= 10 && searches.size <= 14 && text.length <= MAX_LENGTH);
    for (const search of [...searches.values()].filter((search) => search.startsWith("`"))) {
      assert.doesNotMatch(search, /\(\?<?[=!]/, "ripgrep has no look-around");
      assert.doesNotMatch("x", compile(search), "the pattern matches anything");
    }
    assert.match(faulty, compile(searches.get(title)));
    assert.doesNotMatch(mended, compile(searches.get(title)));
  });
}

Deno.test("each security checklist looks for input that exhausts time or memory", () => {
  for (const stack of ["general", "go", "node", "php", "python"]) {
    const items = [...BUILT_IN_CHECKLISTS.get(`security-${stack}`).matchAll(ITEM)];
    const searches = new Map(items.map(([, title, search]) => [title, search]));
    assert.ok(searches.has("Unbounded input"), stack);
    // Go's own engine takes linear time.
    if (stack === "go") continue;
    const blowsUp = compile(searches.get("Regular expressions that blow up"));
    assert.match("/^([a-z]+)+$/", blowsUp, stack);
    assert.doesNotMatch("/^[a-z]+$/", blowsUp, stack);
  }
});
