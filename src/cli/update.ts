import { displayPath, locatePlaces, variable } from "../host/places.ts";
import { pluginUpdateCommand } from "../host/plugin.ts";
import { messageOf } from "../store/errors.ts";
import { MEGABYTE } from "../store/files.ts";
import { CHECK_ONLY, storeAnswer } from "../update/check.ts";
import { downloadExecutable, newerRelease } from "../update/release.ts";
import { liveInstallations, reinstall, replaceExecutable } from "../update/replace.ts";
import { latestReleaseUrl, ownExecutable } from "../update/source.ts";
import { VERSION } from "../version.ts";
import { print, warn, withProgress } from "./output.ts";

export async function run(): Promise<number | void> {
  const forPlugin = pluginUpdateCommand();
  if (forPlugin && !variable(CHECK_ONLY)) {
    return print(`Kasidit v${VERSION} runs as a plugin here. To update it, run: ${forPlugin}`);
  }
  const [url, executable, places] = [latestReleaseUrl(), ownExecutable(), locatePlaces()];
  if (!url || !executable) {
    throw new Error(
      "this build knows no release address: pull the checkout and run ./install.sh, or set KASIDIT_RELEASES_URL",
    );
  }
  const release = await newerRelease(url, VERSION);
  if (variable(CHECK_ONLY)) return storeAnswer(places.center, release?.version);
  if (!release) return print(`Kasidit v${VERSION} is up to date.`);

  const shown = displayPath(executable, places);
  try {
    const bytes = await withProgress((report) =>
      downloadExecutable(
        release,
        (size) => report(`Downloading v${release.version}: ${Math.round(size / MEGABYTE)} MB`),
      )
    );
    await replaceExecutable(executable, bytes, places);
  } catch (cause) {
    throw new Error(`cannot update to v${release.version}: ${messageOf(cause)}\n${shown} is unchanged.`, { cause });
  }
  print(`Updated ${shown}: v${VERSION} → v${release.version}`);

  let exitCode = 0;
  for (const installation of await liveInstallations(places)) {
    try {
      print(await reinstall(executable, installation));
    } catch (error) {
      const where = installation.scope === "user" ? "" : ` in "${installation.project}"`;
      warn(`${messageOf(error)}\nTo finish, run "kasidit ${installation.args.join(" ")}"${where}.`);
      exitCode = 1;
    }
  }
  return exitCode;
}
