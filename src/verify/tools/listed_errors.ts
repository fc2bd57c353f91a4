/** Reads a listing that names each file once, above its errors. The groups of `error` are the line and the rule. */
export function errorsUnderFiles(error: RegExp): (text: string) => string[] {
  return (text) => {
    let file = "";
    return text.split("\n").flatMap((line) => {
      if (/^\S+\.\w+$/.test(line)) file = line;
      const [, number, rule] = error.exec(line) ?? [];
      return number ? [`${file}:${number} ${rule}`] : [];
    });
  };
}
