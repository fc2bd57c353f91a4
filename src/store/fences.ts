/** As Markdown has it: each fence on a line of its own, the closing one at least as long. It may open a list item. */
const ON_OWN_LINES =
  /^[ \t]*(?:[-*+] +|\d{1,3}[.)] +)?(`{3,}(?=[^`\n]*$)|~{3,})([^]*?)(^[ \t]*\1[`~]*[ \t]*$|(?![^]))/gm;
/** As people type a prompt: anywhere in a line. */
const ANYWHERE = { "```": /(```)([^]*?)(```|$)/g, "~~~": /(~~~)([^]*?)(~~~|$)/g };

export interface CodeBlock {
  /** With its fences. */
  whole: string;
  /** Between its fences, the name of its language included. */
  inside: string;
  /** A block that never closes runs to the end of the text. */
  isClosed: boolean;
}

/** The text with each fenced code block replaced. */
export function replaceCode(text: string, replacement: (block: CodeBlock) => string, isTyped = false): string {
  const fence = text.includes("```") ? "```" : "~~~";
  if (!text.includes(fence)) return text;
  return text.replace(
    isTyped ? ANYWHERE[fence] : ON_OWN_LINES,
    (whole, _opening, inside, closing) => replacement({ whole, inside, isClosed: closing !== "" }),
  );
}
