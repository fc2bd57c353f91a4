import { clip } from "../store/text.ts";
import { type Markup, markup } from "./html.ts";
import type { Measures } from "./measures.ts";
import type { Unit } from "./timeline.ts";

const NOT_MEASURED = "–";
const MAX_NAME_LENGTH = 80;

export function whole(amount: number): string {
  return amount.toLocaleString("en");
}

export function counted(amount: number, noun: string): string {
  return `${whole(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function decimal(amount: number | null): string {
  return amount !== null && amount < 100 ? amount.toFixed(1) : compact(amount);
}

export function perHundred(rate: number | null): string {
  return rate === 0 ? "0" : decimal(rate && 100 * rate);
}

/** Three digits at most, such as `950` or `18.2K`. */
export function compact(amount: number | null): string {
  return amount?.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 }) ??
    NOT_MEASURED;
}

/** Only all or none is 100% or 0%, however near the share comes. */
export function percent(share: number | null): string {
  if (share === null) return NOT_MEASURED;
  return `${share === 0 || share === 1 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
}

export function likelyRange({ interval: [low, high] }: Measures): string {
  return `${percent(low)} to ${percent(high)}`;
}

export function passedOf({ pass, missions }: Measures): string {
  return `${whole(pass)} of ${whole(missions)}`;
}

export function dateName(date: string, unit: Unit = "day"): string {
  const day = unit === "month" ? undefined : "numeric";
  return new Date(date).toLocaleDateString("en-GB", { day, month: "short", year: "numeric", timeZone: "UTC" });
}

/** With its parent folder, as clones share a name and worktrees are often only numbered. */
export function projectName(path: string): Markup {
  return markup`<span title="${path}">${storedName(path.split("/").slice(-2).join("/"))}</span>`;
}

export function leftOutNote(leftOut: number): Markup | false {
  return leftOut > 0 &&
    markup`<p class="note">Another ${whole(leftOut)} are in <code>kasidit report --json</code>.</p>`;
}

/** A name from a store that users edit: of any length, and in any writing direction. */
export function storedName(name: string): Markup {
  return markup`<bdi>${clip(name, MAX_NAME_LENGTH)}</bdi>`;
}
