import type { ScoreText } from "../en/score.ts";

export const score: ScoreText = {
  title: (club, season) => `${club} ซีซัน ${season}`,
  row: ({ games, wins, townWins, witchWins, awards }) =>
    `ชนะ ${wins} จาก ${games} เกม (ชาวเมือง ${townWins} แม่มด ${witchWins}) ได้ ${awards} รางวัล`,
  empty: "ยังไม่มีเกมที่นับคะแนน",
};
