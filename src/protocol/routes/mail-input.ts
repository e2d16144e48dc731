// The inputs that the routes about mail share.
import * as z from "zod";
import { LANGUAGES } from "../language.ts";

export const wantedLanguage = z.enum(LANGUAGES).optional().describe("Without it, the Accept-Language header decides");

export const linkToken = z.object({ token: z.string().max(600) });

/** Phone keyboards and pasting add spaces, capitals, invisible marks and full-width signs. */
const tidyAddress = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();

export const addressInput = z.object({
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
