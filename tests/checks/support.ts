import { sandbox } from "../support/sandbox.ts";

/** A committed project with these checks. `check(...args)` adds the last line of the output as `summary`. */
export async function projectWith(checks, files = {}) {
  const box = sandbox({
    ".kasidit/config.json": JSON.stringify({ checks }),
    "README.md": "# Shop\n",
    "src/cart.js": "1\n",
    ...files,
  });
  for (const args of [["init"], ["add", "-A"], ["commit", "-m", "start"]]) await box.git(...args);
  return Object.assign(box, {
    async check(...args) {
      const result = await box.run(["check", ...args]);
      return { ...result, summary: result.stdout.trimEnd().split("\n").at(-1).replace("[kasidit-check] ", "") };
    },
    async states() {
      const { checks } = JSON.parse((await box.run(["check", "--list", "--json"])).stdout);
      return Object.values(checks).map(({ state }) => state).join(" ");
    },
    /** How often a command with `COUNT` in it has run. */
    runs: () => box.exists("../runs") ? box.read("../runs").length : 0,
  });
}

export const COUNT = "echo >> ../runs";
