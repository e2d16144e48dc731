import { hashOf } from "../../base/signing.ts";

export interface ChatEnv {
  LINE_CHANNEL_SECRET?: string;
  LINE_CHANNEL_TOKEN?: string;
  LINE_BASE_URL?: string;
  TELEGRAM_BOT_TOKEN?: string;
  TELEGRAM_BASE_URL?: string;
  TELEGRAM_WEBHOOK_SECRET?: string;
}

/** How to reach an app's service, and how to recognise its deliveries. */
export interface AppSettings {
  baseUrl: string;
  token: string;
  secret: string;
}

const withoutLastSlash = (url: string): string => url.replace(/\/+$/, "");

/** Null when LINE is off. */
export function lineSettings(env: ChatEnv): AppSettings | null {
  const { LINE_CHANNEL_SECRET: secret, LINE_CHANNEL_TOKEN: token } = env;
  return secret && token
    ? { baseUrl: withoutLastSlash(env.LINE_BASE_URL || "https://api.line.me"), token, secret }
    : null;
}

/** Null when Telegram is off. */
export function telegramSettings(env: ChatEnv): AppSettings | null {
  const { TELEGRAM_BOT_TOKEN: token } = env;
  if (!token) return null;
  const baseUrl = withoutLastSlash(env.TELEGRAM_BASE_URL || "https://api.telegram.org");
  return { baseUrl, token, secret: env.TELEGRAM_WEBHOOK_SECRET || hashOf(`webhook/${token}`) };
}
