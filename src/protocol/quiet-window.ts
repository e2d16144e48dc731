// Free of zod, so that the page's form can check quiet hours as the server does.

const MINUTES_A_DAY = 24 * 60;
const MAX_QUIET_MINUTES = 16 * 60;

const minutesOf = (text: string): number => Number(text.slice(0, 2)) * 60 + Number(text.slice(3));

/** Whether two times of day, such as 23:00 and 07:00, are from one minute to 16 hours apart. */
export function isQuietWindow({ from, to }: { from: string; to: string }): boolean {
  const length = (minutesOf(to) - minutesOf(from) + MINUTES_A_DAY) % MINUTES_A_DAY;
  return from !== "" && to !== "" && length > 0 && length <= MAX_QUIET_MINUTES;
}
