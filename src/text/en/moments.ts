import type { Cast, EventOf } from "../cast.ts";
import { Who, whose } from "./grammar.ts";

export const moments = {
  skip: "Tap to skip",
  turning: ({ seat, cause }: EventOf<"revealed">, cast: Cast): string =>
    cause === "confession" ? `${Who(cast, seat)} confessed…` : `One of ${whose(cast, seat)} Tryals turns…`,
  coming: "In the night, the witches came for…",
  switches: {
    sound: { label: "Sound", hint: "Your turn, a reveal, the bell and the gavel. They are the same for every role." },
    vibration: { label: "Vibrate when I am asked" },
    moments: {
      label: "Dramatic pauses",
      hint: "Reveals and deaths are shown one at a time, and you are offered those that you missed.",
    },
  },
};
