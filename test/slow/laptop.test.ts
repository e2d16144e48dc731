// `npm start` itself, behind a proxy on loopback that passes the Host header on, as a tunnel does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { renderUnicodeCompact } from "uqr";
import { expect, onTestFinished, test, vi } from "vitest";
import { onLoopback } from "../support/loopback.ts";

const PUBLIC_URL = "https://hunt.test";

async function start(folder, ...flags) {
  const local = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0", "--persist-to", folder];
  const child = spawn(process.execPath, ["scripts/launch.js", "scripts/start.ts", ...local, ...flags]);
  const closed = once(child, "close");
  const stop = () => {
    child.kill();
    return closed;
  };
  onTestFinished(stop);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (more) => (output += more));
  await vi.waitFor(() => expect(output).toMatch(/^(?=.*Ready on)(?=.*#key=\w+\n)/s), { timeout: 100_000 });
  const [, origin, key] = /(\S+)\/host#key=(\w+)/.exec(output);
  return { port: Number(/Ready on \S+:(\d+)/.exec(output)[1]), origin, key, output, stop };
}

function proxyTo(port) {
  const proxy = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const onward = request({
      host: "127.0.0.1",
      port,
      method,
      path,
      headers: { ...headers, "x-forwarded-proto": "https" },
    });
    incoming
      .pipe(onward)
      .on("response", (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)));
  });
  return proxy.on("upgrade", ({ url, headers }, socket) => {
    const onward = connect(port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
}

test("with PUBLIC_URL, links, cookies and sockets are right, and the runtime's own handlers are out of reach", async () => {
  const folder = await mkdtemp(join(tmpdir(), "witch-hunt-laptop-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const before = await start(folder);
  const made = await fetch(`${before.origin}/api/games`, { method: "POST", body: '{"name": "Ann"}' });
  const old = await made.json();
  expect(old.url).toBe(`http://127.0.0.1:${before.port}/g/${old.id}`);
  await before.stop();

  const server = await start(folder, "--var", `PUBLIC_URL:${PUBLIC_URL}`);
  expect([server.origin, server.key]).toEqual([PUBLIC_URL, before.key]);
  for (const row of renderUnicodeCompact(PUBLIC_URL, { border: 2 }).split("\n")) expect(server.output).toContain(row);

  const proxy = await onLoopback(proxyTo(server.port));
  const open = (method, path, headers) =>
    request(proxy + path, { method, headers: { Host: "hunt.test", Origin: PUBLIC_URL, ...headers } });
  async function send(method, path, body, headers) {
    const [response] = await once(open(method, path, headers).end(body), "response");
    return { status: response.statusCode, cookies: response.headers["set-cookie"], text: await text(response) };
  }

  const created = await send("POST", "/api/games", '{"name": "Ben"}');
  const { id, url } = JSON.parse(created.text);
  expect(url).toBe(`${PUBLIC_URL}/g/${id}`);
  expect(created.cookies.map((cookie) => cookie.includes("; Secure"))).toEqual([true, true]);
  const link = await send("POST", `/api/games/${old.id}/links`, "{}", { Authorization: `Bearer ${old.token}` });
  expect(JSON.parse(link.text).url).toMatch(`${PUBLIC_URL}/g/${old.id}#`);
  const page = await send("GET", `/g/${id}`);
  expect(page.text).toContain(`<meta name="public-url" content="${PUBLIC_URL}">`);
  expect(page.text).toContain(`content="${PUBLIC_URL}/preview.jpg"`);
  expect((await send("GET", "/api/host", "", { Authorization: `Bearer ${server.key}` })).status).toBe(200);

  const upgrade = open("GET", `/api/games/${id}/socket`, {
    Cookie: created.cookies.map((cookie) => cookie.split(";")[0]).join("; "),
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "d2l0Y2gtaHVudC0xNjkyIQ==",
  });
  const [, socket] = await once(upgrade.end(), "upgrade");
  let frames = "";
  socket.on("data", (frame) => (frames += frame));
  await send("POST", `/api/games/${id}/seats`, '{"name": "Newcomer"}');
  await vi.waitFor(() => expect(frames).toContain("Newcomer"), { timeout: 30_000 });
  socket.destroy();

  const mail = "From: a@example.com\r\nMessage-ID: <1@example.com>\r\n\r\ndraw";
  expect((await send("POST", "/cdn-cgi/handler/email?from=a@example.com&to=b@example.com", mail)).status).toBe(403);
  const explorer = await send("GET", "/cdn-cgi/local/explorer/api/workers/durable_objects/namespaces");
  expect(explorer.text).not.toContain("GameRoom");
}, 300_000);
