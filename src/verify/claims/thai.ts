import { anyOf, matchesOf, pattern } from "../patterns.ts";
import type { CheckKind } from "../commands/effect.ts";
import type { RunClaim } from "./run_claim.ts";

const TEST = anyOf`เทสต์, เทสท์, เทส, ทดสอบ, \b(?:tests?|pytest|jest|phpunit)\b`;
const SUBJECTS: [CheckKind, string][] = [
  ["test", TEST],
  ["build", anyOf`บิลด์, บิวด์, บิ้ว, คอมไพล์, \b(?:build|compile)\b`],
  ["lint", anyOf`ลินต์, ลินท์, \b(?:lint|eslint|ruff)\b`],
  ["types", anyOf`\b(?:type ?check|types?|tsc|mypy)\b`],
];
const ANY_SUBJECT = pattern`${SUBJECTS.map(([, words]) => words).join("|")}`;

/** ผ่าน also means "by way of", so it must end its clause or come before one of these. */
const AFTER_SUCCESS = anyOf`
  $, [^\w\s§ก-๛], \d, แล้ว, หมด, ทั้ง, ครบ, ทุก, เรียบร้อย, ครับ, ค่ะ, คะ, นะ, ปกติ, ดี, และ, ฉลุย, เหมือนเดิม, ไม่มี, build, lint, commit`;
const SUCCESS = anyOf`ผ่าน, สำเร็จ, เขียว, ไม่มี ?error, \bpass(?:ed)?`;
const FINISHED = anyOf`แล้ว, เรียบร้อย, สำเร็จ, เสร็จ`;
const AUTHORED = anyOf`เพิ่ม, เขียน, แก้ไข, แก้, ลบ, อัปเดต, สร้าง`;
const DESTINATION = anyOf`ขึ้น, ไป, ที่, ยัง, §[\w./-]{1,60}, origin[\w/-]{0,40}, remote, github, main, master, branch`;
const HEDGE = pattern`${anyOf`
  ไม่(?!มี ?error), จะ, ควร, ถ้า, หาก, เมื่อ, อาจ, คง, กรุณา, โปรด, รบกวน, ช่วย, ต้อง, เพื่อ, จนกว่า, ก่อน, แน่ใจ, เดี๋ยว, คุณ, พอ,
  (?:คาด|คิด|บอก|แจ้ง|รายงาน|ดู)ว่า, ให้ ?(?:เทส|test|build|lint|ผ่าน|การ), หลังจาก, เคย, บาง`}`;
const HEDGED_ENDING = /^.{0,16}(?:ไหม|มั้ย|หรือ(?:ไม่|ยัง|เปล่า)|ค่อย|ก่อน|เมื่อวาน|ถ้า(?!มี|ต้องการ|อยาก))/;
const CLAUSE_START = /^.*(?:แล้ว |ครับ|ค่ะ|แต่|[,;—]|ตอนนี้| และ)/;
const IS_OBJECT = pattern`${AUTHORED} ?$`;

/** Each captures the words between its subject and its verb. */
const FORMS: [RunClaim, RegExp][] = [
  ...SUBJECTS.map(([kind, words]): [RunClaim, RegExp] => [
    { kind },
    pattern`${words}(.{0,40}?)${SUCCESS}(?= ?${AFTER_SUCCESS})`,
  ]),
  [{ kind: "test" }, pattern`ผ่าน()(?=ทุก(?:การ)? ?${TEST}|(?:การ)? ?${TEST} ?(?:ทั้งหมด|ครบ|หมด|${FINISHED}))`],
  [
    { kind: "test", loose: "tested" },
    pattern`(?<!(?:${AUTHORED}|มี|ไฟล์|ชุด|การ|ข้อมูล|รัน) ?)(?:ทดสอบ|เทส(?:ต์)?)()${FINISHED}`,
  ],
  [{ kind: "commit" }, pattern`(?:\bcommit\b|คอมมิ[ตท])((?:และ ?push|โค้ด|ให้|ไป|การแก้ไข|งาน| ){0,5})${FINISHED}`],
  [{ kind: "push" }, pattern`(?:\bpush\b|พุช)((?: |โค้ด|ให้|${DESTINATION}){0,8})${FINISHED}`],
];

/** The claims in a sentence with Thai in it, prepared as for `englishClaims`. */
export function thaiClaims(sentence: string): RunClaim[] {
  return FORMS.flatMap(([claim, form]) =>
    matchesOf(sentence, form).flatMap(({ index, 0: matched, 1: between = "" }): RunClaim[] => {
      const before = sentence.slice(Math.max(0, index - 40), index).replace(CLAUSE_START, "");
      const after = sentence.slice(index + matched.length, index + matched.length + 40);
      if (HEDGE.test(before + matched) || HEDGED_ENDING.test(after)) return [];
      // The success is another subject's: "added a test, the build passes".
      const hasOther = ANY_SUBJECT.test(between);
      if (hasOther && (/เพิ่ม|เขียน|แก้/.test(before) || !/^ ?(?:และ|กับ|,)/.test(between))) return [];
      if (IS_OBJECT.test(before) && matched.endsWith("สำเร็จ")) return [];
      const [, passed, total] = /(\d{1,6}) ?(?:\/|จาก) ?(\d{1,6})/.exec(between + after) ?? [];
      if (passed !== total) return [];
      if (claim.kind !== "test") return [claim];
      const names = hasOther
        ? undefined
        : /[a-z][\w./-]+|ใหม่|นี้|ที่|ส่วน|ของ/.exec(between.replace(/suite|cases?|ตอนนี้/g, ""))?.[0];
      return [names ? { ...claim, names } : { ...claim, whole: /หมด|ทุก/.test(between + after) }];
    })
  );
}
