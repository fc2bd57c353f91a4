/** Words that say nothing about the subject of a request: grammar, politeness, and what every request asks for. */
export const EMPTY_WORDS = " " +
  "a about above add after again all already also always am an and another any anything are around as ask at back " +
  "bad be because been before being below better between both break broke broken bug but by can cannot cant change " +
  "check code com could create did didnt do does doesnt doing done dont down during each edit else etc even ever every " +
  "everything explain fail few file find first fix folder for from get give go goes going gone good got had happen has " +
  "have he hello help her here hey hi his how http https i if im implement in inside instead into is isnt issue it its " +
  "just keep know last let lets lib like line little live look made make making many may maybe me mean might more most " +
  "much must my need never new next no not nothing now of off ok okay old on once one only onto or other our out over " +
  "own per please pls problem project put quick really repo right run running said same say see seem set shall she " +
  "should show small so some something src still stuff such sure take tell than thank that thats the their them then " +
  "there these they thing think this those through to too try two typo under until up update us use used using very " +
  "via want was way we well were what whats when where whether which while who whole why will with within without " +
  "wont work would write wrong www yes yet you your " +
  "ก็ กัน กับ การ ก่อน ขอ ของ ครับ ความ คะ ค่ะ คือ คุณ งาน จะ จาก ฉัน ช่วย ใช้ ซึ่ง ดี ดู ด้วย โดย ได้ ตรง ตอน ต่อ ต้อง " +
  "ต้องการ ตัว ตาม แต่ ถ้า ถึง ถูก ทั้ง ทั้งหมด ทาง ทำ ทำงาน ทำไม ที ที่ ทุก เท่านั้น นะ นั้น นี่ นี้ ใน บน บั๊ก แบบ ไป เป็น ผม ผิด " +
  "ผ่าน เพราะ เพิ่ม เพื่อ ไฟล์ มัน มา มาก มี เมื่อ ไม่ ยัง ยังไง เรา เรื่อง เลย แล้ว และ ว่า เสมอ หน่อย หรือ หลัง ห้าม ให้ ใหม่ " +
  "ไหน ไหม อยาก อยู่ อย่า อย่าง อย่างไร ออก อะไร อัน อีก เอา แก้ แก้ไข เข้า เขียน โค้ด ขึ้น ลง สำหรับ ครั้ง ไว้ ปัญหา ";

/** Words found all over any project. It takes two of them to tie a note to a request. */
export const COMMON_WORDS = " " +
  "app application call class component config data date day default directory end error feature field function handle " +
  "handler helper id index input item list load logic main message method missing module move name note number object " +
  "open output page part path read refactor remove rename request result return review root save script server " +
  "service source start state string support system text time tool type user util value version view " +
  "ข้อมูล ค่า ชื่อ ระบบ เรียก ลบ วัน เวลา ส่วน แสดง หน้า ฟังก์ชัน ผู้ เก็บ ";

/** Each group is one subject, in the stems that programmers have for it. */
export const SYNONYMS = [
  "upgrad bump dep dependency lockfil",
  "databas db",
  "auth authenticat authentication login signin",
  "config configur configuration",
  "deploy deployment",
  "env environment",
  "doc documentation",
  "perf performanc",
  "prod production",
  "postgr postgresql",
  "mongo mongodb",
  "kubernet k8s",
  "javascript js",
  "typescript ts",
];
