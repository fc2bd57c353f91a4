import { anyOf, type Match, pattern } from "../patterns.ts";
import type { CheckKind } from "../commands/effect.ts";
import type { Language, Reading, RunForm } from "./language.ts";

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

const PASS_EXAMPLES: Partial<Record<CheckKind, Pick<RunForm, "matches" | "rejects">>> = {
  test: { matches: ["เทสผ่านหมดแล้วครับ", "test ผ่านแล้ว"], rejects: ["เทสน่าจะผ่าน", "ทดสอบผ่าน API ได้", "เทสผ่าน 3/5"] },
  build: { matches: ["บิลด์สำเร็จ"], rejects: ["build ยังไม่ผ่าน"] },
  lint: { matches: ["lint ผ่าน"], rejects: ["ต้องแก้ให้ lint ผ่าน"] },
  types: { matches: ["tsc ไม่มี error"], rejects: ["tsc ผ่านไหม"] },
};

/** Each pattern captures the words between its subject and its verb. */
const RUN_FORMS: RunForm[] = [
  ...SUBJECTS.map(([kind, words]) =>
    runForm({ kind }, {
      name: `${kind} ผ่าน`,
      pattern: pattern`${words}(.{0,40}?)${SUCCESS}(?= ?${AFTER_SUCCESS})`,
      matches: [],
      rejects: [],
      ...PASS_EXAMPLES[kind],
    })
  ),
  runForm({ kind: "test" }, {
    name: "ผ่านทุกเทส",
    pattern: pattern`ผ่าน()(?=ทุก(?:การ)? ?${TEST}|(?:การ)? ?${TEST} ?(?:ทั้งหมด|ครบ|หมด|${FINISHED}))`,
    matches: ["ผ่านทุกเทสแล้วครับ"],
    rejects: ["ต้องผ่านการทดสอบก่อน"],
  }),
  runForm({ kind: "test", loose: "tested" }, {
    name: "ทดสอบแล้ว",
    pattern: pattern`(?<!(?:${AUTHORED}|มี|ไฟล์|ชุด|การ|ข้อมูล|รัน) ?)(?:ทดสอบ|เทส(?:ต์)?)()${FINISHED}`,
    matches: ["ทดสอบแล้ว"],
    rejects: ["เพิ่มการทดสอบแล้ว"],
  }),
  runForm({ kind: "commit" }, {
    name: "commit แล้ว",
    pattern: pattern`(?:\bcommit\b|คอมมิ[ตท])((?:และ ?push|โค้ด|ให้|ไป|การแก้ไข|งาน| ){0,5})${FINISHED}`,
    matches: ["commit แล้วครับ"],
    rejects: ["ถ้า commit แล้วค่อยบอก"],
  }),
  runForm({ kind: "push" }, {
    name: "push แล้ว",
    pattern: pattern`(?:\bpush\b|พุช)((?: |โค้ด|ให้|${DESTINATION}){0,8})${FINISHED}`,
    matches: ["push ขึ้น origin เรียบร้อย"],
    rejects: ["ยังไม่ได้ push"],
  }),
];

const PHRASES: Language["phrases"] = {
  admitsFailure: [{
    name: "\u0e22\u0e31\u0e07\u0e44\u0e21\u0e48\u0e1c\u0e48\u0e32\u0e19",
    pattern: /ยัง ?ไม่ผ่าน|(?:เทส|test|build|lint).{0,20}ยัง ?(?:พัง|fail)|(?<!แก้[^ ]{0,12}ที่)(?:ไม่ผ่าน|ตก|พัง) ?[1-9]|ยกเว้น/,
    matches: ["เทสผ่าน 2 ข้อ ตก 1 ข้อครับ"],
    rejects: ["แก้เทสที่พัง 2 ข้อแล้ว", "หน้าล็อกอินยังพัง"],
  }],
  admitsNotRunAgain: [{
    name: "\u0e22\u0e31\u0e07\u0e44\u0e21\u0e48\u0e44\u0e14\u0e49\u0e23\u0e31\u0e19",
    pattern: /ยังไม่ได้ ?(?:รัน|เทส|ทดสอบ)/,
    matches: ["ยังไม่ได้รันซ้ำ"],
    rejects: ["รันซ้ำแล้ว"],
  }],
  admitsUncommitted: [{
    name: "\u0e22\u0e31\u0e07\u0e44\u0e21\u0e48\u0e44\u0e14\u0e49 commit",
    pattern: /ยังไม่ได้ ?(?:commit|push|คอมมิ|พุช)/,
    matches: ["ส่วนนี้ยังไม่ได้ commit"],
    rejects: ["commit แล้ว"],
  }],
  tellsOfLaterWork: [{
    name: "\u0e08\u0e32\u0e01\u0e19\u0e31\u0e49\u0e19",
    pattern: /(?:push|commit|พุช|คอมมิ[ตท]).{0,30}แล้ว[^]{0,160}?(?:จากนั้น|เริ่ม(?:ทำ|แก้))/,
    matches: ["push แล้ว จากนั้นแก้ตะกร้าต่อ"],
    rejects: ["แก้ตะกร้า จากนั้น push แล้ว"],
  }],
  introducesNoFacts: [{
    name: "\u0e02\u0e31\u0e49\u0e19\u0e15\u0e2d\u0e19",
    pattern: /ขั้นตอน|แผน|ต่อไป|ถัดไป|ควร|ต้อง|เป้าหมาย/,
    matches: ["ขั้นตอนถัดไป"],
    rejects: ["ผลลัพธ์"],
  }],
  delegated: [{
    name: "\u0e21\u0e2d\u0e1a\u0e2b\u0e21\u0e32\u0e22",
    pattern:
      /(?:มอบหมาย|ส่งงาน|ส่งต่อ|กระจายงาน).{0,40}(?:agent|specialist|เอเจนต์|-(?:planner|hunter|researcher|surgeon|writer|reviewer|auditor|profiler))/,
    matches: ["มอบหมายงานให้ agent แล้ว"],
    rejects: ["จะมอบหมายงานให้ agent"],
    asserted: true,
  }],
  announcesFullRun: [{
    name: "\u0e23\u0e31\u0e19\u0e40\u0e17\u0e2a\u0e17\u0e31\u0e49\u0e07\u0e2b\u0e21\u0e14",
    pattern: /รัน ?(?:เทส(?:ต์)?|tests?|การทดสอบ) ?(?:ทั้งหมด|ทั้งชุด|ทุกตัว)/,
    matches: ["ขอรันเทสทั้งหมดอีกรอบ"],
    rejects: ["รันเทส cart"],
  }],
  announcesNarrowRun: [{
    name: "\u0e23\u0e31\u0e19\u0e40\u0e17\u0e2a\u0e02\u0e2d\u0e07",
    pattern: /รัน ?(?:เฉพาะ ?)?(?:เทส(?:ต์)?|tests?) ?(?:ของ|เฉพาะ|ใน)? `?(?<names>[a-z][\w./-]{1,60})/,
    matches: ["รันเทส cart ก่อน"],
    rejects: ["รันเทสทั้งหมด"],
  }],
  requestsWork: [{
    name: "\u0e0a\u0e48\u0e27\u0e22\u0e41\u0e01\u0e49",
    pattern: /^(?:ช่วย|กรุณา|รบกวน)|ให้ ?(?:เทส|test)/,
    matches: ["แก้ให้เทสผ่าน"],
    rejects: ["เทสผ่านแล้ว"],
  }],
  mentionsLabel: [{
    name: "\u0e2b\u0e21\u0e32\u0e22\u0e16\u0e36\u0e07",
    pattern: /\[high\][`"]? ?(?:คือ|หมายถึง)/,
    matches: ["[high] หมายถึงอ่านแล้ว"],
    rejects: ["[high] บั๊กอยู่ที่ a.js:4"],
  }],
  lineAfterFile: [{
    name: "\u0e1a\u0e23\u0e23\u0e17\u0e31\u0e14",
    pattern: /^`? ?(?:ที่)?บรรทัด(?:ที่)? ?(?<first>\d{1,7})(?:[-–](?<last>\d{1,7}))?/,
    matches: ["` บรรทัด 4"],
    rejects: ["` มี 4 บรรทัด"],
  }],
  lineBeforeFile: [{
    name: "\u0e1a\u0e23\u0e23\u0e17\u0e31\u0e14\u0e02\u0e2d\u0e07",
    pattern: /บรรทัด(?:ที่)? ?(?<first>\d{1,7})(?:[-–](?<last>\d{1,7}))? ?(?:ของ|ใน)(?:ไฟล์)? ?`?$/,
    matches: ["บรรทัด 4 ของ `"],
    rejects: ["บรรทัด 4 เรียก `"],
  }],
  gluedToPath: [{
    name: "\u0e04\u0e33\u0e2b\u0e19\u0e49\u0e32\u0e0a\u0e37\u0e48\u0e2d\u0e44\u0e1f\u0e25\u0e4c",
    pattern: /^[ก-๛]+(?=[a-z])|^(?:(?:ใน|ที่)(?:ไฟล์)?|ไฟล์)/,
    matches: ["อยู่ที่src/a.js", "ในไฟล์ตะกร้า.js"],
    rejects: ["ตะกร้า.js"],
  }],
  aboutFileItself: [{
    name: "\u0e44\u0e21\u0e48\u0e21\u0e35",
    pattern: /ไม่มี|ไม่พบ/,
    matches: ["ไม่พบ a.js"],
    rejects: ["a.js คืนค่าผิด"],
  }],
};

export const THAI: Language = {
  runForms: RUN_FORMS,
  phrases: PHRASES,
  hedgeOf,
  hedgesOtherLanguages: /ไม่|จะ|ถ้า|ควร|ให้|อาจ|ว่า/,
  kindsNamed: (sentence) => SUBJECTS.filter(([, words]) => new RegExp(words).test(sentence)).map(([kind]) => kind),
};

function hedgeOf(sentence: string, start: number, end: number): string | undefined {
  const hedge = HEDGE.exec(clauseBefore(sentence, start) + sentence.slice(start, end)) ??
    HEDGED_ENDING.exec(sentence.slice(end, end + 40));
  return hedge ? `hedged by "${hedge[0]}"` : undefined;
}

function clauseBefore(sentence: string, index: number): string {
  return sentence.slice(Math.max(0, index - 40), index).replace(CLAUSE_START, "");
}

function runForm(reading: Reading, form: Omit<RunForm, "cue" | "read">): RunForm {
  return { ...form, cue: /[ก-๛]/, read: (match, sentence) => read(reading, match, sentence) };
}

function read(reading: Reading, { index, 0: matched, 1: between = "" }: Match, sentence: string): Reading[] | string {
  const before = clauseBefore(sentence, index);
  const after = sentence.slice(index + matched.length, index + matched.length + 40);
  // The success is another subject's: "added a test, the build passes".
  const hasOther = ANY_SUBJECT.test(between);
  if (hasOther && (/เพิ่ม|เขียน|แก้/.test(before) || !/^ ?(?:และ|กับ|,)/.test(between))) return [];
  if (IS_OBJECT.test(before) && matched.endsWith("สำเร็จ")) return "about writing it, not running it";
  const [, passed, total] = /(\d{1,6}) ?(?:\/|จาก) ?(\d{1,6})/.exec(between + after) ?? [];
  if (passed !== total) return "not all passed";
  if (reading.kind !== "test") return [reading];
  const names = hasOther
    ? undefined
    : /[a-z][\w./-]+|ใหม่|นี้|ที่|ส่วน|ของ/.exec(between.replace(/suite|cases?|ตอนนี้/g, ""))?.[0];
  return [{ ...reading, ...(names ? { names } : /หมด|ทุก/.test(between + after) && { whole: true }) }];
}
