import { parseLine } from "../shell/parse.ts";
import type { Step } from "../shell/step.ts";
import { EXPANSION } from "../shell/tokens.ts";
import { among, optionValues } from "../shell/words.ts";

export interface PublishedText {
  medium: "commit message" | "pull request";
  text: string;
}

const MAX_COMMAND = 200_000;

/** The commit messages and pull request texts that a shell line spells out. */
export function publishedTexts(command: string, cwd: string): PublishedText[] {
  const { steps } = parseLine(command.slice(0, MAX_COMMAND), cwd);
  return steps.flatMap((step, index): PublishedText[] => {
    const { name, args } = step;
    const isCommit = name === "git" && args[0] === "commit";
    const isRequest = among("gh glab", name) && among("pr mr", args[0]) && among("create edit update", args[1]);
    if (!isCommit && !isRequest) return [];
    const given = optionValues(
      args,
      isCommit ? "-m -am -qm -qam -sm --message" : "-t --title -b --body -d --description",
    );
    const files = optionValues(args, "-F --file --body-file");
    // The usual form is `-m "$(cat <<'EOF' … EOF)"`, whose `cat` stands right before it.
    const sources = steps.slice(0, index + 1).filter((other, at) =>
      other === step || (other.captured && at === index - 1) || other.pipedTo.includes(step) ||
      other.redirects.some(({ operator, target }) => operator === ">" && files.includes(target))
    );
    const text = [...given.filter((each) => !each.startsWith(EXPANSION)), ...sources.flatMap(hereDocuments)].join(
      "\n\n",
    );
    return text ? [{ medium: isCommit ? "commit message" : "pull request", text }] : [];
  });
}

function hereDocuments({ redirects }: Step): string[] {
  return redirects.filter(({ operator }) => operator.startsWith("<<")).map(({ target }) => target);
}
