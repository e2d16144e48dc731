// Free of zod, so that the page can import it.

export const CHAT_APP_NAMES = ["line", "telegram"] as const;
export type ChatAppName = (typeof CHAT_APP_NAMES)[number];

export const CHAT_APP_TITLES: Record<ChatAppName, string> = { line: "LINE", telegram: "Telegram" };

export const webhookPath = (app: ChatAppName): string => `/api/${app}/webhook`;
