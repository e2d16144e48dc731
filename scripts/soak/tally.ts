const NOTHING_YET = {
  kills: 0,
  "games played to their end": 0,
  "acknowledged moves": 0,
  "requests sent twice at once": 0,
  "moves raced by another": 0,
  "requests that got no answer, and were sent again": 0,
  "games with table options": 0,
  "results counted once by a club": 0,
  votes: 0,
  handovers: 0,
  "chat deliveries": 0,
  "of them brought again": 0,
  "sockets dropped": 0,
  "deadlines that passed": 0,
  "of them waited for in silence": 0,
};

export type Tally = typeof NOTHING_YET;

export const newTally = (): Tally => ({ ...NOTHING_YET });

/** What all the tables of one run share. */
export interface Soak {
  origin: string;
  tally: Tally;
  /** Ends the run, at a fault or at its time limit. */
  signal: AbortSignal;
}
