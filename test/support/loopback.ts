// Servers on loopback, which end with the test.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export async function onLoopback(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const serve = (standIn) =>
  onLoopback(
    createServer(async (request, response) => {
      const { method, headers, url } = request;
      const answer = await standIn.respond({
        method,
        headers,
        url: `http://stand-in${url}`,
        body: await buffer(request),
      });
      response.writeHead(answer.status).end(await answer.text());
    }),
  );
