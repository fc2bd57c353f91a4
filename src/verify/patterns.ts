/** A regular expression's source from a list of alternatives, separated by a comma and white space. */
export function anyOf(list: TemplateStringsArray, ...parts: string[]): string {
  return `(?:${String.raw(list, ...parts).trim().replace(/,\s+/g, "|")})`;
}

/** A regular expression's source, written over several lines. Line breaks and indentation do not count. */
export function source(text: TemplateStringsArray, ...parts: string[]): string {
  return String.raw(text, ...parts).replace(/\n */g, "");
}

export function pattern(text: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(source(text, ...parts));
}

export type Match = RegExpMatchArray & { index: number };

const GLOBAL_FORMS = new WeakMap<RegExp, RegExp>();

/** Only the global form is ever run, since each form is compiled anew. */
export function matchesOf(text: string, form: RegExp): Match[] {
  const global = GLOBAL_FORMS.get(form) ?? new RegExp(form, `${form.flags.replace("g", "")}g`);
  GLOBAL_FORMS.set(form, global);
  return text.search(global) < 0 ? [] : [...text.matchAll(global)] as Match[];
}
