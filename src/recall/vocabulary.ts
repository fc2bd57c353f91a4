/** Words that say nothing about the subject of a request: grammar, politeness, and what every request asks for. */
export const EMPTY_WORDS = " " +
  "a able about above across actually add after again against all already also always am an and another any anyone " +
  "anything are around as ask at away back bad be because been before being below better between both break broke " +
  "broken bug but by can cannot cant change check code com come could create did didnt difference do does doesnt " +
  "doing done dont down during each edit else enough etc even ever every everyone everything explain few file " +
  "find fine first five fix folder for four from get give go goes going gone good got guess had half happen has " +
  "have he hello help her here hey hi his how http https i if ill im implement in inside instead into is isnt issue " +
  "it its itself ive just keep know last later let lets lib like line little live look lot made make making many " +
  "may maybe me mean might more most much must my myself need never new next nice no nobody not nothing now of off " +
  "often ok okay old on once one only onto or other our out over own people per please pls probably problem project " +
  "put quick rather re really repo right run running said same say see seem set several shall she should shouldnt " +
  "show shown since small so some someone something somewhere soon src still stuff such sure take tell than thank that " +
  "thats the their them then there these they theyre thing think this those three through to today too try two typo " +
  "under until up update us use used using very via want was way we well went were weve what whatever whats when " +
  "where whether which while who whole why will with within without wont work would write wrong wrote www yes " +
  "yesterday yet you your " +
  "ก็ กัน กับ การ ก่อน ขอ ของ ครับ ความ คะ ค่ะ คือ คุณ งาน จะ จาก ฉัน ช่วย ใช้ ซึ่ง ดี ดู ด้วย โดย ได้ ตรง ตอน ต่อ ต้อง ต้องการ " +
  "ตัว ตาม แต่ ถ้า ถึง ถูก ทั้ง ทั้งหมด ทาง ทำ ทำงาน ทำไม ที ที่ ทุก เท่านั้น นะ นั้น นี่ นี้ ใน บน บั๊ก แบบ ไป เป็น ผม ผิด ผ่าน " +
  "เพราะ เพิ่ม เพื่อ ไฟล์ มัน มา มาก มี เมื่อ ไม่ ยัง ยังไง เรา เรื่อง เลย แล้ว และ ว่า เสมอ หน่อย หรือ หลัง ห้าม ให้ ใหม่ ไหน " +
  "ไหม อยาก อยู่ อย่า อย่าง อย่างไร ออก อะไร อัน อีก เอา แก้ แก้ไข เข้า เขียน โค้ด ขึ้น ลง สำหรับ ครั้ง ไว้ ปัญหา ";

/** The stems of words found all over any project. It takes several to tie a note to a request. */
export const COMMON_TERMS = " " +
  "allow answer app applic automat base behind big bit bottom call case charact class clear close complet compon config contain " +
  "convert copi correct count current cut data date day default differ directori drop empti end entir error " +
  "exact exampl exist expect fail featur field finish flag follow found full function hand handl handler hard helper hit " +
  "hour id includ index input item kind larg leav left level list load logic long lose lost main match messag " +
  "method middl minut miss mode modul month move name near night normal note number object open option output page " +
  "part pass path pick place plain plan point print proper read real reason refactor remov renam replac request requir " +
  "result return review root rule save script second section select send separ server servic short side singl size " +
  "skip slow sourc start state stay step stop store string summar support switch system target test text time tool " +
  "top total track turn type user util valu version view wait warn week word year " +
  "ข้อมูล ค่า ชื่อ ระบบ เรียก ลบ วัน เวลา ส่วน แสดง หน้า ฟังก์ชัน ผู้ เก็บ ";

/** Each group is one subject, in the stems that programmers have for it. */
export const SYNONYMS = [
  " upgrad bump dep depend lockfil ",
  " databas db ",
  " auth authent login signin ",
  " config configur ",
  " delet remov ",
  " env environ ",
  " doc document ",
  " perf perform ",
  " prod product ",
  " postgr postgresql ",
  " mongo mongodb ",
  " kubernet k8s ",
  " javascript js ",
  " typescript ts ",
  " color colour ",
  " analysi analyz analys ",
  " cost price ",
  " messag msg ",
  " command cmd ",
  " directori dir subdirectori ",
];
