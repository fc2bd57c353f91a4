import kasi from "../../framework/commands/kasi.md" with { type: "text" };
import kasiAcknowledge from "../../framework/commands/kasi-acknowledge.md" with { type: "text" };
import kasiCascade from "../../framework/commands/kasi-cascade.md" with { type: "text" };
import kasiCheck from "../../framework/commands/kasi-check.md" with { type: "text" };
import kasiDocs from "../../framework/commands/kasi-docs.md" with { type: "text" };
import kasiFix from "../../framework/commands/kasi-fix.md" with { type: "text" };
import kasiInit from "../../framework/commands/kasi-init.md" with { type: "text" };
import kasiKnowledgeList from "../../framework/commands/kasi-knowledge-list.md" with { type: "text" };
import kasiMemory from "../../framework/commands/kasi-memory.md" with { type: "text" };
import kasiMulti from "../../framework/commands/kasi-multi.md" with { type: "text" };
import kasiPromote from "../../framework/commands/kasi-promote.md" with { type: "text" };
import kasiPull from "../../framework/commands/kasi-pull.md" with { type: "text" };
import kasiReview from "../../framework/commands/kasi-review.md" with { type: "text" };
import kasiRunbook from "../../framework/commands/kasi-runbook.md" with { type: "text" };
import kasiScaffold from "../../framework/commands/kasi-scaffold.md" with { type: "text" };
import kasiSearch from "../../framework/commands/kasi-search.md" with { type: "text" };
import kasiSecurity from "../../framework/commands/kasi-security.md" with { type: "text" };
import kasiShare from "../../framework/commands/kasi-share.md" with { type: "text" };
import kasiStatus from "../../framework/commands/kasi-status.md" with { type: "text" };
import kasiSync from "../../framework/commands/kasi-sync.md" with { type: "text" };
import kasiUi from "../../framework/commands/kasi-ui.md" with { type: "text" };

/** The template of each command, by name. */
export const COMMAND_TEMPLATES: Record<string, string> = {
  "kasi": kasi,
  "kasi-acknowledge": kasiAcknowledge,
  "kasi-cascade": kasiCascade,
  "kasi-check": kasiCheck,
  "kasi-docs": kasiDocs,
  "kasi-fix": kasiFix,
  "kasi-init": kasiInit,
  "kasi-knowledge-list": kasiKnowledgeList,
  "kasi-memory": kasiMemory,
  "kasi-multi": kasiMulti,
  "kasi-promote": kasiPromote,
  "kasi-pull": kasiPull,
  "kasi-review": kasiReview,
  "kasi-runbook": kasiRunbook,
  "kasi-scaffold": kasiScaffold,
  "kasi-search": kasiSearch,
  "kasi-security": kasiSecurity,
  "kasi-share": kasiShare,
  "kasi-status": kasiStatus,
  "kasi-sync": kasiSync,
  "kasi-ui": kasiUi,
};
