import assert from "node:assert/strict";
import { onPath } from "../../scripts/programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Root has no sandbox, nor has anyone on Ubuntu 24.04. The tests open only pages that they made.
  "--no-sandbox",
];

function findChromium() {
  const found = Deno.env.get("KASIDIT_TEST_CHROMIUM") ?? NAMES.map(onPath).find(Boolean);
  assert.ok(found, "the report's tests need Chromium: put it on PATH, or set KASIDIT_TEST_CHROMIUM to its path");
  return found;
}

/**
 * Opens a page in Chromium, in a frame of the given width, and returns what `probe(document)` gives there.
 * The probe is sent as source, so it can use nothing from around it.
 */
export async function inspect(box, page, probe, { width = 1000, dark = false } = {}) {
  const frame = box.write(
    `${box.root}/frame.html`,
    `<!doctype html><meta charset="utf-8"><script>
      function report(frame) {
        let result;
        try { result = { value: (${probe})(frame.contentDocument) }; } catch (error) { result = { error: error.stack }; }
        document.title = encodeURIComponent(JSON.stringify(result));
      }
    </script><iframe width="${width}" height="800" src="file://${page}" onload="report(this)"></iframe>`,
  );
  const { stdout, stderr } = await box.exec(findChromium(), [
    ...FLAGS,
    `--user-data-dir=${box.root}/chromium`,
    `--blink-settings=preferredColorScheme=${dark ? 0 : 1}`,
    "--allow-file-access-from-files",
    "--hide-scrollbars",
    "--dump-dom",
    `file://${frame}`,
  ]);
  const title = /<title>(.*?)<\/title>/.exec(stdout)?.[1];
  assert.ok(title, `Chromium did not load the page: ${stderr}`);
  const { value, error } = JSON.parse(decodeURIComponent(title));
  assert.equal(error, undefined);
  return value;
}
