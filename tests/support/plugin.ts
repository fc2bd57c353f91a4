import assert from "node:assert/strict";
import { join } from "pathe";
import { CLIENT } from "../../scripts/client.ts";
import { ROOT } from "../../scripts/process.ts";
import { clientEnv } from "./client.ts";
import { startModel } from "./model.ts";
import { sandbox } from "./sandbox.ts";

export const MARKETPLACE = join(ROOT, "dist/marketplace");
export const PLUGIN_ID = "kasidit@kasidit";

/** Runs `claude plugin ARGS` in a sandbox, and returns what it printed. It must succeed. */
export async function claudePlugin(box, ...args) {
  const model = startModel();
  const { code, stdout, stderr } = await box.exec(CLIENT, ["plugin", ...args], { env: clientEnv(box, model.url) });
  await model.close();
  assert.equal(code, 0, stdout + stderr);
  return stdout + stderr;
}

/** Installs the plugin as a user does. `box.plugin` is then the client's copy of it. */
export async function addPlugin(box, marketplace = MARKETPLACE, flags = []) {
  await claudePlugin(box, "marketplace", "add", marketplace, ...flags);
  await claudePlugin(box, "install", PLUGIN_ID, ...flags);
  const { plugins } = JSON.parse(box.read(`${box.claude}/plugins/installed_plugins.json`));
  return Object.assign(box, { plugin: plugins[PLUGIN_ID][0].installPath });
}

/** A sandbox that has the plugin and never ran `kasidit install`; the counterpart of `installed`. */
export const withPlugin = (files = {}, options = {}) => addPlugin(sandbox(files, options));
