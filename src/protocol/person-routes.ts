// The routes of a person and of their reminders. The worker and the OpenAPI document both read these tables.
import * as z from "zod";
import { seat, team, time } from "./basics.ts";
import { CHANNEL_NAMES, WEBHOOK_SERVICES } from "./channels.ts";
import { LANGUAGES } from "./language.ts";
import { nothing, route } from "./route.ts";
import { phase } from "./table.ts";

const language = z.enum(LANGUAGES);
const wantedLanguage = language.optional().describe("Without it, the Accept-Language header decides");
const noInput = z.object({});
const token = z.object({ token: z.string().max(600) });

/** Phone keyboards and pasting add spaces, capitals, invisible marks and full-width signs. */
const tidyAddress = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();

const addressInput = z.object({
  email: z
    .string()
    .max(254)
    .overwrite(tidyAddress)
    .regex(
      /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d]+(-+[a-z\d]+)*\.)+[a-z][a-z\d-]+$/,
      "expected a mail address such as name@example.com",
    ),
  language: wantedLanguage,
});

const device = z.object({
  endpoint: z.string().max(2000),
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/, "expected a P-256 public key in base64url"),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, "expected 16 bytes in base64url"),
  }),
});
export type Device = z.infer<typeof device>;

const channelName = z.enum(CHANNEL_NAMES);

const firstChannel = z
  .enum([...CHANNEL_NAMES, "all"])
  .nullable()
  .describe(
    "The channel that tells you first; the others carry only the last warning. Null: a linked chat app, or else all",
  );
export type FirstChannel = z.infer<typeof firstChannel>;

const problem = z
  .enum(["refused", "spent"])
  .describe("The service refused the last message for good, or its quota is used up");
export type Problem = z.infer<typeof problem>;

const ownBrowser = z.object({
  id: z.string(),
  label: z.string().nullable().describe("Such as “Chrome · Android”"),
  addedAt: time.nullable(),
  current: z.boolean().describe("It is the one that asks"),
  trusted: z.boolean().describe("It opens all your seats, and not only those that it took itself"),
  push: z.boolean(),
});
export type OwnBrowser = z.infer<typeof ownBrowser>;

export const me = z
  .object({
    language: language.nullable().describe("Of your reminders. Null until you have asked for any"),
    email: z.string().nullable().describe("Your confirmed address"),
    pendingEmail: z.string().nullable().describe("An address that waits for its confirmation"),
    emailProblem: problem.nullable(),
    pendingProblem: problem.nullable(),
    signingIn: z.string().nullable().describe("The address for which this browser has asked for a sign-in link"),
    devices: z.array(z.string()).describe("The endpoints that get push"),
    pushProblem: problem.nullable().describe("Of this browser's device"),
    channels: z.array(z.enum(CHANNEL_NAMES)).describe("Those on which you have a contact"),
    firstChannel,
    browsers: z.array(ownBrowser),
    inClubs: z.boolean().describe("Some club's standings have a row that follows you"),
    mail: z.enum(["on", "terminal", "off"]).describe("What this server does with mail"),
    playByMail: z.boolean(),
  })
  .meta({ id: "Me" });
export type Me = z.infer<typeof me>;

const gameSummary = z.object({
  id: z.string(),
  name: z.string().describe("Yours in this game"),
  players: z.array(z.string()),
  phase,
  waitsForYou: z.boolean(),
  waitsForVote: z.boolean(),
  muted: z.boolean(),
  asked: z.string().nullable().describe("Who has the open question. Null in a secret phase"),
  deadline: time.nullable().describe("Includes the reserve"),
  reserveFrom: time.nullable().describe("When the turn starts to spend its player's reserve"),
  paused: z.boolean(),
  sleeping: z.boolean(),
  winner: team.nullable(),
});
export type GameSummary = z.infer<typeof gameSummary>;

const seatReminders = z.object({
  mail: z.boolean().describe("Some confirmed address gets this seat's reminders"),
  push: z.boolean().describe("Some device gets them"),
  channels: z.array(channelName).describe("All on which the seat has a contact"),
  reachable: z.boolean().describe("One of them calls you to move at this pace"),
  muted: z.boolean(),
  webhook: z.enum(WEBHOOK_SERVICES).nullable().describe("Where the game's public news goes"),
  webhookRefused: z.boolean().describe("Its service refused the last message for good"),
});
export type SeatReminders = z.infer<typeof seatReminders>;

/** What belongs to a person, who is known by a cookie and has no account. */
export const personRoutes = {
  me: route({
    method: "GET",
    path: "/api/me",
    access: "person",
    status: 200,
    summary: "Your address, devices and language",
    input: noInput,
    output: me,
  }),
  setLanguage: route({
    method: "PATCH",
    path: "/api/me",
    access: "person",
    status: 200,
    summary: "Change the language of your reminders",
    input: z.object({ language }),
    output: me,
  }),
  setFirstChannel: route({
    method: "PUT",
    path: "/api/me/first-channel",
    access: "person",
    status: 200,
    summary: "Pick the channel that tells you first",
    input: z.object({ channel: firstChannel }),
    output: me,
  }),
  trustBrowser: route({
    method: "POST",
    path: "/api/me/browsers/trust",
    access: "person",
    status: 200,
    summary: "Let another of your browsers open all your seats",
    input: z.object({ browser: ownBrowser.shape.id }),
    output: me,
  }),
  signOut: route({
    method: "DELETE",
    path: "/api/me/browsers",
    access: "person",
    status: 200,
    summary: "Sign one of your browsers out. It loses your seats and its push",
    input: z.object({ browser: ownBrowser.shape.id }),
    output: me,
  }),
  erase: route({
    method: "DELETE",
    path: "/api/me",
    access: "person",
    status: 200,
    summary:
      "Erase your address and your devices in all your browsers, and untie your clubs' rows. Your seats stay yours",
    input: noInput,
    output: me,
  }),
  myGames: route({
    method: "GET",
    path: "/api/me/games",
    access: "person",
    status: 200,
    summary: "Your games, those that wait for you first",
    input: noInput,
    output: z.object({ games: z.array(gameSummary) }),
  }),
  setEmail: route({
    method: "PUT",
    path: "/api/me/email",
    access: "person",
    status: 202,
    summary: "Ask for reminders of all your games at this address. A confirmation mail follows",
    input: addressInput,
    output: me,
  }),
  removeEmail: route({
    method: "DELETE",
    path: "/api/me/email",
    access: "person",
    status: 200,
    summary: "Erase your address",
    input: noInput,
    output: me,
  }),
  pushKey: route({
    method: "POST",
    path: "/api/me/push-key",
    access: "person",
    status: 200,
    summary: "The VAPID key to subscribe with, made on first use",
    input: noInput,
    output: z.object({ key: z.string() }),
  }),
  addDevice: route({
    method: "PUT",
    path: "/api/me/devices",
    access: "person",
    status: 200,
    summary: "Send push to this subscription",
    input: device.extend({ language: wantedLanguage }),
    output: me,
  }),
  removeDevices: route({
    method: "DELETE",
    path: "/api/me/devices",
    access: "person",
    status: 200,
    summary: "Erase one of your push subscriptions, or all of them",
    input: device.pick({ endpoint: true }).partial(),
    output: me,
  }),
  askSignIn: route({
    method: "POST",
    path: "/api/me/sign-in-mail",
    access: "person",
    status: 202,
    summary: "Mail a sign-in link to a confirmed address. The answer is the same for an unknown one",
    input: addressInput,
    output: z.object({}),
  }),
  signIn: route({
    method: "POST",
    path: "/api/me/sign-in",
    access: "person",
    status: 200,
    summary: "Make this browser one of an address's person, with the `sign-in` from a link's fragment",
    input: token.extend({
      language: wantedLanguage,
      email: addressInput.shape.email
        .optional()
        .describe("Needed in a browser that did not ask for the link, which otherwise gets only the present seats"),
    }),
    output: me,
  }),
};

/** Where the links of a mail lead. Each answers with a small HTML page, and only a POST changes anything. */
export const mailLinkRoutes = {
  confirmPage: route({
    method: "GET",
    path: "/api/mail/confirm",
    access: "anyone",
    status: 200,
    summary: "A page with a button that confirms an address",
    input: token,
    output: nothing,
  }),
  confirm: route({
    method: "POST",
    path: "/api/mail/confirm",
    access: "anyone",
    status: 200,
    summary: "Confirm an address. It gives no browser a seat",
    input: noInput,
    query: token,
    output: nothing,
  }),
  unsubscribePage: route({
    method: "GET",
    path: "/api/mail/unsubscribe",
    access: "anyone",
    status: 200,
    summary: "A page with a button that stops all reminders to an address",
    input: token,
    output: nothing,
  }),
  unsubscribe: route({
    method: "POST",
    path: "/api/mail/unsubscribe",
    access: "anyone",
    status: 200,
    summary: "Stop all reminders to an address (RFC 8058)",
    input: noInput,
    query: token,
    output: nothing,
  }),
};

/** The reminders of one seat, and the news of one game. */
export const reminderRoutes = {
  reminders: route({
    method: "GET",
    path: "/api/games/:id/reminders",
    access: "member",
    status: 200,
    summary: "How your seat is reminded, and whether the group's channel is set",
    input: noInput,
    output: seatReminders,
  }),
  mute: route({
    method: "PUT",
    path: "/api/games/:id/mute",
    access: "member",
    status: 200,
    summary: "Stop or restart this game's reminders. A warning that your seat may be handed over still comes",
    input: z.object({ muted: z.boolean() }),
    output: seatReminders,
  }),
  sendSeatLink: route({
    method: "POST",
    path: "/api/games/:id/seat-link",
    access: "anyone",
    status: 202,
    summary: "Send a seat's link to its own contacts. The answer is the same if it has none",
    input: z.object({ seat }),
    output: z.object({}),
  }),
  setSeatEmail: route({
    method: "PUT",
    path: "/api/games/:id/email",
    access: "member",
    status: 202,
    summary: "Ask for this seat's reminders at an address. A POST to the first link of the mail that follows confirms",
    input: addressInput,
    output: z.object({}),
  }),
  removeSeatEmail: route({
    method: "DELETE",
    path: "/api/games/:id/email",
    access: "member",
    status: 204,
    summary: "Erase the address that was given for this seat alone",
    input: noInput,
    output: nothing,
  }),
  setWebhook: route({
    method: "PUT",
    path: "/api/games/:id/webhook",
    access: "member",
    status: 200,
    summary: "Send public news to a Discord or Slack webhook (host)",
    input: z.object({ url: z.string().trim().max(500), language: language.default("en") }),
    output: seatReminders,
  }),
  removeWebhook: route({
    method: "DELETE",
    path: "/api/games/:id/webhook",
    access: "member",
    status: 200,
    summary: "Stop the news to the group's channel (host)",
    input: noInput,
    output: seatReminders,
  }),
};
