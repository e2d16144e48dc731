export type { IncomingMail as Letter } from "./decode.ts";
