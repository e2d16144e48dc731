import { join } from "node:path";
import { request } from "undici";
import { type MailingServer, startMailing } from "./mailing-server.ts";
import { type Inspection, METER_PATH, type MeterRequest, type Readings } from "./workers/messages.ts";

/** Our server with meters and a movable clock. */
export interface MeteredServer extends MailingServer {
  /** What has been counted since the last reading. */
  read(): Promise<Readings>;
  pass(game: string, ms: number, asleep?: boolean): Promise<null>;
  inspect(game: string): Promise<Inspection>;
}

export async function startMetered(): Promise<MeteredServer> {
  const server = await startMailing({ main: join(import.meta.dirname, "workers/metered.ts"), apiOnly: true });
  async function ask<Reading>(question: MeterRequest): Promise<Reading> {
    const { body } = await request(server.origin + METER_PATH, { method: "POST", body: JSON.stringify(question) });
    return JSON.parse(await body.text());
  }
  return {
    ...server,
    read: () => ask({ read: true }),
    pass: (game, ms, asleep = false) => ask({ pass: { game, ms, asleep } }),
    inspect: (game) => ask({ inspect: game }),
  };
}
