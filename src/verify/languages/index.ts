import { lazy } from "../lazy.ts";
import type { Language } from "./language.ts";

/** What is known of a language before it is loaded. Text without a cue holds no such claim, and costs only this look. */
interface Entry {
  script: RegExp;
  /** `run` is a list of ways, each of patterns that must all occur. */
  cues: { run: RegExp[][]; delegation: RegExp; result: RegExp };
  load: () => Promise<Language>;
}

export const LANGUAGES: Entry[] = [
  {
    script: /[a-z]/i,
    cues: {
      run: [
        [/\b(?:pass|green|tested|commit|pushed|buil[dt]|compil|clean(?:ly)?\b|succe)/i],
        [/\b(?:no|0|zero|without) (?:\S{1,30} ){0,3}(?:error|issue|fail|problem|warning|violation|offen|diagnos|regress)/i],
        [
          /lint|ruff|clippy|biome|vet|type|tsc|mypy|pyright|test|spec|suite|jest|phpunit|\bci\b/i,
          /\b(?:ok|fine|happy|0)\b|check|verified|confirmed|fail|\d\/\d|[✅✓✔🟢]|\[x\]/iu,
        ],
      ],
      delegation: /agent|specialist|-(?:planner|hunter|researcher|surgeon|writer|reviewer|auditor|profiler)/i,
      result: /\b(?:pass(?:e[sd]|ing)?|green|clean|committed|pushed|succe\w+|Ran \d+)\b/i,
    },
    load: lazy(async () => (await import("./english.ts")).ENGLISH),
  },
  {
    script: /[ก-๛]/,
    cues: {
      run: [[/เทส|ทดสอบ|บิ้?[ลว]|คอม[มไ]|ลิน[ตท]|พุช|ผ่าน|สำเร็จ|เขียว|ไม่มี ?error/i], [/push/i, /[ก-๛]/]],
      delegation: /เอเจนต์/,
      result: /ผ่าน|(?:commit|push).{0,20}แล้ว/i,
    },
    load: lazy(async () => (await import("./thai.ts")).THAI),
  },
];

export function mayClaimRun(text: string): boolean {
  return LANGUAGES.some(({ cues }) => cues.run.some((way) => way.every((cue) => cue.test(text))));
}

export function mayClaimHigh(text: string): boolean {
  return /\[high\]/i.test(text);
}

export function mayClaimDelegation(text: string): boolean {
  return LANGUAGES.some(({ cues }) => cues.delegation.test(text));
}

/** A prompt may report a result, which the model can then repeat in good faith. */
export function mayReportResult(prompt: string): boolean {
  return LANGUAGES.some(({ cues }) => cues.result.test(prompt));
}
