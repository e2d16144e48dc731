import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { messagingApi } from "@line/bot-sdk";
import type { AppSettings, LoginChannel } from "../../src/channels/chat/settings.ts";
import { callLine, type LineResponse, quotaOf } from "../../src/channels/line/api.ts";
import { messagesOf } from "../../src/channels/line/messages.ts";
import { webhookPath } from "../../src/protocol/chat-apps.ts";
import { liffUrl } from "../../src/protocol/in-app.ts";
import { causeOf } from "../cli/flags.ts";
import { sampleCards } from "./cards.ts";
import { connectLiff } from "./liff.ts";

/** The rich menu stays under the private chat. These are its buttons, from left to right: `npm run pictures` draws them. */
export const RICH_MENU_COMMANDS = ["status", "role", "rules", "games"] as const;
export const RICH_MENU_SIZE = { width: 1600, height: 440 };
export const RICH_MENU_PICTURE = fileURLToPath(new URL("rich-menu.jpg", import.meta.url));

/** Tells our menus from any other of the account's. */
const NAME = "witch-hunt";
const UPLOAD_MS = 30_000;

function resultOf<Result>(answer: LineResponse<Result>): Result {
  if (answer.ok) return answer.result;
  const { status } = answer.response;
  throw new Error(
    status === 401 ? "LINE does not accept LINE_CHANNEL_TOKEN." : `LINE answered ${status}: ${answer.message}`,
  );
}

/** Where the table opens inside LINE, so does the list of games. */
function richMenu(liffId: string | null): messagingApi.RichMenuRequest {
  const width = RICH_MENU_SIZE.width / RICH_MENU_COMMANDS.length;
  const areas = RICH_MENU_COMMANDS.map(
    (command, place): messagingApi.RichMenuArea => ({
      bounds: { x: place * width, y: 0, width, height: RICH_MENU_SIZE.height },
      action:
        liffId && command === "games"
          ? { type: "uri", label: command, uri: liffUrl(liffId) }
          : { type: "postback", label: command, data: `/${command}` },
    }),
  );
  return { name: NAME, size: RICH_MENU_SIZE, selected: true, chatBarText: "เมนู · Menu", areas };
}

async function upload({ baseUrl, token }: AppSettings, menu: string, picture: Buffer): Promise<void> {
  const host = baseUrl.replace("//api.line.me", "//api-data.line.me");
  const response = await fetch(`${host}/v2/bot/richmenu/${menu}/content`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "image/jpeg" },
    body: new Uint8Array(picture),
    signal: AbortSignal.timeout(UPLOAD_MS),
  });
  if (!response.ok) resultOf({ ok: false, response, message: await response.text() });
}

/** A menu's picture can never be replaced, so each run makes a new menu, and deletes ours of before once that shows. */
async function installRichMenu(settings: AppSettings, liffId: string | null): Promise<void> {
  const picture = await readFile(RICH_MENU_PICTURE);
  const { richmenus } = resultOf(await callLine(settings, "GET /richmenu/list", null));
  const { richMenuId } = resultOf(await callLine(settings, "POST /richmenu", richMenu(liffId)));
  await upload(settings, richMenuId, picture);
  resultOf(await callLine(settings, `POST /user/all/richmenu/${richMenuId}`, null));
  for (const old of richmenus.filter(({ name }) => name === NAME))
    resultOf(await callLine(settings, `DELETE /richmenu/${old.richMenuId}`, null));
}

/** LINE checks each card without sending it. */
async function validateCards(settings: AppSettings, liffId: string | null): Promise<string[]> {
  const cards = sampleCards(liffId);
  const refusals: string[] = [];
  for (const { panel, isGroup } of cards) {
    const messages = messagesOf({ app: "line", id: "", isGroup }, { panels: [panel] });
    const answer = await callLine(settings, "POST /message/validate/reply", { messages });
    if (!answer.ok)
      refusals.push(`LINE refuses the card "${panel.title}" (${answer.response.status}): ${answer.message}`);
  }
  return refusals.length > 0 ? refusals : [`LINE accepts the game's cards: ${cards.length} were checked.`];
}

async function quotaLine(settings: AppSettings): Promise<string[]> {
  const quota = await quotaOf(settings);
  return quota && Number.isFinite(quota.limit) ? [`This month's pushes: ${quota.used} of ${quota.limit} used.`] : [];
}

/** What was done, and what is left to do. */
export async function connectLine(
  settings: AppSettings,
  login: LoginChannel | null,
  origin: string,
): Promise<string[]> {
  const endpoint = origin + webhookPath("line");
  const { basicId } = resultOf(await callLine(settings, "GET /info", null));
  resultOf(await callLine(settings, "PUT /channel/webhook/endpoint", { endpoint }));
  const test = await callLine(settings, "POST /channel/webhook/test", { endpoint });
  const state = await callLine(settings, "GET /channel/webhook/endpoint", null);
  const failure = test.ok && !test.result.success && `${test.result.statusCode} ${test.result.reason}`;
  const liff = await connectLiff(settings, login, origin);
  return [
    `${basicId} now delivers to ${endpoint}`,
    ...(failure
      ? [`LINE's test delivery failed (${failure}). A 404 or a 401 means that the server lacks these variables.`]
      : []),
    ...liff.done,
    await installRichMenu(settings, liff.id).then(
      () => "Its rich menu is set.",
      (error: unknown) => `The rich menu is not set, and the game works without it. ${causeOf(error)}`,
    ),
    ...(await validateCards(settings, liff.id)),
    ...(await quotaLine(settings)),
    "Still to do, in the LINE Developers Console, under Messaging API:",
    ...(state.ok && state.result.active ? [] : ['- turn on "Use webhook"']),
    '- turn on "Webhook redelivery"',
    '- turn on "Allow bot to join group chats"',
    '- turn off "Auto-reply messages" and "Greeting messages"',
    ...liff.toDo,
    `Then add https://line.me/R/ti/p/${encodeURIComponent(basicId)} as a friend, invite it to your group, and send /new there.`,
  ];
}
