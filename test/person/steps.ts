// What a person does in a browser.
import { linksIn, newAddress } from "../support/mailbox.ts";

export const idsOf = async (browser) => (await browser.get("/api/me/games")).games.map(({ id }) => id);
export const create = async (browser) => (await browser.send("POST", "/api/games", { name: "Ann" })).body.id;
export const signIn = (browser, token) => browser.send("POST", "/api/me/sign-in", { token });

export async function giveAddress(outside, browser, email = newAddress()) {
  await browser.send("PUT", "/api/me/email", { email });
  await outside.confirm(email);
  return email;
}

export async function signInToken(outside, browser, email) {
  await browser.send("POST", "/api/me/sign-in-mail", { email });
  return linksIn(await outside.takeLinkMail(email))[0].split("/#sign-in=")[1];
}
