import { enclosingSessionId } from "../host/places.ts";
import { describeSave } from "../mode/describe.ts";
import { LEVELS } from "../mode/levels.ts";
import { saveMode } from "../mode/save.ts";
import { overrideLevel } from "../session/answers/kasi.ts";
import { type CommandLine, oneOf, UsageError } from "./command.ts";
import { print } from "./output.ts";
import { locateSession, withConversation } from "./places.ts";

export async function run({ words, values, switches }: CommandLine): Promise<void> {
  const level = oneOf(words[0], LEVELS, "level");
  if (switches.size + (values.session ? 1 : 0) > 1) {
    throw new UsageError("give one of --session, --project and --global");
  }
  const id = switches.size === 0 ? values.session ?? enclosingSessionId() : undefined;
  const { places } = locateSession(values.session);
  if (id) {
    print(await withConversation(places, id, (conversation) => overrideLevel(conversation, level)));
  } else {
    const scope = switches.has("global") ? "global" : "project";
    print(describeSave(places, scope, await saveMode(places, scope, level), level));
  }
}
