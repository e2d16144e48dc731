import { type Unit, unitsOf } from "../duration.ts";
import type { TimeText } from "../en/time.ts";

const LONG: Record<Unit, string> = { day: "วัน", hour: "ชั่วโมง", minute: "นาที", second: "วินาที" };
const SHORT: Record<Unit, string> = { ...LONG, hour: "ชม.", second: "วิ" };

const inUnits = (seconds: number, units: Record<Unit, string>): string =>
  unitsOf(seconds)
    .map(([count, unit]) => `${count} ${units[unit]}`)
    .join(" ");

export const time: TimeText = {
  duration: (seconds) => inUnits(seconds, LONG),
  short: (seconds) => inUnits(seconds, SHORT),
  left: (seconds) => `เหลือ ${inUnits(seconds, LONG)}`,
  pace: (turnSeconds) => (turnSeconds === null ? "ไม่จำกัดเวลา" : `ตาละ ${inUnits(turnSeconds, LONG)}`),
};
