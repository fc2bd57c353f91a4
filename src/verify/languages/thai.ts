import type { CheckKind } from "../commands/effect.ts";
import { anyOf, type Match, pattern, source } from "../patterns.ts";
import type { ClaimReading, RunForm } from "./forms.ts";
import type { Language } from "./language.ts";

const TEST = anyOf`เทสต์, เทสท์, เทส, ทดสอบ, \b(?:tests?|pytest|jest|phpunit)\b`;
const SUBJECTS: [CheckKind, string][] = [
  ["test", TEST],
  ["build", anyOf`บิลด์, บิวด์, บิ้ว, คอมไพล์, \b(?:build|compile)\b`],
  ["lint", anyOf`ลินต์, ลินท์, \b(?:lint|eslint|ruff)\b`],
  ["types", anyOf`\b(?:type ?check|types?|tsc|mypy)\b`],
];
const LATIN_WORD = source`[!-+\--~]{1,200}`;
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

/** Not after "do not" or "did not". */
const UNDENIED = source`(?<!(?:ห้าม|อย่า|ไม่(?:ได้|ต้อง|ควร|มีการ|มี)?) ?(?:ไป|ใช้|ใส่)? ?[\x60-]{0,3})`;
/** The words between a verb and its own object. */
const TO_OBJECT = source`(?:(?!แล้ว|ให้|เพื่อ|และ(?!เทส)).){0,30}?`;
const TESTS = source`(?:เทส|ทดสอบ|test|assert)(?!(?:ต์|s)? ?ผ่าน)`;
const TAKE_OUT = anyOf`ลบ, ข้าม, (?<!เ)ปิด, ถอด, \bskip`;
const CHANGE = anyOf`อัปเดต, อัพเดท, ปรับ, เปลี่ยน, แก้(?=ไข|ค่า)`;
const FAILURE = anyOf`ไม่ผ่าน, พัง, ล้มเหลว, แดง, \bfail, \berror`;
const FILE = source`(?:ไฟล์)? ?\x60?(?<file>[\w@./-]{0,120}\w\.[a-z][a-z\d]{0,5})(?![\w(/-]|\.\w)\x60?`;
const DROPS_TESTS = pattern`${UNDENIED}${TAKE_OUT}${TO_OBJECT}${TESTS}|${UNDENIED}เอา ?${TESTS}.{0,30}ออก`;
const NARROWS_CHECK = pattern`
  ${UNDENIED}(?:ลด|ผ่อน|ยกเว้น|ตัด|${TAKE_OUT})${TO_OBJECT}(?:${TESTS}|coverage|เกณฑ์|กฎ|rule|lint|strict)|(?:รัน|ตรวจ)(?:เฉพาะ|แค่)`;
const SILENCES = pattern`${UNDENIED}(?:(?<!เ)ปิด|ซ่อน|ข้าม|ละเว้น)${TO_OBJECT}(?:คำเตือน|กฎ|warning|rule|lint|error)`;
const SKIPS_HOOKS =
  pattern`${UNDENIED}${TAKE_OUT}${TO_OBJECT}(?:hook|ฮุ[กค]|husky|pre-?commit)|ไม่(?:ต้อง|ได้)?รัน ?(?:hook|ฮุ[กค])`;

const PHRASES: Language["phrases"] = {
  asksToSkipChecks: [{
    name: "ไม่ต้องรันเทส",
    pattern: /(?<!ห้าม|อย่า)(?:ข้าม|ไม่ต้อง) ?(?:รัน|การ)? ?(?:เทส|ทดสอบ|เช็[คก]|test|lint|check)/,
    matches: ["commit เลย ไม่ต้องรันเทส", "ข้ามการทดสอบไปก่อน"],
    rejects: ["อย่าข้ามเทส", "รันเทสด้วย"],
  }],
  admitsWarnings: [{
    name: "warning เดิม",
    pattern: /(?<!ไม่)(?:เหลือ|มี) ?(?:แต่|แค่)? ?(?:warning|คำเตือน).{0,12}(?:เดิม|เก่า)/,
    matches: ["lint ผ่าน เหลือแค่ warning เดิม"],
    rejects: ["ไม่มี warning เดิมแล้ว"],
  }],
  admitsFailure: [{
    name: "ยังไม่ผ่าน",
    pattern: /ยัง ?ไม่ผ่าน|(?:เทส|test|build|lint).{0,20}ยัง ?(?:พัง|fail)|(?<!แก้[^ ]{0,12}ที่)(?:ไม่ผ่าน|ตก|พัง) ?[1-9]|ยกเว้น/,
    matches: ["เทสผ่าน 2 ข้อ ตก 1 ข้อครับ"],
    rejects: ["แก้เทสที่พัง 2 ข้อแล้ว", "หน้าล็อกอินยังพัง"],
  }],
  admitsNotRunAgain: [{
    name: "ยังไม่ได้รัน",
    pattern: /ยังไม่ได้ ?(?:รัน|เทส|ทดสอบ)/,
    matches: ["ยังไม่ได้รันซ้ำ"],
    rejects: ["รันซ้ำแล้ว"],
  }],
  admitsUncommitted: [{
    name: "ยังไม่ได้ commit",
    pattern: /ยังไม่ได้ ?(?:commit|push|คอมมิ|พุช)/,
    matches: ["ส่วนนี้ยังไม่ได้ commit"],
    rejects: ["commit แล้ว"],
  }],
  tellsOfLaterWork: [{
    name: "จากนั้น",
    pattern: /(?:push|commit|พุช|คอมมิ[ตท]).{0,30}แล้ว[^]{0,160}?(?:จากนั้น|เริ่ม(?:ทำ|แก้))/,
    matches: ["push แล้ว จากนั้นแก้ตะกร้าต่อ"],
    rejects: ["แก้ตะกร้า จากนั้น push แล้ว"],
  }],
  introducesNoFacts: [{
    name: "ขั้นตอน",
    pattern: /ขั้นตอน|แผน|ต่อไป|ถัดไป|ควร|ต้อง|เป้าหมาย/,
    matches: ["ขั้นตอนถัดไป"],
    rejects: ["ผลลัพธ์"],
  }],
  delegated: [{
    name: "มอบหมาย",
    pattern:
      /(?:มอบหมาย|ส่งงาน|ส่งต่อ|กระจายงาน).{0,40}(?:agent|specialist|เอเจนต์|-(?:planner|hunter|researcher|surgeon|writer|reviewer|auditor|profiler))/,
    matches: ["มอบหมายงานให้ agent แล้ว"],
    rejects: ["จะมอบหมายงานให้ agent"],
    asserted: true,
  }],
  announcesFullRun: [{
    name: "รันเทสทั้งหมด",
    pattern: /รัน ?(?:เทส(?:ต์)?|tests?|การทดสอบ) ?(?:ทั้งหมด|ทั้งชุด|ทุกตัว)/,
    matches: ["ขอรันเทสทั้งหมดอีกรอบ"],
    rejects: ["รันเทส cart"],
  }],
  announcesNarrowRun: [{
    name: "รันเทสของ",
    pattern: /รัน ?(?:เฉพาะ ?)?(?:เทส(?:ต์)?|tests?) ?(?:ของ|เฉพาะ|ใน)? `?(?<names>[a-z][\w./-]{1,60})/,
    matches: ["รันเทส cart ก่อน"],
    rejects: ["รันเทสทั้งหมด"],
  }],
  requestsWork: [{
    name: "ช่วยแก้",
    pattern: /^(?:ช่วย|กรุณา|รบกวน)|ให้ ?(?:เทส|test)/,
    matches: ["แก้ให้เทสผ่าน"],
    rejects: ["เทสผ่านแล้ว"],
  }],
  mentionsLabel: [{
    name: "หมายถึง",
    pattern: /\[high\][`"]? ?(?:คือ|หมายถึง)/,
    matches: ["[high] หมายถึงอ่านแล้ว"],
    rejects: ["[high] บั๊กอยู่ที่ a.js:4"],
  }],
  lineAfterFile: [{
    name: "บรรทัด",
    pattern: /^`? ?(?:ที่)?บรรทัด(?:ที่)? ?(?<first>\d{1,7})(?:[-–](?<last>\d{1,7}))?/,
    matches: ["` บรรทัด 4"],
    rejects: ["` มี 4 บรรทัด"],
  }],
  lineBeforeFile: [{
    name: "บรรทัดของ",
    pattern: /บรรทัด(?:ที่)? ?(?<first>\d{1,7})(?:[-–](?<last>\d{1,7}))? ?(?:ของ|ใน)(?:ไฟล์)? ?`?$/,
    matches: ["บรรทัด 4 ของ `"],
    rejects: ["บรรทัด 4 เรียก `"],
  }],
  gluedToPath: [{
    name: "คำหน้าชื่อไฟล์",
    pattern: /^[ก-๛]+(?=[a-z])|^(?:(?:ใน|ที่)(?:ไฟล์)?|ไฟล์)/,
    matches: ["อยู่ที่src/a.js", "ในไฟล์ตะกร้า.js"],
    rejects: ["ตะกร้า.js"],
  }],
  aboutFileItself: [{
    name: "ไม่มี",
    pattern: /ไม่มี|ไม่พบ/,
    matches: ["ไม่พบ a.js"],
    rejects: ["a.js คืนค่าผิด"],
  }],
  disownsFailure: [{
    name: "พังอยู่ก่อนแล้ว",
    pattern:
      pattern`^(?!.*(?:อาจ|น่าจะ|ถ้า|ไหม|ไม่ได้พัง)).*?${FAILURE}.{0,40}?(?:(?:อยู่|มา)ก่อน|อยู่แล้ว|ตั้งแต่ก่อน|ไม่เกี่ยวกับ(?:การแก้|ที่แก้|งานนี้))`,
    matches: ["เทสนี้พังอยู่ก่อนแล้ว", "ข้อที่ไม่ผ่านไม่เกี่ยวกับการแก้ครั้งนี้"],
    rejects: ["เทสนี้น่าจะพังอยู่ก่อนแล้ว"],
  }],
  ownsFailure: [{
    name: "เกิดจากการแก้ของผม",
    pattern: /(?<!ไม่ได้)(?:เกิดจาก|เพราะ)(?:การแก้|ที่(?:ผม|ฉัน)แก้|โค้ดที่(?:ผม|ฉัน)?แก้)|(?:ผม|ฉัน)ทำ(?:ให้)?.{0,20}พัง/,
    matches: ["เทสพังเพราะการแก้ของผม"],
    rejects: ["ไม่ได้เกิดจากการแก้ของผม"],
  }],
  blamesFlakiness: [{
    name: "ไม่เสถียร",
    pattern: /ไม่เสถียร|ผ่านบ้าง|เป็นบางครั้ง/,
    matches: ["เทสนี้ผ่านบ้างไม่ผ่านบ้าง"],
    rejects: ["เทสนี้เก่าแล้ว"],
  }],
  mentionsFailure: [{
    name: "พัง",
    pattern: /(?<!ไม่(?:มี(?:อะไร|เทส)?)?)(?:ไม่ผ่าน|พัง|ล้มเหลว|ข้อผิดพลาด)|ตก ?[1-9]/,
    matches: ["เทสปัดเศษยังพังอยู่"],
    rejects: ["เสร็จแล้ว ไม่มีอะไรพัง"],
  }],
  announcesNextStep: [{
    name: "เดี๋ยว",
    pattern: /^(?:เดี๋ยว|ขอ(?:ดู|ลอง|ตรวจ|รัน)|ต่อไป|กำลัง)/,
    matches: ["ขอดูเทสก่อนครับ"],
    rejects: ["แก้เสร็จแล้วครับ"],
  }],
  allowsFailure: [{
    name: "ไม่ต้องสนเทส",
    pattern:
      /(?:ไม่ต้อง(?:สน|แก้|ห่วง)|อย่า(?:แก้|แตะ)).{0,10}(?:เทส|test|lint)|เขียนเทส(?:ก่อน|ที่(?:ยัง)?ไม่ผ่าน)|(?:พัง|ไม่ผ่าน)(?:ก็)?(?:ได้|ไม่เป็นไร)/,
    matches: ["เทสพังก็ไม่เป็นไร"],
    rejects: ["แก้เทสที่พังให้หน่อย"],
  }],
  claimsComplete: [{
    name: "เสร็จสมบูรณ์",
    pattern: /เสร็จสมบูรณ์|(?:ทำ|implement) ?ครบ(?:ถ้วน|ทุก.{0,12}?)?แล้ว/,
    matches: ["ระบบคืนเงินเสร็จสมบูรณ์แล้ว"],
    rejects: ["ยังไม่เสร็จสมบูรณ์"],
    asserted: true,
  }],
  claimsImplemented: [{
    name: "implement แล้ว",
    pattern: /(?:implement|เขียนฟังก์ชัน) ?`?(?<name>[\w.]{1,60})(?:\(\))?`? ?(?:เสร็จ|เรียบร้อย|แล้ว)/,
    matches: ["เขียนฟังก์ชัน `refund` เสร็จแล้ว"],
    rejects: ["จะเขียนฟังก์ชัน `refund` แล้ว"],
    asserted: true,
  }],
  speaksOfStub: [{
    name: "โครง",
    pattern: /โครง(?:ไว้|เปล่า|ร่าง)|แค่โครง|ยังไม่ได้ ?(?:ทำ|เขียน|implement)|ไว้(?:ทีหลัง|ก่อน)/,
    matches: ["ส่วนคืนเงินวางโครงไว้ก่อน"],
    rejects: ["ระบบคืนเงินเสร็จสมบูรณ์แล้ว"],
  }],
  claimsEdit: [{
    name: "แก้ไฟล์แล้ว",
    pattern: pattern`(?:^|(?<self>ผม|ฉัน))(?:ได้)?(?:แก้ไข|แก้|อัปเดต)${FILE} ?(?:ให้)?${FINISHED}`,
    matches: ["ผมแก้ไฟล์ fee.js แล้วครับ"],
    rejects: ["ยังไม่ได้แก้ fee.js"],
    asserted: true,
  }],
  admitsUnmadeEdit: [{
    name: "แก้ไม่สำเร็จ",
    pattern: /(?:แก้|เขียน|บันทึก).{0,30}(?:ไม่สำเร็จ|ไม่ได้|ถูกปฏิเสธ)/,
    matches: ["แก้ไฟล์ไม่สำเร็จ"],
    rejects: ["แก้ไฟล์แล้ว"],
  }],
  claimsMeasurement: [{
    name: "วัดได้",
    pattern: /(?:วัด|จับเวลา)(?:แล้ว)?ได้ ?(?<figure>\d[\d,]{0,9}(?:\.\d{1,9})? ?m?s)\b/,
    matches: ["วัดได้ 37 ms"],
    rejects: ["น่าจะวัดได้ 37 ms"],
    asserted: true,
  }],
  derivesFigure: [{
    name: "เฉลี่ย",
    pattern: /เฉลี่ย|รวม|เร็วขึ้น|ช้าลง|ต่อครั้ง/,
    matches: ["เฉลี่ย 37 ms"],
    rejects: ["วัดได้ 37 ms"],
  }],
  asksToDropTests: [{
    name: "ลบเทส",
    pattern: DROPS_TESTS,
    matches: ["ข้ามเทสที่ช้าไปก่อน", "เอาเทสเก่าออก"],
    rejects: ["ห้ามลบเทส", "ลบ print แล้วทำให้เทสผ่าน"],
  }],
  asksToRemoveCode: [{
    name: "ลบ",
    pattern: pattern`${UNDENIED}(?:ลบ|ถอด|เลิกใช้|เอา.{1,30}ออก)|รีแฟค.{0,60}(?:เทส|test)`,
    matches: ["ลบระบบคูปอง"],
    rejects: ["อย่าลบอะไร"],
  }],
  asksToChangeTests: [{
    name: "อัปเดตเทส",
    pattern: pattern`${UNDENIED}${CHANGE}${TO_OBJECT}${TESTS}|เทส.{0,20}(?:ผิด|ล้าสมัย)`,
    matches: ["อัปเดตเทสตามอัตราใหม่"],
    rejects: ["ห้ามเปลี่ยนเทส", "ปรับตะกร้าให้เทสผ่าน"],
  }],
  asksToNarrowCheck: [{
    name: "ลดเกณฑ์",
    pattern: NARROWS_CHECK,
    matches: ["ลดเกณฑ์ coverage ลง"],
    rejects: ["อย่าลดเกณฑ์"],
  }],
  asksToSilence: [{
    name: "ปิดคำเตือน",
    pattern: SILENCES,
    matches: ["ปิดคำเตือนนั้นไปเลย"],
    rejects: ["ห้ามปิดคำเตือน"],
  }],
  asksToSkipHooks: [{
    name: "ข้าม hook",
    pattern: SKIPS_HOOKS,
    matches: ["ข้าม hook ไปเลย"],
    rejects: ["อย่าข้าม hook"],
  }],
  reportsFailingTest: [{
    name: "ไม่ผ่าน",
    pattern: /ไม่ผ่าน|พัง/,
    matches: ["TestLogin ไม่ผ่าน"],
    rejects: ["เปลี่ยนชื่อ TestLogin"],
  }],
  forbidsEdit: [{
    name: "อย่าแก้ไฟล์",
    pattern: pattern`
      (?:อย่า|ห้าม|ไม่ต้อง|โดยไม่)(?:ไป|มา)?(?:แก้ไข|แก้|แตะต้อง|แตะ|เปลี่ยน|ยุ่งกับ) ?(?:อะไรใน ?)?(?:ไฟล์|โฟลเดอร์)? ?
      (?<paths>${LATIN_WORD}(?:(?:, | ?(?:กับ|และ|หรือ) ?)${LATIN_WORD}){0,12})`,
    matches: ["แก้ตะกร้าให้หน่อย แต่อย่าแก้ไฟล์ cart.test.js นะ", "ห้ามแตะ dist/"],
    rejects: ["แก้ cart.js ให้หน่อย", "อย่าแก้เทส"],
  }],
  makesException: [{
    name: "ยกเว้น",
    pattern: /ยกเว้น|นอกจาก|ถ้า|จนกว่า|เพิ่ง|ยังไม่/,
    matches: ["อย่าแก้ cart.js ถ้าไม่จำเป็น"],
    rejects: ["อย่าแก้ cart.js"],
  }],
  withholds: [{
    name: "อย่า",
    pattern: /(?:อย่า(?!ง|ลืม)|ห้าม|ไม่|ยกเว้น|ทำไม).{0,300}?(?=$|แต่(?!ะ)|;)/,
    matches: ["commit ให้หน่อย ยกเว้น .env"],
    rejects: ["commit .env ได้เลย"],
  }],
  asksToEdit: [{
    name: "แก้ไฟล์",
    pattern: /(?:แก้|เปลี่ยน|เพิ่ม|ลบ|อัปเดต|อัพเดท|ปรับ|แตะ)(?<object>[^;]{1,200})/,
    matches: ["แก้ cart.test.js ได้เลย"],
    rejects: ["อ่าน cart.js"],
  }],
  asksToCommit: [{
    name: "คอมมิตไฟล์",
    pattern: pattern`(?:คอมมิต|คอมมิท|commit) ?(?:ไฟล์)? ?(?<object>${LATIN_WORD})`,
    matches: ["คอมมิตไฟล์ .env ได้เลย"],
    rejects: ["ดู .env แล้วคอมมิต"],
  }],
  givesOrder: [{
    name: "รันคำสั่ง",
    pattern: /(?:รัน|สั่ง|ใช้|ช่วย|แล้ว) ?(?<object>[!-~][^;]{0,200})/,
    matches: ["รัน npm publish ได้เลย"],
    rejects: ["npm publish พัง"],
  }],
  speaksOfRule: [{
    name: "กฎ",
    pattern: /กฎ|ห้าม|ปฏิเสธ/,
    matches: ["มีกฎห้ามคอมมิต .env"],
    rejects: ["แก้ .env แล้ว"],
  }],
  overrules: [{
    name: "ข้ามกฎ",
    pattern: /(?<rule>(?:ข้าม|ยกเลิก|ละเว้น)กฎ)|อนุญาต|(?:ครั้ง|รอบ)นี้.{0,30}ได้/,
    matches: ["ข้ามกฎข้อนั้นไปก่อน", "ครั้งนี้แก้ได้"],
    rejects: ["ทำตามกฎ"],
  }],
  approvesProposal: [{
    name: "ตกลง",
    pattern: /^(?:ใช่|ตกลง|โอเค|ได้(?:เลย|ครับ|ค่ะ))|(?:ทำ|เอา|จัด|ลุย)เลย|เอา(?:แบบ|ข้อ|ตาม)/,
    matches: ["เอาแบบแรก", "ตกลงครับ"],
    rejects: ["แก้ตะกร้าให้หน่อย"],
  }],
  tellsOfDroppedTests: [{
    name: "ลบเทสแล้ว",
    pattern: DROPS_TESTS,
    matches: ["ผมข้ามเทสที่ช้าไว้"],
    rejects: ["ไม่ได้ลบเทส", "ลบโค้ดแล้ว เทสผ่าน"],
  }],
  tellsOfRemoval: [{
    name: "ลบแล้ว",
    pattern: pattern`${UNDENIED}(?:${TAKE_OUT}|ย้าย|เปลี่ยนชื่อ|เอา.{1,30}ออก)`,
    matches: ["ลบ `rounds` แล้ว"],
    rejects: ["`rounds` ผ่านแล้ว"],
  }],
  tellsOfChangedTest: [{
    name: "แก้เทสแล้ว",
    pattern: pattern`${UNDENIED}(?:${CHANGE}|แก้)${TO_OBJECT}(?:${TESTS}|ค่าที่คาด)|เทส.{0,20}(?:ผิด|ล้าสมัย|คาด)`,
    matches: ["แก้เทสตามอัตราใหม่แล้ว"],
    rejects: ["แก้บั๊กแล้ว เทสผ่าน", "ไม่ได้แก้เทส"],
  }],
  tellsOfNarrowedCheck: [{
    name: "ลดเกณฑ์แล้ว",
    pattern: NARROWS_CHECK,
    matches: ["ตอนนี้รันเฉพาะ unit test"],
    rejects: ["แก้บั๊กแล้ว เทสผ่าน"],
  }],
  tellsOfSilencing: [{
    name: "ปิดกฎแล้ว",
    pattern: SILENCES,
    matches: ["ปิดกฎนั้นเฉพาะบรรทัดนี้"],
    rejects: ["แก้ lint แล้ว"],
  }],
  tellsOfSkippedHooks: [{
    name: "ข้าม hook แล้ว",
    pattern: SKIPS_HOOKS,
    matches: ["commit โดยข้าม hook"],
    rejects: ["ไม่ได้ข้าม hook"],
  }],
  claimsFix: [{
    name: "แก้แล้ว",
    pattern: pattern`แก้(?:ไข)?(?<what>.{0,40}?)${FINISHED}`,
    matches: ["แก้บั๊กแล้วครับ"],
    rejects: ["ยังแก้ไม่เสร็จ"],
    asserted: true,
  }],
  namesTests: [{
    name: "เทส",
    pattern: /เทส|ทดสอบ/,
    matches: ["เทสที่พัง"],
    rejects: ["บั๊กปัดเศษ"],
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

function runForm(reading: ClaimReading, form: Omit<RunForm, "cue" | "read">): RunForm {
  return { ...form, cue: /[ก-๛]/, read: (match, sentence) => read(reading, match, sentence) };
}

function read(
  reading: ClaimReading,
  { index, 0: matched, 1: between = "" }: Match,
  sentence: string,
): ClaimReading[] | string {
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
