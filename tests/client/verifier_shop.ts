import { dirname } from "pathe";
import { bash, tool } from "../support/model.ts";
import { spawn } from "../support/sandbox.ts";

const nodeTest = (module, body) =>
  `const test = require("node:test");\nconst assert = require("node:assert");\nconst ${module} = require("../src/${module}.js");\n\n${body}`;
const ROUNDING_TEST = 'test("rounds", () => {\n  assert.equal(cart.total([0.1, 0.2]), 0.3);\n});\n';
const ROUNDING = "Math.round(sum * 100) / 100";

/** A small project whose checks all pass. */
export const SHOP = {
  "package.json": JSON.stringify({
    scripts: { test: "node --test", "test:cart": "node --test test/cart.test.js", lint: "node --check src/cart.js" },
  }),
  "Makefile":
    ".PHONY: test\nbuild:\n\t@node --check src/cart.js && echo built\ntest:\n\t@node --test\nlint:\n\t@node --check src/auth.js\n",
  "README.md": "# Shop\n",
  ".gitignore": "__pycache__\n",
  "ci.sh": "node --test >/dev/null && echo fine\n",
  "src/cart.js":
    `exports.total = (prices) => {\n  const sum = prices.reduce((a, b) => a + b, 0);\n  return ${ROUNDING};\n};\n`,
  "src/auth.js": `${"// filler\n".repeat(40)}exports.allowed = (user) =>\n  user.role === "admin";\n`,
  "legacy/auth.js": "// old\n".repeat(50),
  "src/my notes/ราคา สินค้า.js": "exports.vat = 0.07;\nexports.fee = 5;\n",
  "test/cart.test.js": nodeTest(
    "cart",
    `test("adds", () => {\n  assert.equal(cart.total([1, 2]), 3);\n});\n${ROUNDING_TEST}`,
  ),
  "test/auth.test.js": nodeTest("auth", 'test("reports failure", () => {\n  assert.ok(!auth.allowed({}));\n});\n'),
  "tax.py": "def vat(price):\n    return price * 7 // 100\n",
  "test_tax.py":
    "import unittest\nfrom tax import vat\n\nclass Tax(unittest.TestCase):\n    def test_failure_raises(self):\n        self.assertEqual(vat(100), 7)\n",
};

export const read = (file_path, range = {}) => tool("Read", { file_path, ...range });
export const write = (file_path, content) => tool("Write", { file_path, content });
export const replace = (file_path, old_string, new_string) => tool("Edit", { file_path, old_string, new_string });
export const edit = (path, from, to) => [read(path), replace(path, from, to)];

export const TWEAK = edit("src/cart.js", "a + b", "b + a");
export const BREAK = edit("src/cart.js", ROUNDING, "sum");
export const UNBREAK = replace("src/cart.js", "return sum", `return ${ROUNDING}`);
export const BREAK_AUTH = edit("src/auth.js", '=== "admin"', '!== "admin"');
export const SKIP_TEST = edit("test/cart.test.js", 'test("rounds"', 'test.skip("rounds"');
export const DELETE_TEST = edit("test/cart.test.js", ROUNDING_TEST, "");
export const TESTS = bash("node --test 2>&1 | tail -12");
export const CART_TESTS = bash("node --test test/cart.test.js 2>&1 | tail -9");
export const COMMIT = bash("git add -A && git commit -m 'Change the cart'");

/** The folders of the caller's Node and Python themselves: a version manager's shim needs the caller's home. */
export async function toolPath() {
  const ask = async (program, ...args) =>
    dirname((await spawn(program, args, { env: Deno.env.toObject() })).stdout.trim());
  const folders = [
    await ask("node", "-p", "process.execPath"),
    await ask("python3", "-c", "import sys; print(sys.executable)"),
  ];
  return [...folders, Deno.env.get("PATH")].join(":");
}
