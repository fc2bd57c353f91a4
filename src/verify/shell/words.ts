/** A space-separated vocabulary, looked up without building a table at start-up. */
export function among(vocabulary: string, word: string | undefined): boolean {
  return !!word && vocabulary.includes(word) && !word.includes(" ") && ` ${vocabulary} `.includes(` ${word} `);
}

/** A table's own entry: a command may well be called `constructor`. */
export function entry<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** `vendor/bin/phpunit`, `tsc.cmd` and `jest@29` are `phpunit`, `tsc` and `jest`; `python3.12` is `python`. */
export function programName(word = ""): string {
  const name = word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1);
  if (name.startsWith("python") || name === "py") return "python";
  return name.replace(/\.(?:exe|cmd|bat|phar)$|@[\w.^~-]+$/, "");
}

/** Drops the options before the first operand. Those in `valued` take the next word with them. */
export function skipOptions(words: string[], valued = ""): string[] {
  let at = 0;
  while (words[at]?.startsWith("-") || words[at]?.startsWith("+")) at += among(valued, words[at]) ? 2 : 1;
  return words.slice(at);
}

/** The arguments that are neither an option nor the value of one in `valued`. */
export function operands(args: string[], valued = ""): string[] {
  return args.filter((word, at) => word !== "" && !word.startsWith("-") && !among(valued, args[at - 1]));
}

/** The values given to any of `options`, as `-o value` or `--option=value`. */
export function optionValues(args: string[], options: string): string[] {
  return args.flatMap((word, at) => {
    if (among(options, word)) return args.slice(at + 1, at + 2);
    const equals = word.indexOf("=");
    return equals > 0 && among(options, word.slice(0, equals)) ? [word.slice(equals + 1)] : [];
  });
}

/** Whether one of `letters` is given, alone or in a cluster such as `-rn`, or one of the `long` options. */
export function hasOption(args: string[], letters: string, long = ""): boolean {
  return args.some((word) => {
    if (among(long, word.split("=", 1)[0])) return true;
    const cluster = /^-[a-zA-Z0-9]+/.exec(word)?.[0] ?? "";
    return [...letters].some((letter) => cluster.includes(letter));
  });
}
