// Playing a seat in the browser, by the hooks that the game screen keeps stable.
import { expect } from "vitest";
import { openAs } from "./pages.ts";

/** Waits for the script that tells the game too: what happens before it has come is shown, but not played or announced. */
export async function sitAs(viewer, profile, prepare) {
  const page = await openAs(viewer, profile, prepare);
  await page.locator(".table-screen :is(.flights, .curtain)").waitFor({ state: "attached" });
  return page;
}

/** Only an open sheet can be tapped, if there is one. */
const inFront = (page, selector) => page.locator(`:is(dialog[open], body:not(:has(dialog[open]))) ${selector}`);

/** A button ignores taps while its last request is on the way. */
export const act = (page, action) => inFront(page, `[data-action="${action}"]:not([aria-busy="true"])`).click();
export const tapSeat = (page, seat) => page.locator(`[data-seat="${seat}"]`).click();
/** As an answer. Until the question's script and options are here, a tap would open the seat's details instead. */
export const pickSeat = (page, seat) => page.locator(`.is-target[data-seat="${seat}"]`).click();
export const tapTryal = (page, index) => page.locator(`[data-tryal="${index}"]`).click();
export const asked = (page, kind) => page.locator(`.dock[data-prompt="${kind}"] .tray`).waitFor();

/** Near the left edge, which stays in view when the piles overlap. */
export const tapCard = (page, card) => page.locator(`[data-card="${card}"]`).click({ position: { x: 12, y: 40 } });

export async function play(page, card, ...seats) {
  await tapCard(page, card);
  for (const seat of seats) await pickSeat(page, seat);
  await act(page, "confirm");
  await page.locator(".seat.is-chosen").first().waitFor({ state: "hidden" });
}

export async function closeSheet(page) {
  const sheet = await page.locator("dialog[open]").elementHandle();
  await page.keyboard.press("Escape");
  await page.waitForFunction((element) => !element.isConnected, sheet);
}

export async function openMenu(page, item) {
  await act(page, "menu");
  await page.locator(`[data-menu="${item}"]`).click();
}

/** On a desktop the talk is always open. */
export async function openTalk(page) {
  if (page.viewportSize().width < 1100) await act(page, "talk");
  await page.locator(".talk").waitFor();
}

export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export const eventually = (read) => expect.poll(read, { timeout: 45_000 });

const CHARACTERS = [
  "abigail-williams",
  "george-burroughs",
  "cotton-mather",
  "martha-corey",
  "giles-corey",
  "john-proctor",
  "ann-putnam",
  "mary-warren",
  "rebecca-nurse",
  "sarah-good",
  "thomas-danforth",
  "william-phips",
];

/** A position in the thick of a game. Seat 0 is a witch whose turn it is, and seat 1 the Constable. */
export function busyTable(players, { seats = {}, ...rest } = {}) {
  const busy = {
    0: { hand: ["accusation", "accusation", "evidence", "curse", "scapegoat", "robbery", "stocks"] },
    1: { front: ["asylum", "black-cat", "accusation"], hand: ["alibi"] },
    2: { front: ["accusation", "accusation", "accusation", "accusation"], revealed: ["not-witch"] },
    3: { name: "สมศักดิ์ผู้ยิ่งใหญ่ที่สุด", front: ["piety"] },
    4: { name: "Bartholomew Fitzgerald", front: ["evidence", "stocks", "matchmaker"] },
    6: { tryals: [], revealed: ["not-witch", "not-witch", "not-witch"] },
    7: { name: "🐈 น้ำฝน", tryals: ["witch", "not-witch"], revealed: ["not-witch"] },
  };
  const merged = CHARACTERS.slice(0, players).map((character, seat) => ({ character, ...busy[seat], ...seats[seat] }));
  return { players, deck: Array(24).fill("accusation"), seats: merged, ...rest };
}
