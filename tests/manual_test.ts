import assert from "node:assert/strict";
import { dirname, join } from "pathe";
import { ROOT } from "../scripts/process.ts";
import { COMMANDS } from "../src/cli/commands.ts";
import { statIfExists } from "../src/store/files.ts";
import { checkedOut, codeBlocks, filesIn } from "./support/checkout.ts";
import { sandbox } from "./support/sandbox.ts";

const pages = [checkedOut("README.md"), checkedOut("corpus/README.md"), ...filesIn("docs")];
const anchorOf = (heading) => heading.replace(/^#+ /, "").toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");

Deno.test("every link in the manual leads to a file and a heading that exist", () => {
  for (const { path, text } of pages) {
    for (const [link, file, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? join(dirname(path), file) : path;
      assert.ok(statIfExists(join(ROOT, target)), `${path}: ${link}`);
      if (anchor) {
        assert.ok(checkedOut(target).text.match(/^#+ .*/gm).map(anchorOf).includes(anchor), `${path}: ${link}`);
      }
    }
  }
});

Deno.test("the README links every page, and the manual names every command", () => {
  for (const { path } of filesIn("docs")) assert.ok(pages[0].text.includes(`(${path}`), path);
  const manual = pages.map(({ text }) => text).join();
  for (const name of Object.keys(COMMANDS)) assert.match(manual, new RegExp(`kasidit ${name}\\b|--${name}\\b`));
});

Deno.test("the usage page's shell session is real output", async () => {
  using box = sandbox();
  const session = codeBlocks("docs/usage.md", "console").at(-1);
  let real = "";
  for (const [line, args] of session.matchAll(/^\$ kasidit (.*)\n/gm)) {
    real += line + (await box.run(args.split(" "))).stdout;
  }
  assert.equal(real, session);
});
