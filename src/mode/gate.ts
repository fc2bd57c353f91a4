import type { Layer } from "./layers.ts";

/** What the model's context holds of Kasidit's rules. */
export interface HeldRules {
  /** The variant of each layer that was sent. */
  sent: Partial<Record<Layer["name"], string>>;
  /** The layers that the model was last told to follow. */
  applying: Layer["name"][];
}

export interface RuleText {
  held: HeldRules;
  /** Says which rules in the context no longer apply. */
  stepDown?: string;
  texts: string[];
}

export const NO_RULES: HeldRules = { sent: {}, applying: [] };

/** Tier and fan-out come and go with `full`, and the router layer only explains, so none of them is announced. */
const TITLES: Partial<Record<Layer["name"], string>> = {
  lite: "lite",
  full: "full",
  ultra: "ultra",
  ui: "UI Override",
};

/** The least text that takes a context from the rules it holds to the wanted ones. */
export function passGate(held: HeldRules, wanted: Layer[]): RuleText {
  const applying = wanted.map(({ name }) => name);
  const unsent = wanted.filter(({ name, variant }) => held.sent[name] !== variant);
  const dropped = titles(held.applying.filter((name) => !applying.includes(name)));
  const restored = titles(applying.filter((name) => held.sent[name] && !held.applying.includes(name)));
  const texts = unsent.map(({ name, text }) => (held.sent[name] ? `${text} (This replaces the earlier one.)` : text));
  return {
    held: {
      sent: { ...held.sent, ...Object.fromEntries(unsent.map(({ name, variant }) => [name, variant])) },
      applying,
    },
    stepDown: dropped ? `The ${dropped} rules given earlier no longer apply.` : undefined,
    texts: restored ? [`[kasidit] The ${restored} rules given earlier apply again.`, ...texts] : texts,
  };
}

function titles(names: Layer["name"][]): string {
  return names.flatMap((name) => TITLES[name] ?? []).join(", ").replace(/, (?=[^,]*$)/, " and ");
}
