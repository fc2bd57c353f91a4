import { join } from "pathe";
import { fetchClient, fetchCodex } from "./client.ts";
import { ROOT } from "./process.ts";

await Promise.all([fetchClient(), fetchCodex()]);
const report = join(ROOT, "dist/tests.xml");
const args = ["test", "--allow-all", "--no-check", "--parallel", `--junit-path=${report}`, ...Deno.args];
const { code } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn().status;

const totals = /<testsuites [^>]*>/.exec(await Deno.readTextFile(report))?.[0] ?? "";
const total = (name: string): number => Number(new RegExp(` ${name}="(\\d+)"`).exec(totals)?.[1]);
const failed = total("failures") + total("errors");
console.log(`${total("tests") - failed} passed, ${failed} failed`);
Deno.exit(code);
