import architectPlanner from "../../framework/agents/architect-planner.md" with { type: "text" };
import auditSpecialist from "../../framework/agents/audit-specialist.md" with { type: "text" };
import bugHunter from "../../framework/agents/bug-hunter.md" with { type: "text" };
import deepResearcher from "../../framework/agents/deep-researcher.md" with { type: "text" };
import legacySpecialist from "../../framework/agents/legacy-specialist.md" with { type: "text" };
import migrationSpecialist from "../../framework/agents/migration-specialist.md" with { type: "text" };
import refactorSurgeon from "../../framework/agents/refactor-surgeon.md" with { type: "text" };
import testWriter from "../../framework/agents/test-writer.md" with { type: "text" };

/** `audit-specialist` under an older name, with its focus fixed. */
function deprecatedName(name: string, focus: string): string {
  const renamed = auditSpecialist
    .replace(/^name: .*/m, `name: ${name}`)
    .replace(/^description: .*/m, "description: Deprecated");
  return `${renamed}\nWhatever the default above, your focus is \`--focus=${focus}\`.\n`;
}

/** The template of each agent, by name. Every description is in every request, so they are kept short. */
export const AGENT_TEMPLATES: Record<string, string> = {
  "architect-planner": architectPlanner,
  "audit-specialist": auditSpecialist,
  "bug-hunter": bugHunter,
  "deep-researcher": deepResearcher,
  "legacy-specialist": legacySpecialist,
  "migration-specialist": migrationSpecialist,
  "refactor-surgeon": refactorSurgeon,
  "test-writer": testWriter,
  "code-reviewer": deprecatedName("code-reviewer", "quality"),
  "perf-profiler": deprecatedName("perf-profiler", "perf"),
  "security-auditor": deprecatedName("security-auditor", "security"),
};
