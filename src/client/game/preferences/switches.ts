import { recall, remember } from "../../storage.ts";

export const SWITCHES = ["sound", "vibration", "moments"] as const;
export type Switch = (typeof SWITCHES)[number];

/** For a browser that stores nothing. */
const flipped: Partial<Record<Switch, boolean>> = {};

/** These belong to the device, and are on until they are switched off. */
export const isOn = (name: Switch): boolean => recall(`prefer:${name}`, flipped[name] ?? true);

export function flip(name: Switch, on: boolean): void {
  flipped[name] = on;
  remember(`prefer:${name}`, on);
}
