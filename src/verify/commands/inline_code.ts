import type { Step } from "../shell/step.ts";
import { entry, operands, optionValues } from "../shell/words.ts";

const MAX_FILES = 50;
const WRITE =
  /\bopen\(([^,()\n]{1,200}), ?(?:mode=)?["'][wa]|\bPath\(([^()\n]{1,200})\)\.write_text\(|\b(\w{1,40})\.write_text\(|\b(?:write(?:Text)?FileSync|file_put_contents|File\.write)\(([^,()\n]{1,200}),/g;
const READ =
  /\b(?:open|Path|read(?:Text)?FileSync|file_get_contents|File\.read)\(["']([^"'\n]{1,200})["'](?!, ?(?:mode=)?["'][wa]|\)\.write)/g;
const BINDING = /\b(\w{1,40}) ?= ?(?:(?:pathlib\.)?Path\()?["']([^"'\n]{1,200})["']/g;
const CODE_OPTIONS: Record<string, string> = {
  python: "-c",
  node: "-e -p --eval --print",
  bun: "-e -p --eval --print",
  ruby: "-e",
  php: "-r",
};

/** A program given on the command line or in a here-document. A script's own options and input are none. */
export function inlineCode({ name, args, redirects }: Step): string | undefined {
  const options = entry(CODE_OPTIONS, name);
  if (!options || operands(args.slice(0, 1)).length > 0) return undefined;
  return optionValues(args, options)[0] ?? redirects.find(({ operator }) => operator.startsWith("<<"))?.target;
}

/** The files that inline code opens by name. */
export function inlineReads(step: Step): string[] {
  return [...inlineCode(step)?.matchAll(READ) ?? []].slice(0, MAX_FILES).map(([, path = ""]) => path);
}

/** The files that inline code writes, where it names them plainly. `undefined` if it writes nothing. */
export function inlineWrites(step: Step): string[] | undefined {
  const code = inlineCode(step);
  const writes = code ? [...code.matchAll(WRITE)].slice(0, MAX_FILES) : [];
  if (!code || writes.length === 0) return undefined;
  const bindings = [...code.matchAll(BINDING)];
  const paths = writes.flatMap((write) => {
    const target = write.slice(1).find(Boolean) ?? "";
    if (/^(["'])[^"']+\1$/.test(target)) return [target.slice(1, -1)];
    return bindings.findLast((binding) => binding[1] === target && binding.index < write.index)?.slice(2) ?? [];
  });
  return [...new Set(paths)];
}
