import { join } from "node:path";
import { Response } from "miniflare";
import { request } from "undici";
import { type LocalServer, startServer } from "../local-server.ts";
import { type Inspection, METER_PATH, type MeterRequest, type Readings } from "./workers/messages.ts";

/** Our server with meters and a movable clock. Its mail and push are caught here, in this process. */
export interface MeteredServer extends LocalServer {
  /** The text of each mail. */
  mails: string[];
  pushes: number;
  /** What has been counted since the last reading. */
  read(): Promise<Readings>;
  pass(game: string, ms: number, asleep?: boolean): Promise<null>;
  inspect(game: string): Promise<Inspection>;
}

export async function startMetered(): Promise<MeteredServer> {
  const local = await startServer({
    main: join(import.meta.dirname, "workers/metered.ts"),
    apiOnly: true,
    vars: { MAIL_FROM: "crier@hunt.test", RESEND_API_KEY: "none", RESEND_BASE_URL: "https://mail.test" },
    async outbound(sent) {
      const body = await sent.text();
      if (sent.url.startsWith("https://mail.test/")) server.mails.push(JSON.parse(body).text);
      else server.pushes++;
      return new Response("{}");
    },
  });
  async function ask<Answer>(question: MeterRequest): Promise<Answer> {
    const { body } = await request(local.origin + METER_PATH, { method: "POST", body: JSON.stringify(question) });
    return JSON.parse(await body.text());
  }
  const server: MeteredServer = {
    ...local,
    mails: [],
    pushes: 0,
    read: () => ask({ read: true }),
    pass: (game, ms, asleep = false) => ask({ pass: { game, ms, asleep } }),
    inspect: (game) => ask({ inspect: game }),
  };
  return server;
}
