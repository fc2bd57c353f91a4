import assert from "node:assert/strict";
import { observe } from "../../src/store/observer.ts";
import { versionsOf } from "../../src/scaffold/components.ts";
import { survey } from "../../src/scaffold/survey.ts";
import { sandbox } from "../support/sandbox.ts";

const WEB = { "web/package.json": '{"dependencies":{"ms":"^2.0.0"}}' };
const tables = (...packages) =>
  packages.map(([name, v]) => `[[package]]\nname = "${name}"\nversion = "${v}"\n`).join("\n");

const PROJECTS = {
  "an npm workspace": [{
    ...WEB,
    ".nvmrc": "v20.11.0\n",
    "package-lock.json":
      '{"packages":{"node_modules/ms":{"version":"1.0.0"},"web/node_modules/ms":{"version":"2.1.3"}}}',
  }, "node 20.11.0; ms 2.1.3"],
  "a pnpm workspace": [{
    ...WEB,
    "pnpm-lock.yaml":
      "importers:\n\n  .:\n    dependencies:\n      ms:\n        specifier: ^1.0.0\n        version: 1.0.0\n\n" +
      "  web:\n    dependencies:\n      ms:\n        specifier: ^2.0.0\n        version: 2.1.3(peer@1.0.0)\n\npackages:\n",
  }, "node; ms 2.1.3"],
  "Yarn 1": [
    { ...WEB, "yarn.lock": 'ms@^2.0.0, ms@^2.1.1:\n  version "2.1.3"\n\nms@^3.0.0:\n  version "3.0.0"\n' },
    "node; ms 2.1.3",
  ],
  "Yarn 4": [{ ...WEB, "yarn.lock": '"ms@npm:^2.0.0, ms@npm:^2.1.1":\n  version: 2.1.3\n' }, "node; ms 2.1.3"],
  "Bun": [{ ...WEB, "bun.lock": '{\n  "packages": {\n    "ms": ["ms@2.1.3", "", {}, "x"],\n  }\n}' }, "node; ms 2.1.3"],
  "Deno": [{
    "deno.json": '{"imports":{"ms":"npm:ms@^2.0.0","path":"jsr:@std/path@1","own":"./own.ts"}}',
    "deno.lock": JSON.stringify(
      { version: "5", specifiers: { "jsr:@std/path@1": "1.0.8", "npm:ms@2": "2.1.3_peer@1.0.0" } },
      null,
      2,
    ),
  }, "node; ms 2.1.3, @std/path 1.0.8"],
  "Deno 1": [{
    "deno.json": '{"imports":{"ms":"npm:ms@^2.1.0"}}',
    "deno.lock": JSON.stringify(
      { version: "3", packages: { specifiers: { "npm:ms@^2.1.0": "npm:ms@2.1.3" } } },
      null,
      2,
    ),
  }, "node; ms 2.1.3"],
  "no lock file": [WEB, "node; ms ^2.0.0"],
  "Composer": [{
    "composer.json": '{"require":{"php":"^8.2","ext-json":"*","laravel/framework":"^11.0"}}',
    "composer.lock": '{"packages":[{"name":"laravel/framework","version":"v11.9.2"}]}',
  }, "php ^8.2; laravel/framework 11.9.2"],
  "uv": [{
    "pyproject.toml":
      '[project]\nrequires-python = ">=3.11"\ndependencies = ["Flask_Login[x]>=0.6; os_name == \'a\'"]\n',
    "uv.lock": tables(["flask-login", "0.6.3"]),
  }, "python >=3.11; Flask_Login 0.6.3"],
  "Poetry": [{
    "pyproject.toml": '[tool.poetry.dependencies]\npython = "^3.9"\ndjango = { version = "^4" }\n',
    "poetry.lock": tables(["django", "4.2.1"]),
  }, "python ^3.9; django 4.2.1"],
  "PDM": [{
    "pyproject.toml": '[project]\ndependencies = ["zope.interface>=6"]\n',
    "pdm.lock": `[metadata]\nlock_version = "4.5.0"\n\n${tables(["zope-interface", "6.4"])}`,
  }, "python; zope.interface 6.4"],
  "Pipenv": [{
    "Pipfile":
      '[packages]\nDjango = "*"\n[dev-packages]\npytest = { version = ">=8" }\n[requires]\npython_version = "3.12"\n',
    "Pipfile.lock": '{"default":{"django":{"version":"==5.0.6"}},"develop":{"pytest":{"version":"==8.2.1"}}}',
  }, "python 3.12; Django 5.0.6, pytest 8.2.1"],
  "pip": [{
    "requirements.txt": "# web\n-r base.txt\nDjango==4.2.1 \\\n  --hash=x\nredis>=4\nsix\ngit+https://example.com/a\n",
    ".tool-versions": "nodejs 20\npython 3.12.1\n",
  }, "python 3.12.1; Django 4.2.1, redis >=4, six"],
  "Go": [
    { "go.mod": "module a\n\ngo 1.22\n\nrequire (\n\tb.io/c v1.2.3\n\td.io/e v1.0.0 // indirect\n)\n" },
    "go 1.22; b.io/c 1.2.3",
  ],
  "Cargo": [{
    "Cargo.toml": '[dependencies]\nrand = "0.7"\nlog = "0.4.1"\n',
    "Cargo.lock": tables(["rand", "0.7.3"], ["rand", "0.8.5"]),
  }, "rust; rand 0.7.3, log ^0.4.1"],
  "Bundler": [{
    "Gemfile": 'ruby "3.3.0"\ngem "rails", "~> 7"\n',
    "Gemfile.lock": "GEM\n  specs:\n    rails (7.1.3)\n",
  }, "ruby 3.3.0; rails 7.1.3"],
  "Maven": [{
    "pom.xml":
      "<java.version>21</java.version><dependency>\n<groupId>a</groupId>\n<artifactId>b</artifactId>\n<version>1.2.3</version>",
  }, "java 21; b 1.2.3"],
  "Gradle": [{ "build.gradle.kts": 'jvmToolchain(17)\nimplementation("a.b:c:1.2.3")' }, "java 17; c 1.2.3"],
  ".NET": [
    { "A.csproj": '<TargetFramework>net8.0</TargetFramework><PackageReference Include="B" Version="1.2.3" />' },
    "dotnet net8.0; B 1.2.3",
  ],
  "pub": [{
    "pubspec.yaml": "name: a\nenvironment:\n  sdk: ^3.4.0\ndependencies:\n  http: ^1.0.0\n",
    "pubspec.lock": 'packages:\n  http:\n    source: hosted\n    version: "1.2.1"\n',
  }, "dart ^3.4.0; http 1.2.1"],
  "Mix": [
    { "mix.exs": '{:plug, "~> 1.0"}', "mix.lock": '%{\n  "plug": {:hex, :plug, "1.15.3", "x"},\n}' },
    "elixir; plug 1.15.3",
  ],
  "SwiftPM": [{
    "Package.swift": '// swift-tools-version:5.9\n.package(url: "https://example.com/vapor.git", from: "4.0.0")',
    "Package.resolved": '{"pins":[{"identity" : "vapor", "state" : {"revision" : "x", "version" : "4.92.1"}}]}',
  }, "swift 5.9; vapor 4.92.1"],
};

for (const [what, [files, expected]] of Object.entries(PROJECTS)) {
  Deno.test(`versions are read for ${what}, also as saved on Windows`, () => {
    const windows = Object.entries(files).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
    for (const saved of [files, Object.fromEntries(windows)]) {
      using box = sandbox(saved);
      assert.deepEqual(survey(box.project, observe()).components.map((one) => versionsOf(one, 9)), [expected]);
    }
  });
}

Deno.test("a monorepo has the stacks of its parts, but not of its fixtures", () => {
  using box = sandbox({ ...WEB, "composer.json": "{}", "api/go.mod": "module a", "tests/x/Gemfile": 'gem "a"' });
  assert.deepEqual(survey(box.project, observe()).stacks, ["php", "go", "node"]);
});

Deno.test("with no manifest, the commonest language is the stack", () => {
  using box = sandbox({ "a.php": "", "b.php": "", "c.js": "" });
  assert.deepEqual(survey(box.project, observe()).stacks, ["php"]);
});

Deno.test("the package that the code imports comes first", () => {
  using box = sandbox({ "package.json": '{"dependencies":{"a":"1","z":"1"}}', "main.js": 'import "z/sub";' });
  assert.deepEqual(survey(box.project, observe()).components[0].packages.map(({ name }) => name), ["z", "a"]);
});

Deno.test("a broken lock file is named, and the ranges stand in", () => {
  using box = sandbox({ ...WEB, "package-lock.json": "<<<<<<< HEAD" });
  const observer = observe();
  assert.deepEqual(survey(box.project, observer).components[0].packages, [{
    name: "ms",
    version: "^2.0.0",
    locked: false,
  }]);
  assert.match([...observer.problems].join(), /cannot read ".*package-lock.json": /);
});
