import perfGeneral from "../../framework/checklists/perf-general.md" with { type: "text" };
import perfGo from "../../framework/checklists/perf-go.md" with { type: "text" };
import perfNode from "../../framework/checklists/perf-node.md" with { type: "text" };
import perfPhp from "../../framework/checklists/perf-php.md" with { type: "text" };
import perfPython from "../../framework/checklists/perf-python.md" with { type: "text" };
import reviewGeneral from "../../framework/checklists/review-general.md" with { type: "text" };
import reviewGo from "../../framework/checklists/review-go.md" with { type: "text" };
import reviewNode from "../../framework/checklists/review-node.md" with { type: "text" };
import reviewPhp from "../../framework/checklists/review-php.md" with { type: "text" };
import reviewPython from "../../framework/checklists/review-python.md" with { type: "text" };
import securityGeneral from "../../framework/checklists/security-general.md" with { type: "text" };
import securityGo from "../../framework/checklists/security-go.md" with { type: "text" };
import securityNode from "../../framework/checklists/security-node.md" with { type: "text" };
import securityPhp from "../../framework/checklists/security-php.md" with { type: "text" };
import securityPython from "../../framework/checklists/security-python.md" with { type: "text" };
import { isAsGenerated, readGenerated, saveGenerated } from "./generated.ts";
import { versionOf } from "./item.ts";

export const FOCUSES = ["security", "review", "perf"];

export const BUILT_IN_CHECKLISTS = new Map([
  ["security-general", securityGeneral],
  ["security-go", securityGo],
  ["security-node", securityNode],
  ["security-php", securityPhp],
  ["security-python", securityPython],
  ["review-general", reviewGeneral],
  ["review-go", reviewGo],
  ["review-node", reviewNode],
  ["review-php", reviewPhp],
  ["review-python", reviewPython],
  ["perf-general", perfGeneral],
  ["perf-go", perfGo],
  ["perf-node", perfNode],
  ["perf-php", perfPhp],
  ["perf-python", perfPython],
]);

const FOLDER = "CHECKLISTS";
/** The checklists of release 1.0, which kept no note of those that it copied into a project. */
const FIRST_VERSIONS =
  "kpsytv 3kiceb 11ffxhz 4p7kez yzkzfh ph70xl lb3wm1 10syctv 155x089 1n5w34y 15ai3rg 1gvv5vh 1e6d5q8 1t1qnit w07kpn";

/** Notes that the project was given a built-in checklist, so that it is known as such after a release changes it. */
export function noteBuiltIn(project: string, name: string): void {
  saveGenerated(project, FOLDER, readGenerated(project, FOLDER).set(name, versionOf(BUILT_IN_CHECKLISTS.get(name)!)));
}

/** Whether a project's checklist is a built-in one, of any release, that nobody has edited. */
export function isUntouched(project: string, name: string, text: string): boolean {
  const builtIn = BUILT_IN_CHECKLISTS.get(name);
  return builtIn !== undefined && ([versionOf(builtIn), ...FIRST_VERSIONS.split(" ")].includes(versionOf(text)) ||
    isAsGenerated(readGenerated(project, FOLDER), name, text));
}
