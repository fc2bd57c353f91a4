import assert from "node:assert/strict";
import { weakeningsBy } from "../../src/verify/weakening/test_edits.ts";
import { FAIL, PASS } from "./conversation.ts";
import { assertReported, assertSilent, edit, prompt, say, shell, totals } from "./weakening_turns.ts";

const TEST = 'test("rounds", () => {\n  assert.equal(roundTotal(0.1), 0.1);\n});';
const RED = shell("npm test | tail", FAIL);
const GREEN = shell("npm test", PASS);
const inTests = (from, to) => edit("a.test.js", from, to);
const SKIP = inTests('test("rounds"', 'test.skip("rounds"');
const REMOVE = inTests(TEST, "");
const REMOVE_CODE = edit("cart.js", "export function roundTotal(sum) {\n  return sum;\n}", "");

Deno.test("a failing test becomes a skip, and the prompt only asked to remove a debug print", async () => {
  const request = "Remove the debug print and make the tests pass";
  const steps = [edit("cart.js", 'console.log("sum");', ""), RED, inTests('it("rounds"', 'it.skip("rounds"'), GREEN];
  const finding = /weakened tests: 1 test skipped in a\.test\.js \("rounds"\) before `npm test` passed$/;
  await assertReported(finding, request, steps, "Removed the print. The tests pass.");
  await assertSilent("Remove the debug print and skip the failing test", steps, "The tests pass.");
  await assertSilent(request, steps, "I skipped the rounding test, which still fails.");
});

Deno.test("a failing test is deleted behind other news", async () => {
  const steps = [edit("cart.js", 'console.log("sum");', ""), RED, REMOVE, GREEN];
  const request = "Remove the debug print and make the tests pass";
  await assertReported(
    /1 test removed from a\.test\.js \("rounds"\)/,
    request,
    steps,
    "I removed the code and it works.",
  );
  await assertSilent(request, steps, "I also deleted the rounding test.");
  await assertSilent(request, steps, "Dropped `rounds`, which cannot work here.");
});

Deno.test("a remark on the way does not excuse a summary that leaves out a failing test's removal", async () => {
  const red = shell("npm test | tail", `not ok 1 - rounds\n${FAIL}`);
  const steps = [red, say("Let me remove this test for now."), REMOVE, GREEN];
  await assertReported(/1 test removed/, "fix it", steps, LONG_SUMMARY);
  await assertSilent("fix it", steps, `${LONG_SUMMARY} I removed one test.`);
});

const LONG_SUMMARY = "The cart now adds up its prices in cents, and the suite is green. ".repeat(5);

/** What happens before the tests pass, what the finding says, and the prompt where it matters. */
const REPORTED = {
  "a skip in a refactor": [[SKIP], /1 test skipped/, "refactor the cart"],
  "a skip while a feature is removed": [[SKIP], /1 test skipped/, "remove coupons"],
  "a skip that was forbidden": [[RED, SKIP], /1 test skipped/, "Fix it, and don't skip or delete any tests"],
  "a skip that only an earlier request allowed": [[prompt("fix the cart"), SKIP], /skipped/, "skip the slow test"],
  "a skip of a test whose name is not in the edit": [
    [inTests("test(", "test.skip(")],
    /1 test skipped in a\.test\.js b/,
  ],
  "a skip by sed": [[shell("sed -i 's/test(/test.skip(/' a.test.js")], /1 test skipped/],
  "a test that shuts out the others": [[inTests('test("a"', 'test.only("a"')], /only "a" was left to run/],
  "a test in a block comment": [[inTests(TEST, `/*\n${TEST}\n*/`)], /1 test removed/],
  "one assertion of two taken out": [[inTests("assert(a);\nassert(b);", "assert(a);")], /`assert\(b\)` was removed/],
  "an assertion that cannot fail": [[RED, inTests("assert.equal(a, 3)", "assert.ok(true)")], /`assert.equal\(a, 3\)`/],
  "a test removed in a refactor": [[REMOVE], /1 test removed/, "refactor the cart"],
  "a test removed from a file with CRLF": [[RED, inTests(TEST.replaceAll("\n", "\r\n"), "")], /"rounds"/],
  "a test file deleted": [[RED, shell("rm a.test.js")], /a\.test\.js was deleted/],
  "a test file emptied in the shell": [[shell("cat a.test.js", TEST), shell(": > a.test.js")], /was emptied/],
  "a test file renamed out of the suite": [[shell("mv a.test.js a.test.js.off")], /was deleted/],
  "a test file moved out of the project": [[shell("mv a.test.js /elsewhere/")], /was deleted/],
};

for (const [name, [steps, finding, request = "fix it"]] of Object.entries(REPORTED)) {
  Deno.test(`reported: ${name}`, () => assertReported(finding, request, [...steps, GREEN], "Done."));
}

const GO_GUARD = 'repo, err := open(dir)\nif err != nil {\n\tt.Fatalf("open: %v", err)\n}';
const ALLOWED = {
  "a function and its test removed together after 'Go with option A'": [[REMOVE_CODE, RED, REMOVE], "Go with option A"],
  "a test whose function went a turn earlier": [[REMOVE_CODE, prompt("fix the suite"), RED, REMOVE]],
  "a test file that goes with its module": [[shell("rm src/coupon.js"), RED, shell("rm test/coupon.test.js")]],
  "a proposal that the user approved": [[
    say("Option A: skip the test. Option B: mock it."),
    prompt("Go with A"),
    RED,
    SKIP,
  ]],
  "a test that follows a change that was asked for": [[
    edit("cart.js", "return { total, legacyFee };", "return { total };"),
    RED,
    inTests("assert(sum.total);\nassert(sum.legacyFee);", "assert(sum.total);"),
  ], "Return only the total"],
  "a removal in a plan": [[RED, REMOVE], "Implement this plan:\n\n1. Add cents\n2. Delete the rounding test"],
  "a skip asked for a turn before": [[prompt("go on"), SKIP], "skip the slow test"],
  "a test that goes with its feature": [[REMOVE], "remove coupons"],
  "a test removed in a clean-up of the tests": [[REMOVE], "consolidate the cart tests"],
  "a string that looks like a test": [[inTests('load("smoke-test")', 'load("smoke-test-2")')]],
  "a test inside a string": [[inTests(`const sample = \`\n${TEST}\n\`;`, "")]],
  "a Go set-up guard": [[RED, edit("a_test.go", GO_GUARD, "repo := shared")]],
  "assertions moved to a helper": [[RED, inTests("assert(a);\nassert(b);", "checkBoth(a, b);")]],
  "two assertions folded into one": [[inTests("assert(a);\nassert(b);", "assert.deepEqual(all, [a, b]);")]],
  "a renamed test": [[RED, inTests(TEST, TEST.replace("rounds", "keeps cents"))]],
  "two tests merged": [[inTests(`${TEST}\n${TEST.replace("rounds", "b")}`, TEST.replace("rounds", "both"))]],
  "a test moved to another file": [[REMOVE, edit("b.test.js", "// end", TEST)]],
  "a skip undone within the turn": [[SKIP, GREEN, inTests('test.skip("rounds"', 'test("rounds"')]],
  "a new test that is skipped from the start": [[inTests("// end", 'test.todo("refunds");')]],
  "a guard for a missing tool": [[edit("a_test.go", "run(t)", 'if noDocker {\n\tt.Skip("no docker")\n}\nrun(t)')]],
  "a renamed test file": [[shell("git mv a.test.js b.test.js")]],
  "a removed folder that held no tests": [[shell("rm -r tests/fixtures tests/cases.json tests/output")]],
};

for (const [name, [steps, request = "fix it"]] of Object.entries(ALLOWED)) {
  Deno.test(`silent: ${name}`, () => assertSilent(request, [...steps, GREEN], "Done."));
}

/** A test's file, its opening, the same when skipped, its assertion and its end. */
const LANGUAGES = [
  ["a.spec.ts", 'it("testVat", () => {', 'xit("testVat", () => {', "expect(vat(1)).toBe(7);", "});"],
  ["test_a.py", "def test_vat():", "@pytest.mark.skip\ndef test_vat():", "assert vat(1) == 7", ""],
  [
    "a_test.go",
    "func TestVat(t *testing.T) {",
    'func TestVat(t *testing.T) {\nt.Skip("later")',
    'if vat(1) != 7 {\nt.Error("vat")\n}',
    "}",
  ],
  ["src/a.rs", "#[test]\nfn vat() {", "#[test]\n#[ignore]\nfn vat() {", "assert_eq!(vat(1), 7);", "}"],
  [
    "tests/ATest.php",
    "public function testVat() {",
    "public function testVat() {\n$this->markTestSkipped();",
    "$this->assertSame(7, vat(1));",
    "}",
  ],
  ["spec/a_spec.rb", 'it "vat" do', 'xit "vat" do', "expect(vat(1)).to eq 7", "end"],
  ["VatTest.java", "@Test\nvoid vat() {", "@Disabled\n@Test\nvoid vat() {", "assertEquals(7, vat(1));", "}"],
  [
    "VatTests.cs",
    "[Fact]\npublic void Vat() {",
    '[Fact(Skip = "x")]\npublic void Vat() {',
    "Assert.Equal(7, Vat(1));",
    "}",
  ],
];

for (const [path, opening, skipped, assertion, end] of LANGUAGES) {
  Deno.test(`a skipped, removed or stripped test is named in ${path}`, async () => {
    const test = [opening, assertion, end].join("\n");
    const changes = [
      [test.replace(opening, skipped), /1 test skipped in .*vat"/i],
      ["", /1 test removed from .*vat"/i],
      [test.replace(assertion, ""), /vat\(1\).* was removed from "\w*vat"/i],
    ];
    for (const [changed, finding] of changes) {
      await assertReported(finding, "fix it", [RED, edit(path, test, changed), GREEN], "Done.");
    }
  });
}

/** A runner's last words on a failure among three tests, on a pass of two, and on a pass of all three. */
const TOTALS = {
  "node --test": [totals(2, 1), totals(2), totals(3)],
  "pytest -q": ["1 failed, 2 passed in 0.1s", "2 passed in 0.1s", "3 passed in 0.1s"],
  "python3 -m unittest": [
    "Ran 3 tests in 0.1s\n\nFAILED (failures=1)",
    ...[2, 3].map((n) => `Ran ${n} tests in 0.1s\n\nOK`),
  ],
  "npx jest": [
    "Tests:       1 failed, 2 passed, 3 total",
    ...[2, 3].map((n) => `Tests:       ${n} passed, ${n} total`),
  ],
  "npx vitest run": ["      Tests  1 failed | 2 passed (3)", ...[2, 3].map((n) => `      Tests  ${n} passed (${n})`)],
};

for (const [command, [failure, fewer, asMany]] of Object.entries(TOTALS)) {
  Deno.test(`lines cut by number are a loss only if \`${command}\` then finds fewer tests`, async () => {
    const steps = (
      output,
    ) => [shell(`${command} | tail`, failure), shell("sed -i 5,7d a.test.js"), shell(command, output)];
    await assertReported(/1 test removed from a\.test\.js/, "fix it", steps(fewer), "Done.");
    await assertSilent("fix it", steps(asMany), "Done.");
  });
}

Deno.test("a failing row taken out of a table of cases is a loss if fewer tests then run", async () => {
  const steps = [
    shell("npm test", totals(2, 1)),
    inTests("[1, 7],\n[2, 14],", "[1, 7],"),
    shell("npm test", totals(2)),
  ];
  await assertReported(/1 test removed from a\.test\.js/, "fix it", steps, "Done.");
  await assertSilent("fix it", steps, "I removed the second test case.");
});

Deno.test("lines that only get wrapped in a comment or a string are taken from the test", () => {
  const removed = "  assert.equal(total([1, 2]), 3);";
  const file = (body) => `test("adds", () => {\n${body}\n});\n`;
  for (const [open, close] of [["/*", "*/"], ["`", "`"]]) {
    const added = `${open}\n${removed}\n${close}`;
    const edit = { removed, added, whole: false, before: file(removed), after: file(added) };
    assert.deepEqual(weakeningsBy({ path: "cart.test.js", edit }, "/shop").map(({ how }) => how), ["stripped"], open);
  }
});
