import { findPlugins } from "../../../src/host/claude/plugin/installed.ts";
import { checkApproval } from "../../../src/host/codex/settings/approval.ts";
import { parseSettings } from "../../../src/host/setup/file.ts";
import { put } from "./files.ts";

const HOOKS =
  '{"hooks":{"Stop":[{"matcher":"a","hooks":[{"type":"command","command":"kasidit hook verify","timeout":9}]}]}}';
const APPROVALS = '[features]\nhooks = true\n[hooks.state."/a/hooks.json:stop:0:0"]\ntrusted_hash = "sha256:a"\n';
const ENABLED = [{ scope: "user", values: { enabledPlugins: { "kasidit@a": true } } }];

function approvalOf(config, content, places) {
  parseSettings("hooks.json", content);
  Deno.env.set("CODEX_HOME", `${places.home}/.codex`);
  put(`${places.home}/.codex/config.toml`, config);
  return checkApproval({ places, installed: [{ path: "/a/hooks.json", scope: "user", content }] });
}

const pluginList = (name, sample) => ({
  samples: [sample],
  isJson: true,
  parse: (text, { claude }) => (put(`${claude}/plugins/${name}`, text), findPlugins(claude, ENABLED)),
  refusal: /^cannot read /,
});

/** Files that the clients write, and the doctor reads. */
export const CLIENT_FILES = {
  "Codex's approvals": {
    samples: [APPROVALS],
    parse: (text, places) => approvalOf(text, HOOKS, places),
    refusal: /^cannot read /,
  },
  "Codex's hook entries": {
    samples: [HOOKS],
    isJson: true,
    parse: (text, places) => approvalOf(APPROVALS, text, places),
    refusal: /^cannot read /,
  },
  "installed plugins": pluginList("installed_plugins.json", '{"plugins":{"kasidit@a":[{"installPath":"/a/b"}]}}'),
  "known marketplaces": pluginList("known_marketplaces.json", '{"a":{"source":{"source":"directory","path":"/a"}}}'),
};
