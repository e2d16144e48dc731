import type { WebhookService } from "../../protocol/person-routes.ts";
import { httpsUrl, type Outcome, post } from "../outcome.ts";

export interface Webhook {
  service: WebhookService;
  url: string;
}

const DISCORD = /^((canary|ptb)\.)?discord(app)?\.com\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+$/;
const SLACK = /^hooks\.slack\.com\/services(\/\w+){3}$/;

/** Null unless this is a webhook at Discord's or Slack's own host. */
export function parseWebhook(text: string): Webhook | null {
  const url = httpsUrl(text);
  if (!url) return null;
  const place = url.hostname + url.pathname.replace(/\/$/, "");
  if (SLACK.test(place)) return { service: "slack", url: `https://${place}` };
  if (!DISCORD.test(place)) return null;
  // Without `wait`, Discord reports success even for a message that it could not save.
  const thread = url.searchParams.get("thread_id") ?? "";
  return { service: "discord", url: `https://${place}?wait=true${/^\d+$/.test(thread) ? `&thread_id=${thread}` : ""}` };
}

/** A zero-width space after these signs keeps a name from being read as a mention, a channel, an emoji or a link. */
const defused = (line: string): string => line.replace(/[@#<]|[:.](?=\S)/g, "$&\u200b");

const DISCORD_LENGTH = 2000;
const SUPPRESS_EMBEDS = 4;

function discordBody(lines: string[], link: string): object {
  const escaped = lines.map((line) =>
    defused(line)
      .replace(/[\\*_~`|>#[\]()<-]/g, "\\$&")
      .replace(/^(\d+)\./, "$1\\."),
  );
  while (escaped.length > 1 && [...escaped, link].join("\n").length > DISCORD_LENGTH) escaped.shift();
  return { content: [...escaped, link].join("\n"), allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

function slackBody(lines: string[], link: string): object {
  const text = lines.map(defused).join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return { text: `${text}\n${link}`, mrkdwn: false, unfurl_links: false };
}

/** Posts lines of plain text, and under them the game's link. */
export function sendWebhook({ service, url }: Webhook, lines: string[], link: string): Promise<Outcome> {
  const body = JSON.stringify(service === "discord" ? discordBody(lines, link) : slackBody(lines, link));
  return post(url, { headers: { "Content-Type": "application/json" }, body });
}
