import { type Binding, replyToken } from "../../../commands/reply-address.ts";

export type { ReplyAddress } from "../../../commands/reply-address.ts";

export const replyAddress = (binding: Binding, domain: string): string => `${replyToken(binding)}@${domain}`;
