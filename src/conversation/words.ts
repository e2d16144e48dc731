import { WORDS, type Words } from "../channels/words.ts";
import type { Language } from "../protocol/language.ts";
import { conversation as enChat } from "../text/en/conversation.ts";
import { devices as enDevices } from "../text/en/devices.ts";
import { groupChat as enGroup } from "../text/en/group.ts";
import { orders as enOrders } from "../text/en/orders.ts";
import { conversation as thChat } from "../text/th/conversation.ts";
import { devices as thDevices } from "../text/th/devices.ts";
import { groupChat as thGroup } from "../text/th/group.ts";
import { orders as thOrders } from "../text/th/orders.ts";

const en = { chat: { ...enChat, ...enGroup }, orders: enOrders, devices: enDevices };
const th = { chat: { ...thChat, ...thGroup }, orders: thOrders, devices: thDevices };

export type ChatWords = Words & typeof en & { language: Language };

export const CHAT_WORDS: Record<Language, ChatWords> = {
  en: { ...WORDS.en, ...en, language: "en" },
  th: { ...WORDS.th, ...th, language: "th" },
};
