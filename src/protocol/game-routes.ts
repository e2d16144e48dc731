// The routes of a game. The worker, the room and the OpenAPI document all read this one table.
import * as z from "zod";
import { action, confessionAction, forecast, option, playAction } from "./actions.ts";
import { count, seat, time } from "./basics.ts";
import { claim } from "./claims.ts";
import { chatChannel, eventPage } from "./events.ts";
import { LANGUAGES } from "./language.ts";
import { LIMITS } from "./limits.ts";
import { proposalRequest } from "./motions.ts";
import { turnOrder } from "./orders.ts";
import { position } from "./position.ts";
import { gameRecord } from "./record.ts";
import { nothing, route } from "./route.ts";
import { settingsChange } from "./settings.ts";
import { botSpeed, view } from "./view.ts";

const requestId = z
  .string()
  .min(1)
  .max(LIMITS.requestIdLength)
  .describe("Send the same one again, and nothing acts twice");
const repeatable = z.object({ requestId: requestId.optional() });
const secretId = z.string().max(LIMITS.requestIdLength);
const admissionId = secretId
  .optional()
  .describe("Keep it secret: for 10 minutes the same request gets the same seat. Ignored under 16 characters");
const visitorId = secretId.min(LIMITS.secretIdLength).describe("Keep it secret: it collects the seat");
const as = z.literal("spectator").optional().describe("Ignore the caller's seat");
const offer = z.string().max(200);
const name = z.string();
const randomness = z
  .string()
  .regex(/^[0-9a-f]{16,64}$/, "expected 16 to 64 lower-case hex digits")
  .describe("This browser's share of the shuffle");
const language = z.enum(LANGUAGES).optional().describe("Of the names of bots and ghosts; by default the browser's");
const seated = z.object({ seat: seat.nullable(), token: z.string() });
const created = seated.extend({ id: z.string(), url: z.string() });
const wholeNumberText = z
  .string()
  .regex(/^\d{1,15}$/, "expected a whole number")
  .transform(Number);

export const notes = z.object({
  text: z.string().max(LIMITS.notesLength),
  marks: z
    .array(z.enum(["trusted", "unsure", "suspect"]).nullable())
    .max(12)
    .describe("By seat"),
});
export type Notes = z.infer<typeof notes>;

export const outlook = z.object({
  options: z.array(option).describe("The plays open to you after those that you sent"),
  forecasts: z.array(forecast).describe("For each of them that changes someone's points"),
});
export type Outlook = z.infer<typeof outlook>;

export const createRoute = route({
  method: "POST",
  path: "/api/games",
  access: "anyone",
  status: 201,
  summary: "Create a lobby from a name, or a staged game from a position",
  input: z
    .object({
      requestId: admissionId,
      name: name.optional(),
      club: z.string().optional().describe("The id of the club whose game this is"),
      position: position.optional(),
      settings: settingsChange.optional(),
      bots: z.int().min(0).max(11).optional().describe("Bots to seat at once"),
      language,
      randomness: randomness.optional(),
    })
    .refine((body) => (body.name === undefined) !== (body.position === undefined), "give either a name or a position"),
  output: z.union([
    created,
    z.object({ id: z.string(), url: z.string(), tokens: z.array(z.string()), moderatorToken: z.string().optional() }),
  ]),
});

export const rematchRoute = route({
  method: "POST",
  path: "/api/games/:id/rematch",
  access: "member",
  status: 201,
  summary: "Open the next game's lobby, or take your place in it. A token that came from a link gets no seat",
  input: z.object({ randomness: randomness.optional() }),
  output: created.partial({ seat: true, token: true }),
});

export const socketRoute = route({
  method: "GET",
  path: "/api/games/:id/socket",
  access: "anyone",
  status: 101,
  summary:
    "A WebSocket of this viewer's changes. With `after`, the first frame has the whole view and the events since",
  input: z.object({ as, after: wholeNumberText.optional() }),
  output: nothing,
});

/** The routes that a room answers by itself. */
export const gameRoutes = {
  view: route({
    method: "GET",
    path: "/api/games/:id",
    access: "anyone",
    status: 200,
    summary: "The game as this viewer may see it, with an ETag",
    input: z.object({ as }),
    output: view,
  }),
  events: route({
    method: "GET",
    path: "/api/games/:id/events",
    access: "anyone",
    status: 200,
    summary: "The log and chat as this viewer may see them, in pages",
    input: z.object({ as, after: wholeNumberText.optional(), limit: wholeNumberText.pipe(z.int().min(1)).optional() }),
    output: eventPage,
  }),
  record: route({
    method: "GET",
    path: "/api/games/:id/record",
    access: "anyone",
    status: 200,
    summary: "The key and every input and event of a finished game",
    input: z.object({}),
    output: gameRecord,
  }),
  join: route({
    method: "POST",
    path: "/api/games/:id/seats",
    access: "anyone",
    status: 201,
    summary: "Take a seat in the lobby",
    input: z.object({ requestId: admissionId, name, randomness: randomness.optional() }),
    output: seated,
  }),
  removeSeat: route({
    method: "DELETE",
    path: "/api/games/:id/seats/:seat",
    access: "member",
    status: 204,
    summary: "Leave the lobby, or as the host remove a seat. `name` guards against seats having moved",
    input: repeatable.extend({ seat: wholeNumberText, name: name.optional() }),
    output: nothing,
  }),
  addBot: route({
    method: "POST",
    path: "/api/games/:id/bots",
    access: "member",
    status: 201,
    summary: "Seat a bot (host)",
    input: repeatable.extend({ language }),
    output: z.object({ seat }),
  }),
  settings: route({
    method: "PATCH",
    path: "/api/games/:id/settings",
    access: "member",
    status: 200,
    summary: "Change settings in the lobby (host)",
    input: settingsChange.extend(repeatable.shape),
    output: view,
  }),
  seating: route({
    method: "PUT",
    path: "/api/games/:id/seating",
    access: "member",
    status: 200,
    summary: "Put the lobby's seats in order, clockwise (host). The start keeps it if `seating` is `listed`",
    input: repeatable.extend({ names: z.array(name).max(12) }),
    output: view,
  }),
  start: route({
    method: "POST",
    path: "/api/games/:id/start",
    access: "member",
    status: 200,
    summary: "Shuffle the seats and deal (host)",
    input: repeatable.extend({
      language,
      randomness: randomness.optional(),
      lobby: z.array(name).optional().describe("The names as you see them; if they have changed, nothing starts"),
    }),
    output: view,
  }),
  move: route({
    method: "POST",
    path: "/api/games/:id/moves",
    access: "member",
    status: 200,
    summary: "Answer your open prompt",
    input: z.object({
      requestId,
      prompt: z.string(),
      action,
      confession: confessionAction
        .optional()
        .describe("With a Night ballot: your confession, unless you get the gavel"),
    }),
    output: view,
  }),
  outlook: route({
    method: "POST",
    path: "/api/games/:id/outlook",
    access: "member",
    status: 200,
    summary: "What you could play, and to what effect, if it were your turn and you had played these. Changes nothing",
    input: z.object({ plays: z.array(playAction).max(LIMITS.playsPerOrder).default([]) }),
    output: outlook,
  }),
  order: route({
    method: "PUT",
    path: "/api/games/:id/order",
    access: "member",
    status: 200,
    summary: "Leave a standing order for your next turn",
    input: turnOrder.extend(repeatable.shape),
    output: view,
  }),
  cancelOrder: route({
    method: "DELETE",
    path: "/api/games/:id/order",
    access: "member",
    status: 200,
    summary: "Take back your standing order",
    input: repeatable,
    output: view,
  }),
  withdrawConfession: route({
    method: "DELETE",
    path: "/api/games/:id/confession",
    access: "member",
    status: 200,
    summary: "Take back the confession that you gave with your ballot, if it is still waiting",
    input: repeatable,
    output: view,
  }),
  draft: route({
    method: "PUT",
    path: "/api/games/:id/draft",
    access: "member",
    status: 200,
    summary: "Keep an unfinished answer to an `arrange` prompt. It is played if your time runs out",
    input: repeatable.extend({ prompt: z.string(), action }),
    output: view,
  }),
  botSpeed: route({
    method: "PUT",
    path: "/api/games/:id/bot-speed",
    access: "member",
    status: 200,
    summary: "Set how fast the bots play, if you are the only person at the table",
    input: repeatable.extend({ speed: botSpeed }),
    output: view,
  }),
  message: route({
    method: "POST",
    path: "/api/games/:id/messages",
    access: "member",
    status: 201,
    summary: "Write to a channel, or make a claim in town. Empty last words waive them",
    input: z
      .object({ requestId, channel: chatChannel, text: z.string().optional(), claim: claim.optional() })
      .refine((body) => (body.text === undefined) !== (body.claim === undefined), "give either a text or a claim")
      .refine((body) => !body.claim || body.channel === "town", "a claim is made in town"),
    output: z.object({}),
  }),
  seen: route({
    method: "POST",
    path: "/api/games/:id/seen",
    access: "member",
    status: 204,
    summary: "Say that you have looked at the game up to this cursor",
    input: z.object({ cursor: count }),
    output: nothing,
  }),
  notes: route({
    method: "GET",
    path: "/api/games/:id/notes",
    access: "member",
    status: 200,
    summary: "Your private notes and suspicion marks",
    input: z.object({}),
    output: notes,
  }),
  saveNotes: route({
    method: "PUT",
    path: "/api/games/:id/notes",
    access: "member",
    status: 200,
    summary: "Replace your notes, your marks, or both",
    input: notes.partial().extend(repeatable.shape),
    output: notes,
  }),
  wake: route({
    method: "POST",
    path: "/api/games/:id/wake",
    access: "member",
    status: 200,
    summary: "Wake a sleeping game",
    input: repeatable,
    output: view,
  }),
  propose: route({
    method: "POST",
    path: "/api/games/:id/motions",
    access: "member",
    status: 200,
    summary: "Put something to the table's vote. The host and the moderator pause and resume without one",
    input: repeatable.extend({ proposal: proposalRequest }),
    output: view,
  }),
  vote: route({
    method: "POST",
    path: "/api/games/:id/votes",
    access: "member",
    status: 200,
    summary: "Vote on a motion. A seat's owner vetoes its offer by refusing",
    input: repeatable.extend({ motion: z.int(), agree: z.boolean() }),
    output: view,
  }),
  presence: route({
    method: "PUT",
    path: "/api/games/:id/presence",
    access: "member",
    status: 200,
    summary: "Let the bot play your seat for a while (`away`), give it up (`left`), or take it back (`here`)",
    input: repeatable.extend({ presence: z.enum(["here", "away", "left"]) }),
    output: view,
  }),
  club: route({
    method: "PUT",
    path: "/api/games/:id/club",
    access: "member",
    status: 200,
    summary: "Count a finished game in a club",
    input: z.object({ club: z.string() }),
    output: view,
  }),
  takeOver: route({
    method: "POST",
    path: "/api/games/:id/takeover",
    access: "anyone",
    status: 201,
    summary: "Take an offered seat, with the `offer` from its link's fragment",
    input: z.object({ requestId: admissionId, offer, name }),
    output: seated,
  }),
  checkOffer: route({
    method: "POST",
    path: "/api/games/:id/offer",
    access: "anyone",
    status: 200,
    summary: "Which seat an offer's link is for, if it is still open. Changes nothing",
    input: z.object({ offer }),
    output: z.object({ seat }),
  }),
  askForCode: route({
    method: "POST",
    path: "/api/games/:id/codes",
    access: "anyone",
    status: 201,
    summary: "Get a code to type into a browser that has your seat",
    input: z.object({ requestId: visitorId }),
    output: z.object({ code: z.string(), expires: time }),
  }),
  enterCode: route({
    method: "POST",
    path: "/api/games/:id/codes/enter",
    access: "member",
    status: 204,
    summary: "Let the browser that shows this code have your seat too",
    input: z.object({ code: z.string().max(40) }),
    output: nothing,
  }),
  reclaim: route({
    method: "POST",
    path: "/api/games/:id/reclaim",
    access: "anyone",
    status: 200,
    summary: "Say that a seat is yours, and ask the table to hand it to you. Its holder can veto",
    input: z.object({ requestId: visitorId, seat }),
    output: view,
  }),
  collectSeat: route({
    method: "POST",
    path: "/api/games/:id/collect",
    access: "anyone",
    status: 200,
    summary: "The seat that your code or your reclaim has got you, if it has yet. Changes nothing",
    input: z.object({ requestId: visitorId }),
    output: z.union([
      z.object({ state: z.enum(["waiting", "closed"]) }),
      seated.extend({ state: z.literal("granted") }),
    ]),
  }),
  makeLink: route({
    method: "POST",
    path: "/api/games/:id/links",
    access: "member",
    status: 201,
    summary: "A short-lived link that opens your seat in another browser",
    input: z.object({}),
    output: z.object({ url: z.string(), expires: time }),
  }),
  openLink: route({
    method: "POST",
    path: "/api/games/:id/open",
    access: "anyone",
    status: 200,
    summary: "Exchange the `seat` from a link's fragment for a token and a cookie",
    input: z.object({ link: z.string().max(200) }),
    output: seated,
  }),
};
export type GameRoutes = typeof gameRoutes;
export type GameRouteName = keyof GameRoutes;
