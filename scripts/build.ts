import { join } from "pathe";
import { removeIfExists } from "../src/store/files.ts";
import { bundle, compile } from "./compile.ts";
import { writeCatalogue, writePlugin } from "./plugin/files.ts";
import { linkOrCopy, ROOT } from "./process.ts";

const [executable, marketplace] = [join(ROOT, "dist/kasidit"), join(ROOT, "dist/marketplace")];

await compile(await bundle(join(ROOT, "dist/bundle")), executable);
removeIfExists(marketplace);
writeCatalogue(join(marketplace, ".claude-plugin/marketplace.json"), "./kasidit");
writePlugin(join(marketplace, "kasidit"));
linkOrCopy(executable, join(marketplace, "kasidit/libexec/kasidit"));
console.error("Built dist/kasidit and dist/marketplace");
