import assert from "node:assert/strict";
import { observe } from "../../src/store/observer.ts";
import { survey } from "../../src/scaffold/survey.ts";
import { sandbox } from "../support/sandbox.ts";

/** The first file imports exactly the listed paths. */
const PROJECTS = {
  "TypeScript paths, index files and .js for .ts": [
    {
      "src/app/main.ts":
        'import a from "./a.js";\nimport "..";\nconst b = require("@/b");\nimport("#ui/c");\nimport "zod";\n// import "./d"',
      "tsconfig.json": '{ // ours\n"compilerOptions": { "paths": { "#ui/*": ["./ui/*"] } } }',
    },
    "src/app/a.ts src/index.ts src/b.tsx ui/c.vue",
    "src/zod.ts src/app/d.ts",
  ],
  "a package's folder to its index file": [{ "lib/a.js": "require('../');" }, "index.js"],
  "a package's folder to its main file": [
    { "bin/a.js": "require('../'); require('..');", "package.json": '{"main":"./lib/shop"}' },
    "lib/shop.js",
    "index.js",
  ],
  "a package's folder to the source of its built main file": [
    { "bin/a.js": "require('../');", "package.json": '{"main":"dist/index.js"}' },
    "src/index.ts",
  ],
  "a workspace package": [
    { "apps/web/a.ts": 'import "@shop/ui";', "libs/ui/package.json": '{"name":"@shop/ui"}' },
    "libs/ui/src/index.ts",
  ],
  "Python packages, and not a sibling named like the standard library's": [
    { "src/shop/api/a.py": "import json\nfrom shop.db import save\nfrom . import b\nfrom ..tax import (\n  rate,\n)" },
    "src/shop/db.py src/shop/api/b.py src/shop/tax/__init__.py",
    "src/shop/__init__.py src/shop/api/__init__.py src/shop/api/json.py",
  ],
  "PHP namespaces and includes": [{
    "app/A.php": "<?php\nuse App\\Models\\{User, Order as O};\nrequire_once ROOT . '/inc/db.php';\ninclude '../b.php';",
    "app/Models/User.php": "<?php\nnamespace App\\Models;",
    "app/Models/Order.php": "<?php\nnamespace App\\Models;",
  }, "app/Models/User.php app/Models/Order.php inc/db.php b.php"],
  "Go packages": [
    { "cmd/main.go": 'import (\n\t"fmt"\n\tdb "example.com/shop/store"\n)', "go.mod": "module example.com/shop" },
    "store/",
    "store/a.go store.go fmt/a.go",
  ],
  "Rust modules": [
    { "src/net/mod.rs": "mod tcp;\nuse crate::{db::Pool, log};\nuse super::cli::Args;\nuse std::io;" },
    "src/net/tcp.rs src/db/mod.rs src/log.rs src/cli.rs",
  ],
  "Ruby requires": [{ "lib/a.rb": "require 'shop/b'\nrequire_relative 'c'\nrequire 'json'" }, "lib/shop/b.rb lib/c.rb"],
  "Java packages": [{ "m/A.java": "import static shop.B.max;", "x/B.java": "package shop;" }, "x/B.java"],
  "C includes": [{ "src/a.c": '#include "a.h"\n#include <shop/b.h>\n#include <stdio.h>' }, "src/a.h include/shop/b.h"],
  "Dart packages": [
    { "lib/a.dart": "import 'package:shop/b.dart';\nimport 'c.dart';", "pubspec.yaml": "name: shop" },
    "lib/b.dart lib/c.dart",
  ],
};

for (const [what, [files, imported, decoys = ""]] of Object.entries(PROJECTS)) {
  Deno.test(`imports follow ${what}`, () => {
    const empty = `${imported} ${decoys}`.split(" ").filter((path) => path.includes(".")).map((path) => [path, ""]);
    using box = sandbox({ ...Object.fromEntries(empty), ...files });
    const start = `- \`${Object.keys(files)[0]}\`: Imports `;
    const line = survey(box.project, observe()).relations.find((line) => line.startsWith(start));
    assert.deepEqual(line?.slice(start.length, -1).split(", ").sort(), imported.split(" ").sort());
  });
}

Deno.test("a file's line names who uses it and, apart, who tests it", () => {
  using box = sandbox({ "a.ts": "", "b.ts": 'import "./a";', "a.test.ts": 'import "./a";' });
  assert.deepEqual(survey(box.project, observe()).relations, [
    "- `a.ts`: Used by b.ts. Tested in a.test.ts.",
    "- `b.ts`: Imports a.ts.",
  ]);
});
