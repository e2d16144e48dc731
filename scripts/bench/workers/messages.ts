// What the benchmark and its workers say to each other.

/** What the metered worker has counted since it was last asked. */
export interface Readings {
  workerRequests: number;
  /** Calls, socket messages and alarms of any kind of Durable Object. */
  objectRequests: number;
  rowsWritten: number;
  rowsRead: number;
  roomsWoken: number;
  /** How long each move, and each alarm, kept its room's thread busy. */
  moveMs: number[];
  alarmMs: number[];
}

/** A request to the meter itself. */
export interface MeterRequest {
  /** Moves the worker's clock on, and fires this game's alarms on the way. With `asleep`, each finds nothing in memory. */
  pass?: { game: string; ms: number; asleep: boolean };
  /** Looks into what this game has stored. */
  inspect?: string;
  read?: true;
}

export interface Inspection {
  snapshotBytes: number;
  databaseBytes: number;
  serverKey: string;
}

export const METER_PATH = "/meter";

export interface Filling {
  game: string;
  token: string | undefined;
  lines: number;
}

export const FILL_PATH = "/api/fill";

/** All that our room sent in one game, for the floor to send again. Frames are by seat, and empty where none was sent. */
export interface Transcript {
  opening: string[];
  moves: string[][];
}

/** What the floor writes for each move, beside a log row. */
export interface Writing {
  stateBytes: number;
  setsAlarm: boolean;
}
