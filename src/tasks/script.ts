import { shellLine } from "./values.ts";
import type { Steps } from "./task.ts";

const SHELL = /^#!.{0,200}?[/ ](?:ba|da|z|k)?sh\b/;

/** A script as one command, without its comment lines. One in another language cannot be read. */
export function scriptSteps(text: string, file?: string): Steps {
  if (text.includes("\0") || (text.startsWith("#!") && !SHELL.test(text))) {
    return { commands: file ? [shellLine([file])] : [], incomplete: true };
  }
  return { commands: [text.split("\n").filter((line) => /^\s*[^#\s]/.test(line)).join("\n")] };
}
