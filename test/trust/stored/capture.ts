// Plays three short games that use all that can be stored, and keeps a copy of the storage at each kind of moment.
import { hashOf } from "../../../src/base/signing.ts";
import { addDevice, newAddress, newBrowser } from "../../support/mailbox.ts";
import { api, DAY, MINUTE, wait } from "../../support/room.ts";
import { dump } from "./objects.ts";

const SETTINGS = { reserveSeconds: 3600, quietHours: { from: "23:00", to: "07:00", timeZone: "Europe/London" } };

/** All that the game's viewers, and seat 0's browser, can read. */
export async function servedOf(game, browser) {
  const [host, ...guests] = game.seats;
  const { club } = await host.view();
  return {
    views: await Promise.all(game.seats.map((seat) => seat.view())),
    spectator: await game.spectator.view(),
    events: await host.events(),
    logs: await Promise.all([...guests, game.spectator].map((viewer) => viewer.events())),
    notes: await host.get("/notes"),
    me: await browser.get("/api/me"),
    games: await browser.get("/api/me/games"),
    club: club && (await browser.get(`/api/clubs/${club}`)),
  };
}

/** Seat 0's person has an address and a device, and has asked for another address, whose mail has not gone out. */
async function equip(game, outside) {
  const [browser, address, pending] = [newBrowser(), newAddress(), newAddress()];
  const [host] = game.seats;
  await browser.open(host);
  await browser.send("PUT", "/api/me/email", { email: address, language: "th" });
  await outside.confirm(address);
  await addDevice(browser);
  await browser.send("PUT", "/api/me/email", { email: pending, language: "th" });
  await host.put("/webhook", { url: "https://hooks.slack.com/services/T0/B0/stored" });
  await host.put("/notes", { text: "Ben is quiet", marks: [null, "suspect"] });
  await host.post("/messages", { requestId: "stored", channel: "town", text: "สวัสดี @Ben" });
  const person = hashOf(browser.cookies.get("/api").split("=")[1]);
  const players = [`person/${person}`, `mailbox/${hashOf(address)}`, `mailbox/${hashOf(pending)}`];
  const objects = [{ binding: "GAMES", name: game.id }, ...players.map((name) => ({ binding: "PLAYERS", name }))];

  return async () => ({
    now: Date.now(),
    id: game.id,
    tokens: game.seats.map(({ token }) => token),
    cookies: [...browser.cookies],
    pending,
    link: (await host.post("/links")).url.split("#seat=")[1],
    objects: await Promise.all(objects.map(dump)),
    served: await servedOf(game, browser),
  });
}

async function captureOpening(moments, outside) {
  const game = await api.lobby(4, { ...SETTINGS, characters: "choose" });
  const capture = await equip(game, outside);
  moments.lobby = await capture();
  await game.seats[0].post("/start");
  moments.characters = await capture();
  await game.answerAll();
  await game.seats[1].move({ type: "dawn", cat: 0 });
  moments.dawn = await capture();
}

async function capturePlay(moments, outside) {
  const seats = { 0: { character: "tituba", hand: ["witness", "alibi"] }, 1: { hand: ["evidence"] } };
  const deck = ["accusation", "night", ...Array(30).fill("accusation")];
  const game = await api.stage({ seed: "stored", players: 5, seats, deck }, SETTINGS);
  const [ann, ben, ploy, dao, eve] = game.seats;
  const capture = await equip(game, outside);
  await ben.put("/order", { plays: [{ type: "play", card: "evidence", target: 3 }], caution: "normal" });
  await eve.put("/presence", { presence: "left" });
  await ann.propose({ type: "offer", seat: 4 });
  moments.turn = await capture();
  await ann.move({ type: "scry" });
  moments.arrange = await capture();
  await ann.move({ type: "arrange" });
  await ann.move({ type: "play", card: "witness", target: 2 });
  moments.reveal = await capture();
  await ann.propose({ type: "pause" });
  moments.paused = await capture();
  await ann.propose({ type: "resume" });
  await ann.move({ type: "reveal", index: 0 });
  await ann.move({ type: "end" });
  await wait(game, MINUTE);
  await ploy.move({ type: "draw" });
  await ann.say("witches", "Dao tonight");
  await ann.move({ type: "night", kill: 3, protect: 1 }, { confession: { type: "pass" } });
  moments.night = await capture();
  for (const seat of [ben, ploy, dao]) await seat.move({ type: "night", kill: 0, protect: 0 });
  await wait(game, MINUTE);
  moments.confession = await capture();
  for (const seat of [ben, ploy, dao]) await seat.move({ type: "pass" });
  await wait(game, MINUTE);
  await dao.say("last-words", "It was Ann");
  await dao.say("graveyard", "Quiet here");
  for (const seat of [ann, ben]) await seat.propose({ type: "end" });
  moments.over = await capture();
}

async function captureSleep(moments, outside) {
  const game = await api.stage({}, SETTINGS);
  await wait(game, 14 * DAY);
  const capture = await equip(game, outside);
  moments.sleeping = await capture();
}

export async function captureMoments(outside) {
  const moments = {};
  for (const capture of [captureOpening, capturePlay, captureSleep]) await capture(moments, outside);
  return moments;
}
