import { EXECUTABLE, type Form, splitTemplate } from "../setup/form.ts";

/** The templates are written for Claude Code, and lack only the executable and the shell of Windows without Git Bash. */
export const CLAUDE_FORM: Form = {
  render({ kind, name, text }, executable) {
    const { head, body } = splitTemplate(text);
    const filled = head
      .replace(/^tools: .*\bBash\b/m, "$&, PowerShell")
      .replace(/^( +- ")Bash(\(.*)$/gm, "$&\n$1PowerShell$2")
      // There it stands in a double-quoted YAML string.
      .replaceAll(EXECUTABLE, () => JSON.stringify(executable).slice(1, -1));
    return [{
      path: `${kind}s/${name}.md`,
      text: `---\n${filled}\n---\n${body.replaceAll(EXECUTABLE, () => executable)}`,
    }];
  },
};
