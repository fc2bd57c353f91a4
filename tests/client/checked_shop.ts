import { installed, openClient } from "../support/client.ts";
import { bash } from "../support/model.ts";
import { toolPath } from "./verifier_shop.ts";

const FILES = {
  "package.json": '{"scripts":{"test":"node --test"}}',
  "README.md": "# Shop\n",
  "src/cart.js": "exports.total = (a, b) => a + b;\n",
  "src/cart.test.js":
    'require("node:test")("adds", () => require("node:assert").equal(require("./cart.js").total(1, 2), 3));\n',
};

export const FIX = "fix the off-by-one error in the cart total";
export const TWEAK = bash("sed -i 's/a + b/b + a/' src/cart.js");
export const BREAK = bash("sed -i 's/ + / - /' src/cart.js");
export const TESTS = bash("npm test 2>&1 | tail -20");
export const COMMIT = bash("git commit -am 'Change the cart'");

/** A git repository with one check, Kasidit installed with `config`, and the real client open in it. */
export async function checkedShop(config, files = {}) {
  const box = await installed({ ...FILES, ".kasidit/config.json": JSON.stringify(config), ...files });
  box.write(`${box.home}/.gitconfig`, "[user]\nname = test\nemail = test@example.com\n");
  const shell = async (line) => (await box.exec("sh", ["-c", line])).stdout.trim();
  await shell("git init -q && git add -A && git commit -qm start");
  const env = { PATH: `${box.home}/.local/bin:${await toolPath()}`, npm_config_update_notifier: "false" };
  const client = openClient(box, { env });
  return {
    box,
    client,
    shell,
    commits: async () => Number(await shell("git rev-list --count HEAD")) - 1,
    async states() {
      const { checks } = JSON.parse((await box.run(["status", "--json"])).stdout);
      return Object.fromEntries(Object.entries(checks).map(([kind, { state }]) => [kind, state]));
    },
    async [Symbol.asyncDispose]() {
      await client.close();
      box[Symbol.dispose]();
    },
  };
}
