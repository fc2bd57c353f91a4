import type { Stack } from "../router/kind.ts";

export interface SourceLanguage {
  stack?: Stack;
  extensions: string;
  /** Each captures a public name, or a list of them. The most telling come first. */
  exports: RegExp[];
  /** Captures a top-level name that is not public: all there is to say of a script or a command. */
  internals?: RegExp;
}

const TYPE_DECLARATION =
  /^ {0,4}(?:(?:public|internal|open|final|abstract|sealed|static|partial|data|case|enum) ){0,4}(?:class|interface|enum|record|struct|object|protocol|trait|mixin|actor) ([A-Z]\w*)/gm;
const PUBLIC_METHOD = /^[ \t]{1,8}public (?:[\w<>,.?[\]]{1,80} ){1,5}(\w+)\(/gm;

const LANGUAGES: SourceLanguage[] = [
  {
    stack: "node",
    extensions: "ts tsx js jsx mjs cjs mts cts vue svelte astro",
    exports: [
      /^export (?:default |declare |async |abstract ){0,3}(?:function ?\*? ?|class )(?!extends\b)([\w$]+)/gm,
      /^(?:export default|module\.exports =) (?:class |function )?(?!extends\b)([A-Za-z_$][\w$]*)(?:;?$| extends| \{|(?<=function [\w$]+)\()/gm,
      /^export (?:declare )?(?:const enum|const|let|var|enum) ([\w$]+)/gm,
      /^(?:export|module\.exports =) \{([^{}()]{1,2000})\}/gm,
      /^(?:module\.)?exports\.([A-Za-z$][\w$]*) ?=(?!=)/gm,
      /^export (?:declare )?(?:interface|type) ([\w$]+)/gm,
    ],
    internals: /^(?:async )?(?:function|class) ([\w$]+)/gm,
  },
  {
    stack: "php",
    extensions: "php",
    exports: [
      /^(?:final |abstract |readonly ){0,2}(?:class|interface|trait|enum) (\w+)/gm,
      /^[ \t]{0,4}(?:public )?(?:static )?function &?([A-Za-z]\w*)/gm,
    ],
  },
  {
    stack: "python",
    extensions: "py",
    exports: [/^class ([A-Za-z]\w*)/gm, /^(?:async )?def ([A-Za-z]\w*)/gm],
    internals: /^(?:class|(?:async )?def) (_[A-Za-z]\w*)/gm,
  },
  {
    stack: "go",
    extensions: "go",
    exports: [/^(?:type|func) ([A-Z]\w*)/gm, /^func \([^()\n]{1,100}\) ([A-Z]\w*)/gm, /^(?:var|const) ([A-Z]\w*)/gm],
    internals: /^(?:func (?:\([^()\n]{1,100}\) )?|(?:type|var|const) )(?!main\(|init\()([a-z]\w*)/gm,
  },
  {
    stack: "rust",
    extensions: "rs",
    exports: [
      /^pub(?:\(\w+\))? (?:async |unsafe |const ){0,3}(?:fn|struct|enum|trait|type) (\w+)/gm,
      /^(?: {4}pub (?:async |const )?fn|pub mod) (\w+)/gm,
    ],
    internals: /^(?:async )?(?:fn|struct|enum) (?!main\()(\w+)/gm,
  },
  {
    stack: "ruby",
    extensions: "rb rake",
    exports: [
      /^ {0,8}class ([A-Z][\w:]*)/gm,
      /^ {0,8}def (?:self\.)?(?!initialize\b|self\.)([a-z]\w*[?!]?)/gm,
      /^ {0,8}module ([A-Z][\w:]*)/gm,
    ],
  },
  {
    stack: "java",
    extensions: "java kt scala",
    exports: [TYPE_DECLARATION, PUBLIC_METHOD, /^ {0,4}(?:suspend )?fun (\w+)\(/gm],
  },
  { stack: "dotnet", extensions: "cs", exports: [TYPE_DECLARATION, PUBLIC_METHOD] },
  { stack: "swift", extensions: "swift", exports: [TYPE_DECLARATION, /^ {0,4}(?:public |open )?func (\w+)/gm] },
  { stack: "dart", extensions: "dart", exports: [TYPE_DECLARATION] },
  { stack: "elixir", extensions: "ex exs", exports: [/^defmodule ([\w.]+)/gm, /^ {2}def (\w+[?!]?)/gm] },
  {
    stack: "cpp",
    extensions: "c h cc cpp cxx hh hpp",
    exports: [
      /^(?:class|struct) (\w+)(?: [:{]|$)/gm,
      /^(?!static|typedef|return)(?:[\w:<>]{1,60}[ *&]{1,3}){1,4}([\w:]+)\(/gm,
    ],
    internals: /^static (?:[\w:<>]{1,60}[ *&]{1,3}){1,4}(\w+)\(/gm,
  },
  { extensions: "sh bash zsh", exports: [/^(?:function )?([A-Za-z][\w-]*) ?\(\)/gm] },
  { extensions: "sql", exports: [/^create (?:table|view) (?:if not exists )?["`]?([\w.]+)/gim] },
  { extensions: "proto graphql prisma", exports: [/^(?:service|message|type|model) (\w+)/gm] },
  { extensions: "tf", exports: [/^(?:resource|module) "([\w-]+)"/gm] },
  { extensions: "md css scss less html twig erb lua", exports: [] },
];

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => language.extensions.split(" ").map((extension) => [extension, language] as const)),
);
const GENERATED = /[.-](?:min|bundle|pb|g|generated|freezed)\.\w+$|_pb2\.py$/;
const TEST =
  /(?:^|\/)(?:tests?|specs?|__tests__|e2e|testdata|fixtures?)\/|(?:^|\/)test_[^/]*$|[._](?:test|spec)\.\w+$|Tests?\.\w+$/;

/** The language of a file that a person wrote and an index should list. */
export function languageOf(path: string): SourceLanguage | undefined {
  return GENERATED.test(path) ? undefined : BY_EXTENSION.get(path.slice(path.lastIndexOf(".") + 1).toLowerCase());
}

export function isTest(path: string): boolean {
  return TEST.test(path);
}

/** The first capture of every match. */
export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
}

export function exportsOf(text: string, language: SourceLanguage): string[] {
  const listed = language.exports.flatMap((pattern) => captures(text, pattern)).flatMap((list) => list.split(","));
  // An entry of a list is `name`, `name: value` or `local as name`.
  const names = listed.map((entry) => /^(?:type )?(?:\w+ as )?([\w$.?!-]+(?:::\w+)*)(?::|$)/.exec(entry.trim())?.[1]);
  return [...new Set(names)].filter((name): name is string => name !== undefined && name !== "default");
}
