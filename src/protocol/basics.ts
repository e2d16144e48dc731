import * as z from "zod";
import { CARDS, CHARACTERS, TEAMS, TRYALS } from "./cards.ts";

export const card = z.enum(CARDS);
export const tryal = z.enum(TRYALS);
export const team = z.enum(TEAMS);
export const character = z.enum(CHARACTERS);
export const seat = z.int().describe("A seat, counted from 0");
export const time = z.number().describe("Epoch milliseconds");
export const count = z.int().min(0);
