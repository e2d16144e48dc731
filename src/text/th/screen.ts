import type { screen as english } from "../en/screen.ts";

export const screen: typeof english = {
  title: "จอกลาง",
  scan: "สแกนเพื่อเข้ามานั่ง",
  link: "คิวอาร์โค้ดของลิงก์เกม",
  seated: (players) => `มาแล้ว ${players} คน`,
  soundOn: "เปิดเสียงและคนประกาศ",
  soundOff: "ปิดเสียง",
  fullScreen: "เต็มจอ",
  crier: "ชาวเมืองทั้งหลาย โปรดฟังทางนี้",
  lookAtPhones: "ทุกคนตอบในมือถือของตัวเองได้เลย",
  wins: { town: "ชาวเมืองชนะ", witches: "แม่มดชนะ" },
};
