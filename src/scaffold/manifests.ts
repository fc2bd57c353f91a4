import { parse as parseToml } from "smol-toml";
import type { Stack } from "../router/kind.ts";
import { at, isObject, stringOf } from "../store/json.ts";
import { parseJsonc } from "../store/jsonc.ts";
import { captures } from "./languages.ts";

/** A package and the version or range that is asked for; empty for any. */
export type Requirement = [name: string, wanted: string];

export interface Manifest {
  /** What other code imports this package by. */
  name?: string;
  /** The file that an import of the package's folder loads. */
  main?: string;
  /** The version of the language or runtime. */
  runtime?: string;
  requires: Requirement[];
}

type Reader = (text: string, file: string) => Manifest;

/** By file name, or by ending after a `*`. */
export const MANIFEST_READERS: Record<string, [Stack, Reader]> = {
  "composer.json": ["php", (text, file) => {
    const json = parseJsonc(text, file);
    const requires = tableOf(json.require, json["require-dev"]).filter(([name]) => name.includes("/"));
    return { runtime: textAt(json, "config", "platform", "php") ?? textAt(json, "require", "php"), requires };
  }],
  "package.json": ["node", (text, file) => {
    const json = parseJsonc(text, file);
    const requires = tableOf(json.dependencies, json.devDependencies);
    const main = textAt(json, "main") ?? textAt(json, "exports") ?? textAt(json, "exports", ".");
    return { name: textAt(json, "name"), main, runtime: textAt(json, "engines", "node"), requires };
  }],
  "deno.json": ["node", readDenoJson],
  "deno.jsonc": ["node", readDenoJson],
  "pyproject.toml": ["python", (text) => {
    const toml = parseToml(text);
    const poetry = tableOf(at(toml, "tool", "poetry", "dependencies"));
    const listed = [at(toml, "project", "dependencies"), at(toml, "dependency-groups", "dev")].flat().flatMap(
      pythonRequirement,
    );
    const runtime = textAt(toml, "project", "requires-python") ??
      textAt(toml, "tool", "poetry", "dependencies", "python");
    return { runtime, requires: [...listed, ...poetry.filter(([name]) => name !== "python")] };
  }],
  "pipfile": ["python", (text) => {
    const toml = parseToml(text);
    return {
      runtime: textAt(toml, "requires", "python_version"),
      requires: tableOf(toml.packages, toml["dev-packages"]),
    };
  }],
  "requirements.txt": ["python", (text) => ({ requires: text.split("\n").flatMap(pythonRequirement) })],
  "go.mod": ["go", (text) => ({
    name: captures(text, /^module "?([^\s"]+)/gm)[0],
    runtime: captures(text, /^go (\S+)/gm)[0],
    requires: pairs(text, /^(?:require |[\t ]{1,8})(\S+) (v\S+)(?: *$| \/\/(?! indirect))/gm),
  })],
  "cargo.toml": ["rust", (text) => {
    const toml = parseToml(text);
    const requires = tableOf(toml.dependencies, at(toml, "workspace", "dependencies"), toml["dev-dependencies"]);
    return {
      name: textAt(toml, "package", "name")?.replaceAll("-", "_"),
      runtime: textAt(toml, "package", "rust-version"),
      requires,
    };
  }],
  "gemfile": ["ruby", (text) => ({
    runtime: captures(text, /^ruby ["']([^"'\n]+)/gm)[0],
    requires: pairs(text, /^ {0,8}gem ["']([\w.-]+)["'](?:, ["']([^"'\n]+))?/gm),
  })],
  "pom.xml": ["java", (text) => ({
    runtime: captures(text, /<(?:java\.version|maven\.compiler\.(?:release|source))>([\d.]+)/g)[0],
    requires: pairs(
      text,
      /<(?:dependency|parent)>\s*<groupId>[^<]*<\/groupId>\s*<artifactId>([^<]*)<\/artifactId>\s*(?:<version>(\d[^<]*))?/g,
    ),
  })],
  "build.gradle": ["java", readGradle],
  "build.gradle.kts": ["java", readGradle],
  "*.csproj": ["dotnet", (text) => ({
    runtime: captures(text, /<TargetFrameworks?>([^<]+)/g)[0],
    requires: pairs(text, /<PackageReference Include="([^"]+)"(?: Version="([^"]+)")?/g),
  })],
  "pubspec.yaml": ["dart", (text) => ({
    name: captures(text, /^name: (\w+)/gm)[0],
    runtime: captures(text, /^ {2}sdk: ["']?([^"'\n]+)/gm)[0],
    requires: pairs(text, /^ {2}(?!sdk:)(\w+): ["']?([\^>]?=?\d+\.[^"'\n#]*)/gm),
  })],
  "mix.exs": ["elixir", (text) => ({
    runtime: captures(text, /\belixir: "([^"\n]+)"/g)[0],
    requires: pairs(text, /\{:(\w+), "([^"\n]+)"/g),
  })],
  "package.swift": ["swift", (text) => ({
    runtime: captures(text, /swift-tools-version: ?([\d.]+)/g)[0],
    requires: pairs(text, /\/([\w.-]{1,80}?)(?:\.git)?", [^"\n]{1,40}"(\d[^"\n]*)"/g),
  })],
};

/** The entries of tables that map a name to a version, or to a table with a `version`. */
export function tableOf(...tables: unknown[]): Requirement[] {
  return tables.filter(isObject).flatMap((table) => Object.entries(table))
    .map(([name, value]) => [name, stringOf(value) ?? textAt(value, "version") ?? ""]);
}

/** The first two captures of every match. */
export function pairs(text: string, pattern: RegExp): Requirement[] {
  return Array.from(text.matchAll(pattern), ([, name = "", version = ""]) => [name, version.trim()]);
}

function textAt(value: unknown, ...keys: string[]): string | undefined {
  return stringOf(at(value, ...keys));
}

function pythonRequirement(line: unknown): Requirement[] {
  const requirement = stringOf(line)?.trim().slice(0, 200) ?? "";
  return pairs(requirement, /^(\w[\w.-]*)(?:\[[^\]]*])? *\(?([<>=!~][\w<>=!~.*+, ]*|(?=[#;@]|$))/g);
}

function readDenoJson(text: string, file: string): Manifest {
  const specifiers = tableOf(parseJsonc(text, file).imports).map(([, specifier]) => specifier);
  return { requires: specifiers.flatMap((specifier) => pairs(specifier, /^(?:npm|jsr):(@?[^@]+)@([^/]+)/g)) };
}

function readGradle(text: string): Manifest {
  return {
    runtime: captures(text, /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_)(\d+)(?!_)/g)[0],
    requires: pairs(text, /(?:mplementation|api)[ (]["'][\w.-]+:([\w.-]+)(?::(\d[\w.-]*))?/g),
  };
}
