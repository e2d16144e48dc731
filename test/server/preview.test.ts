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

test("a finished game previews its result, with its names as text and without its club", async () => {
  const club = (await server.api.send("POST", "/api/clubs", { body: { name: "Fri<day>" } })).body;
  const game = await server.api.stage({
    turn: 1,
    seats: { 0: { name: '"><b>', tryals: ["witch"] }, 1: { hand: ["witness"] } },
  });
  await game.seats[1].move({ type: "play", card: "witness", target: 0 });
  await game.seats[1].put("/club", { club: club.id });
  const html = await (await fetch(`${server.origin}/g/${game.id}`)).text();
  expect(tagOf(html, "og:title")).toBe("The town won · ชาวเมืองชนะ");
  expect(tagOf(html, "og:description")).toContain("Winners: Ben, พลอย and Dao. Witches: &#34;&#62;&#60;b&#62;.");
  expect(html).not.toContain(club.id);
  expect(tagOf(await (await fetch(club.url)).text(), "og:title")).toBe("Fri&#60;day&#62;");
});

test("the preview of a game that is not over tells nothing, not even that it exists", async () => {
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
