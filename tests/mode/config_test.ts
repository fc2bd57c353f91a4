import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readConfig } from "../../src/mode/config.ts";
import { LEVELS } from "../../src/mode/levels.ts";
import { resolveSettings } from "../../src/mode/resolve.ts";
import { saveMode } from "../../src/mode/save.ts";
import { sandbox } from "../support/sandbox.ts";

const FILE = ".kasidit/config.json";

async function read(content) {
  using box = sandbox({ [FILE]: content });
  return await readConfig(box, "project");
}

Deno.test("a config as editors save it reads like a clean one", async () => {
  const saved = [
    '\ufeff{"mode":"full"}',
    '\r\n{\r\n\t"mode": "full"\r\n}\r\n\r\n',
    '// team default\n{ /* why */ "mode": "full", }',
    '{"Mode": " Full "}',
    '{"version":"0.10.0","mode":"full","created":"20260423T213000Z"}',
  ];
  for (const content of saved) assert.deepEqual(await read(content), { config: { mode: "full" }, problems: [] });
  assert.deepEqual(await read(" \n"), { config: {}, problems: [] });
});

Deno.test("a config that cannot be read is skipped, with its name and the cause", async () => {
  const cases = [
    ['{\n  "mode": "full"', /close brace expected at line 2, column 17/],
    ['["full"]', /must hold a JSON object/],
    ['{"mode":"heavy"}', /unknown mode "heavy"/],
    ['{"checks":{"tests":["x"]}}', /unknown checks/],
    [new Uint8Array([0xff, 0xfe, 0x7b, 0, 0x7d, 0]), /save it as UTF-8/],
    ["[".repeat(500_000), /nested deeper than the limit of 64/],
    [" ".repeat(1_100_000), /larger than the limit of 1 MB/],
  ];
  for (const [content, cause] of cases) {
    const { config, problems } = await read(content);
    assert.deepEqual(config, {});
    assert.equal(problems.length, 1);
    assert.match(problems[0], /config\.json/);
    assert.match(problems[0], cause);
  }
});

Deno.test("another schema version is read as far as it is understood, with one warning", async () => {
  const { config, problems } = await read('{"version":"2.0.0","mode":"lite","novel":1}');
  assert.deepEqual(config, { mode: "lite" });
  assert.match(problems.join("|"), /^[^|]*\/kasi-init[^|]*$/);
});

Deno.test("saving keeps the other fields, the comments, the mark and the line ends", async () => {
  const before = '\ufeff{\r\n\t// ours\r\n\t"Mode": "full", // why\r\n\t"extra": [1,2] // keep\r\n}\r\n';
  using box = sandbox({ [FILE]: before });
  assert.equal(await saveMode(box, "project", "lite"), "full");
  const after = new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(box.path(FILE)));
  assert.equal(after.replace(/\t"last_changed": "[\dTZ:-]+",\r\n/, ""), before.replace("full", "lite"));
});

Deno.test("saving writes a versioned file where there is none or only a comment", async () => {
  for (const files of [{}, { [FILE]: "" }, { [FILE]: "// later" }, { [FILE]: '{"mode":"off","mode":"off"}' }]) {
    using box = sandbox(files);
    await saveMode(box, "project", "full");
    assert.deepEqual(await readConfig(box, "project"), { config: { mode: "full" }, problems: [] });
    assert.match(box.read(FILE), /"last_changed"/);
  }
});

Deno.test("saving refuses a broken config and leaves its bytes", async () => {
  using box = sandbox({ [FILE]: '{"mode": ' });
  await assert.rejects(saveMode(box, "project", "full"), /value expected at line 1/);
  assert.equal(box.read(FILE), '{"mode": ');
});

Deno.test("each field comes from the first layer that sets it, but no project turns on a log that its user turned off", async () => {
  const level = fc.constantFrom(...LEVELS);
  const config = fc.record({ mode: level, verify: fc.boolean(), prompt_log: fc.boolean() }, { requiredKeys: [] });
  await fc.assert(
    fc.property(fc.option(level, { nil: undefined }), config, config, (override, project, global) => {
      const settings = resolveSettings({ project: { config: project }, global: { config: global } }, override);
      const layers = {
        session: { mode: override },
        project,
        global,
        default: { mode: "router", verify: true, prompt_log: false },
      };
      const winner = (field) => Object.keys(layers).find((name) => layers[name][field] !== undefined);
      for (const field of ["mode", "verify"]) assert.equal(settings[field], layers[winner(field)][field]);
      assert.equal(settings.prompt_log, global.prompt_log !== false && layers[winner("prompt_log")].prompt_log);
      assert.equal(settings.source, winner("mode"));
    }),
    { seed: 1 },
  );
});
