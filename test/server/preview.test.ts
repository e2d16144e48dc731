import { expect, test } from "vitest";
import { useServer } from "../support/server.ts";

const server = useServer();
const tagOf = (html, key) => new RegExp(`<meta \\w+="${key}" content="([^"]*)">`).exec(html)?.[1];

test("a game's link previews with a title and a picture, under the page's own security policy", async () => {
  const { id } = await server.api.lobby(1);
  const response = await fetch(`${server.origin}/g/${id}?fbclid=1`);
  const html = await response.text();
  expect(tagOf(html, "og:title")).toBe("Witch Hunt · เกมล่าแม่มด");
  expect(tagOf(html, "og:url")).toBe(`${server.origin}/g/${id}`);
  expect(tagOf(html, "robots")).toBe("noindex");
  expect(response.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect(response.headers.get("Referrer-Policy")).toBe("no-referrer");
});

test("the picture is served, and has the size that the tags give", async () => {
  const html = await (await fetch(server.origin)).text();
  const response = await fetch(tagOf(html, "og:image"));
  expect(response.headers.get("Content-Type")).toBe("image/jpeg");
  const picture = Buffer.from(await response.arrayBuffer());
  const frameHeader = picture.indexOf("ffc0001108", 0, "hex");
  expect(`${picture.readUInt16BE(frameHeader + 5)}`).toBe(tagOf(html, "og:image:height"));
  expect(`${picture.readUInt16BE(frameHeader + 7)}`).toBe(tagOf(html, "og:image:width"));
});

test("the preview tells nothing of the game, not even that it exists", async () => {
  const { id } = await server.api.lobby(1);
  const pageOf = async (game) => (await (await fetch(`${server.origin}/g/${game}`)).text()).replace(game, "ID");
  expect(await pageOf(id)).toBe(await pageOf("nosuchgame"));
});

test("an odd address stays text", async () => {
  const html = await (await fetch(`${server.origin}/g/$&"><b>`)).text();
  expect(tagOf(html, "og:url")).toBe(`${server.origin}/g/$&#38;%22%3E%3Cb%3E`);
});

test("the home page has a preview too, and may be indexed", async () => {
  const html = await (await fetch(server.origin)).text();
  expect(tagOf(html, "og:image")).toBe(`${server.origin}/preview.jpg`);
  expect(tagOf(html, "robots")).toBeUndefined();
});
