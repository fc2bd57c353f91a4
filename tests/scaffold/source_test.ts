import assert from "node:assert/strict";
import { observe } from "../../src/store/observer.ts";
import { readDescription } from "../../src/scaffold/source.ts";
import { sandbox } from "../support/sandbox.ts";

/** The case, the file's name and text, and its expected purpose and exports. */
const FILES = [
  ["a leading comment", "a.ts", "// Sends mail. Slowly.\n\nexport function send() {}", "Sends mail", "send"],
  [
    "a comment after the licence",
    "a.go",
    "// Copyright 2020 X\n\n// Package a adds.\npackage a\nfunc Add() {}\nfunc sub() {}",
    "Package a adds",
    "Add",
  ],
  [
    "a file about licences",
    "a.ts",
    "// Validates a customer's license key.\n",
    "Validates a customer's license key",
    "",
  ],
  [
    "a tool's directive",
    "a.js",
    "/* eslint-disable */\n/** @fileoverview Parses dates.\n * @author X */\nmodule.exports = { parse, b: c };",
    "Parses dates",
    "parse b",
  ],
  ["a comment on a private constant", "a.ts", "/** Seconds. */\nconst T = 1;\nexport { T as timeout };", "", "timeout"],
  [
    "the comment on the namesake",
    "rate_limit.ts",
    "export class A {}\nexport class B {}\n/** Throttles. */\nexport const rateLimit = 1;",
    "Throttles",
    "rateLimit A B",
  ],
  [
    "a deprecated overload",
    "f.ts",
    "/**\n * @deprecated use\n * another one\n */\nexport function f();\n/** Folds. */\nexport function f() {}",
    "Folds",
    "f",
  ],
  ["code that was commented out", "a.js", "// start();\n\nrun();", "", ""],
  [
    "a module docstring",
    "a.py",
    '#!/usr/bin/env python\n# -*- coding: utf-8 -*-\n"""\nLoads orders,\ne.g. CSV ones.\n"""\ndef load(): ...\ndef _own(): ...',
    "Loads orders, e.g. CSV ones",
    "load",
  ],
  [
    "a class docstring",
    "cart.py",
    'import os\n# for old callers\nimport sys\nclass Cart:\n    """Holds items."""',
    "Holds items",
    "Cart",
  ],
  [
    "an editor's template",
    "Show.php",
    "<?php\n/**\n * Created by PhpStorm.\n * User: x\n */\nnamespace A;\n/**\n * Class Show\n *\n * Shows a page\n */\n#[Route]\nfinal class Show {\n    public function run() {}\n    private function own() {}\n}",
    "Shows a page",
    "Show run",
  ],
  [
    "a nested Ruby class",
    "etag.rb",
    "# frozen_string_literal: true\nmodule Web\n  # Sets the header.\n  class ETag\n    def call; end",
    "Sets the header",
    "ETag call Web",
  ],
  ["private Python names", "a.py", "def _draw():\n  pass\nclass _Row:\n  pass\ndef __dir__():", "", "_draw _Row"],
  ["static C functions", "a.c", "static inline int *next(void) {\n}\nstatic int count;", "", "next"],
  ["a private Go value", "a.go", "package a\n\nvar schema = `{}`\n", "", "schema"],
  ["an export without spaces", "a.js", "exports.total=()=>1;\nexports.debug==1", "", "total"],
  ["an inner Rust comment", "a.rs", "//! Reads frames.\npub struct Frame;\nfn own() {}", "Reads frames", "Frame"],
  [
    "a C# summary",
    "Cart.cs",
    "namespace Shop\n{\n    /// <summary>\n    /// Holds items.\n    /// </summary>\n    public class Cart\n",
    "Holds items",
    "Cart",
  ],
  ["a Thai comment", "a.php", "<?php // คำนวณภาษี\n\nfunction vat() {}", "คำนวณภาษี", "vat"],
  [
    "a page",
    "a.md",
    "---\nx: 1\n---\n# Deploy\n\n[![ci](a)](b)\n\nShips to [staging](c). Then more.",
    "Deploy: Ships to staging",
    "",
  ],
  ["a comment on a subclass", "line.py", "class Line: ...\n# A closed one.\nclass Ring(Line): ...", "", "Line Ring"],
  ["a shell comment in a fenced block", "a.md", "Installs it.\n\n```sh\n# fetch\n\nnpm i\n```\n", "Installs it", ""],
  ["only a fenced block", "a.md", "~~~yaml\n# port\ntitle: x\n~~~\n", "", ""],
  [
    "badges in the title and the opening",
    "README.md",
    "# Shop [![ci](a.svg)](b) [![npm][c]][d]\n![logo](e.png) <img src=f>\n\nSells [hats][g] ![new](h).\n",
    "Shop: Sells hats",
    "",
  ],
  ["an underlined title", "a.md", "Shop [![ci](a)](b)\n====\n\nSells hats.", "Shop: Sells hats", ""],
  ["a component's comment", "Dial.svelte", "<!--\n  @component A dial\n\n  Properties: size\n-->\n", "A dial", ""],
  ["a section's banner", "a.ts", 'import "b";\n\n// ── Mocks ─────────\n\n// --- Rest ---\n\nrun();', "", ""],
  ["no public name", "status.go", "package a\nfunc init() {}\nfunc showStatus() {}", "", "showStatus"],
  ["a framed section title", "a.ts", 'import "b";\n\n// ──────────\n// Helpers\n// ──────────\n\nrun();', "", ""],
  ["a label on the imports", "a.js", "/**\n * Module dependencies.\n */\n\nvar b = require('b');", "", ""],
  ["a comment on re-exports", "a.ts", "// Moved to b.\nexport { c } from 'b';", "Moved to b", "c"],
  [
    "a comment on one of two",
    "a.ts",
    "import 'd';\n/** Finds. */\nexport function b() {}\nexport function c() {}",
    "b: Finds",
    "b c",
  ],
  ["tags in a title", "a.md", "# qs <sup>[![v][a]][b]</sup>\n", "qs", ""],
  ["a test", "a_test.go", "package a\nfunc TestAdd() {}", "", ""],
];

for (const [what, path, text, purpose, exports] of FILES) {
  Deno.test(`purpose and exports with ${what}, also as saved on Windows`, () => {
    for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
      using box = sandbox({ [path]: saved });
      const source = readDescription(box.project, path, observe());
      assert.deepEqual([source.purpose, source.exports.join(" ")], [purpose, exports]);
    }
  });
}
