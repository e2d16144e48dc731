import type { Variant } from "../rulebook.ts";

/** The dead turn up their Tryals, and only a Witch card among them says what they were. */
export const secretDead: Variant = () => ({
  tellsTeam: ({ revealed }) => revealed.includes("witch"),
});
