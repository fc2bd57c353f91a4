import { observe } from "../../../src/store/observer.ts";
import { scaffold } from "../../../src/scaffold/scaffold.ts";
import { survey } from "../../../src/scaffold/survey.ts";
import { put } from "./files.ts";

const TOML_LOCK = '[[package]]\nname = "a"\nversion = "1.2.3"\n';
const JVM_SOURCE =
  "package a.b;\nimport a.b.Cart;\nusing A.B;\n/** A cart. */\npublic final class A {\n  public int b() {}\n}\n";

/** Files that are read together. Each takes its turn at being fuzzed while the others hold their sample. */
const STACKS = [{
  "package.json": '{"name":"a","engines":{"node":"20"},"dependencies":{"a":"^1.0.0"}}',
  "package-lock.json": '{"packages":{"node_modules/a":{"version":"1.2.3"}}}',
  "pnpm-lock.yaml":
    "importers:\n  .:\n    dependencies:\n      'a':\n        specifier: ^1\n        version: 1.2.3(b)\n",
  "yarn.lock": '"a@^1.0.0", a@npm:1:\n  version "1.2.3"\n',
  "bun.lock": '    "a": ["a@1.2.3", ""],\n',
}, {
  "deno.json": '{"imports":{"a":"npm:@a/b@1/c"}}',
  "deno.lock": '    "npm:a@1": "1.2.3_b",\n',
  "tsconfig.json": '{"compilerOptions":{"baseUrl":".","paths":{"@/*":["src/*"]}}}',
  "a.ts": '/** A {@link b} cart. */\nimport { a,\n b } from "@/cart.js";\nconst c = require("./src/cart");\n' +
    "// Adds.\nexport default async function d() {}\nexport { e as f };\nmodule.exports = { g };\n",
  "README.md": "---\ntitle: a\n---\n# A [b](c)\n\nA *shop*, e.g. this. More.\n",
  ".gitignore": "# a\n/dist/**/*.js\n!b[a-z]?\n",
}, {
  "pyproject.toml": '[project]\nrequires-python = ">=3"\ndependencies = ["a[b] (>=1); c"]\n',
  "requirements.txt": "a[b]==1.2.3 # c\n",
  "uv.lock": TOML_LOCK,
  ".tool-versions": "python 3.12\n",
  "a.py":
    '#!/bin/python\n"""A cart."""\nfrom ..a.b import (c,\n d as e)\nimport f.g, h\nclass A:\n  pass\ndef b(): pass\n',
}, {
  "composer.json": '{"require":{"php":"8","a/b":"^1"}}',
  "composer.lock": '{"packages":[{"name":"a/b","version":"v1.2.3"}]}',
  "a.php":
    "<?php\nnamespace A\\B;\nuse A\\{B, C as D};\nrequire_once __DIR__ . '/a.php';\n/* A cart. */\nfinal class A {}\n",
}, {
  "go.mod": "module a/b\ngo 1.22\nrequire (\n\ta/c v1.2.3 // d\n)\n",
  "a.go": '// Package a adds.\npackage a\nimport (\n\tc "a/b/src"\n)\nfunc (a *A) B() {}\n',
  "Cargo.toml": '[package]\nname = "a"\n[dependencies]\na = { version = "1" }\n',
  "Cargo.lock": TOML_LOCK,
  "a.rs": "//! A cart.\nuse crate::a::{b, c::d};\nuse super::e;\npub mod f;\npub(crate) async fn g() {}\n",
}, {
  "Gemfile": 'ruby "3.3"\ngem "a", "~> 1"\n',
  "Gemfile.lock": "    a (1.2.3)\n",
  "a.rb": '# A cart.\nrequire_relative "a/b"\nmodule A\n  class B::C\n    def self.d?\n',
  "mix.exs": 'elixir: "~> 1.15"\n{:a, "~> 1"}\n',
  "mix.lock": '  "a": {:hex, :a, "1.2.3"},\n',
  "a.ex": 'defmodule A.B do\n  @moduledoc """\n  A cart.\n  """\n  alias A.{C, D}\n  def e do\n',
}, {
  "pom.xml": "<java.version>21</java.version><dependency> <groupId>a</groupId> <artifactId>b</artifactId> <version>1<",
  "build.gradle": 'jvmToolchain(21)\nimplementation("a:b:1.2")\n',
  "a.csproj": '<TargetFramework>net8</TargetFramework><PackageReference Include="a" Version="1" />',
  "A.java": JVM_SOURCE,
  "A.cs": JVM_SOURCE,
  "a.cpp": '/* A cart. */\n#include "a/b.h"\nstruct A {\nconst a::b<c> *d(int e) {}\n',
}, {
  "pubspec.yaml": 'name: a\n  sdk: ">=3"\n  b: ^1.2.3\n',
  "pubspec.lock": '  b:\n    source: c\n    version: "1.2.3"\n',
  "a.dart": "/// A cart.\nimport 'package:a/b.dart';\nclass A {}\n",
  "Package.swift": '// swift-tools-version: 5.9\n.package(url: "https://example.com/a.git", from: "1.2.3")\n',
  "Package.resolved": '{"identity" : "a", "state" : {"version" : "1.2.3"}}',
}];

function parserFor(stack, name) {
  return {
    samples: [stack[name]],
    isJson: name.endsWith(".json"),
    parse(text, { project }) {
      for (const [path, content] of Object.entries({ ...stack, [name]: text })) put(`${project}/${path}`, content);
      return survey(project, observe());
    },
  };
}

export const PROJECT = {
  ...Object.fromEntries(
    STACKS.flatMap((stack) => Object.keys(stack).map((name) => [`a project's ${name}`, parserFor(stack, name)])),
  ),
  "edited outlines": {
    samples: ["# Index\n\n- `src/cart.js`: a cart\n  my note\n* `src/`: b\n"],
    parse: (text, places) => (put(`${places.project}/.kasidit/INDEX.md`, text), scaffold(places, observe())),
  },
};
