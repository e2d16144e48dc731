// The LIFF app, which opens the table inside LINE.
import type { AppSettings, LoginChannel } from "../../src/channels/chat/settings.ts";
import { callAsLoginChannel } from "../../src/channels/line/login.ts";
import { appPagePath } from "../../src/protocol/in-app.ts";
import { causeOf } from "../cli/flags.ts";

export interface LiffReport {
  /** Null if there is no LIFF app. */
  id: string | null;
  done: string[];
  toDo: string[];
}

interface LiffApp {
  liffId: string;
  view: { url: string };
}

const HOW_TO_BEGIN = [
  "To open the table inside LINE, which saves your players most taps:",
  "- create a LINE Login channel (Web app) under the same provider as the bot",
  "- run this again, and give its LINE_LOGIN_CHANNEL_ID and LINE_LOGIN_CHANNEL_SECRET",
];

const BY_HAND = [
  "And in the LINE Login channel, which must be under the same provider as the bot:",
  "- under Basic settings, link the Official Account",
  "- under LIFF, enable shareTargetPicker",
  "- change Developing to Published",
];

async function bodyOf<Body>(response: Response): Promise<Body> {
  const text = await response.text();
  if (!response.ok) throw new Error(`LINE answered ${response.status}: ${text}`);
  return JSON.parse(text || "{}");
}

/** Ours is the one that LINE_LIFF_ID names, or else the one that leads to this server. Gives its id. */
async function putLiffApp({ baseUrl, liff }: AppSettings, login: LoginChannel, url: string): Promise<string> {
  const app = {
    view: { type: "full", url },
    description: "Witch Hunt",
    permanentLinkPattern: "concat",
    scope: ["openid", "profile", "chat_message.write"],
    // The offer of friendship is part of the consent, so that it costs no screen of its own.
    botPrompt: "normal",
  };
  const listed = await callAsLoginChannel(baseUrl, login, "GET /liff/v1/apps");
  // A channel without any app answers 404.
  const { apps = [] } = listed.status === 404 ? {} : await bodyOf<{ apps?: LiffApp[] }>(listed);
  const ours = apps.find(({ liffId }) => liffId === liff?.id) ?? apps.find(({ view }) => view.url === url);
  if (!ours) return (await bodyOf<LiffApp>(await callAsLoginChannel(baseUrl, login, "POST /liff/v1/apps", app))).liffId;
  await bodyOf(await callAsLoginChannel(baseUrl, login, `PUT /liff/v1/apps/${ours.liffId}`, app));
  return ours.liffId;
}

/** Never throws, since the game works by buttons without it. */
export async function connectLiff(
  settings: AppSettings,
  login: LoginChannel | null,
  origin: string,
): Promise<LiffReport> {
  const known = settings.liff?.id ?? null;
  if (!login?.channelSecret) return { id: known, done: [], toDo: HOW_TO_BEGIN };
  const url = origin + appPagePath("line");
  try {
    const id = await putLiffApp(settings, login, url);
    const variables = `Give the server LINE_LIFF_ID=${id}, LINE_LOGIN_CHANNEL_ID and LINE_LOGIN_CHANNEL_SECRET.`;
    return { id, done: [`The LIFF app ${id} opens ${url}`], toDo: [...BY_HAND, ...(id === known ? [] : [variables])] };
  } catch (error) {
    return { id: known, done: [`The LIFF app is not set, and the game works by buttons. ${causeOf(error)}`], toDo: [] };
  }
}
